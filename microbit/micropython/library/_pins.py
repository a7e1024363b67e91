"""The pins of a V2, with their modes."""

from _board import is_down, is_pin_high, pull_pin, read_pin, take_presses, was_down, write_pin
from _checks import whole, within
from _display import display

DISPLAY_PINS = (3, 4, 6, 7, 10)
I2C_PINS = (19, 20)
# The buttons on pins, and the first touch, by their numbers on the board's message bus.
BUTTONS = {5: 1, 11: 2}
FIRST_TOUCH = 100


class MicroBitDigitalPin:
    PULL_UP, PULL_DOWN, NO_PULL = 0, 1, 2
    _mode = "unused"
    _pull = PULL_DOWN
    _period_us = 20000

    def __init__(self, number: int) -> None:
        self._number = number
        self._name = f"P{number}"

    def _use(self, mode: str) -> None:
        held = self.get_mode()
        if held in ("display", "button", "i2c"):
            raise ValueError(f"Pin {self._number} in {held} mode")
        self._mode = mode

    def get_mode(self) -> str:
        if self._number in DISPLAY_PINS and display.is_on():
            return "display"
        if self._number in BUTTONS:
            return "button"
        return "i2c" if self._number in I2C_PINS else self._mode

    def read_digital(self) -> int:
        if self._number in BUTTONS:
            return int(not is_down(BUTTONS[self._number]))
        if self.get_mode() != "read_digital":
            self.set_pull(self.PULL_DOWN)
        return int(is_pin_high(self._name))

    def write_digital(self, value: int) -> None:
        level = 1023 * within(value, 0, 1, "value must be 0 or 1")
        self._use("write_digital")
        write_pin(self._name, level)

    def write_analog(self, value: float) -> None:
        rounded = int(value + 0.5) if isinstance(value, float) else value
        level = within(rounded, 0, 1023, "value must be between 0 and 1023")
        self._use("write_analog" if level else "unused")
        write_pin(self._name, level)

    def set_pull(self, value: int) -> None:
        pull = within(value, 0, 2, "invalid pull")
        self._use("read_digital")
        self._pull = pull
        pull_pin(self._name, pull == self.PULL_UP)

    def get_pull(self) -> int:
        if self._number in BUTTONS:
            return self.PULL_UP
        if self.get_mode() != "read_digital":
            raise ValueError(f"Pin {self._number} in {self.get_mode()} mode")
        return self._pull

    def set_analog_period(self, period: int) -> None:
        self.set_analog_period_microseconds(whole(period) * 1000)

    def set_analog_period_microseconds(self, period: int) -> None:
        self._period_us = within(period, 1, 1000000, "invalid period")

    def get_analog_period_microseconds(self) -> int:
        return self._period_us


class MicroBitAnalogDigitalPin(MicroBitDigitalPin):
    def read_analog(self) -> int:
        self._use("unused")
        return read_pin(self._name)


class MicroBitTouchOnlyPin:
    RESISTIVE, CAPACITIVE = 0, 1

    def __init__(self, number: int) -> None:
        self._number = number

    def is_touched(self) -> bool:
        return is_down(FIRST_TOUCH + self._number)

    def was_touched(self) -> bool:
        return was_down(FIRST_TOUCH + self._number)

    def get_touches(self) -> int:
        return take_presses(FIRST_TOUCH + self._number)

    def set_touch_mode(self, value: int) -> None:
        within(value, 0, 1, "invalid mode")


class MicroBitTouchPin(MicroBitAnalogDigitalPin, MicroBitTouchOnlyPin):
    pass


def check_sound_pin(pin: object) -> None:
    """Sound may go to any free pin, or to the loudspeaker alone."""
    if isinstance(pin, MicroBitDigitalPin):
        pin._use("unused")
    elif pin is not None:
        raise TypeError("expecting a pin")
