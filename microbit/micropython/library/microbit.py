"""What `from microbit import *` gives."""

import audio as audio
from _alarms import run_every as run_every
from _board import now_ms, restart, sensor, set_heard
from _checks import missing, number, stop, whole
from _display import display as display
from _image import MicroBitImage
from _pins import (
    MicroBitAnalogDigitalPin,
    MicroBitDigitalPin,
    MicroBitTouchOnlyPin,
    MicroBitTouchPin,
)
from _sensors import MicroBitAccelerometer, MicroBitButton, MicroBitCompass, MicroBitMicrophone
from _sensors import SoundEvent as SoundEvent
from _serial import MicroBitUART
from _time import sleep_ms
from audio import Sound as Sound


class MicroBitSpeaker:
    """Sound also goes to pin 0, so it is recorded even with the loudspeaker off."""

    _is_on = True

    def on(self) -> None:
        self._is_on = True

    def off(self) -> None:
        self._is_on = False

    def is_on(self) -> bool:
        return self._is_on


class MicroBitI2C:
    init = scan = read = write = missing("i2c")


class MicroBitSPI:
    init = read = write = write_readinto = missing("spi")


Image = MicroBitImage
button_a, button_b = MicroBitButton(1), MicroBitButton(2)
accelerometer = MicroBitAccelerometer()
compass = MicroBitCompass()
microphone = MicroBitMicrophone()
speaker = MicroBitSpeaker()
uart, i2c, spi = MicroBitUART(), MicroBitI2C(), MicroBitSPI()
pin0, pin1, pin2 = map(MicroBitTouchPin, (0, 1, 2))
pin3, pin4, pin10 = map(MicroBitAnalogDigitalPin, (3, 4, 10))
pin5, pin6, pin7, pin8, pin9, pin11 = map(MicroBitDigitalPin, (5, 6, 7, 8, 9, 11))
pin12, pin13, pin14, pin15, pin16 = map(MicroBitDigitalPin, range(12, 17))
pin19, pin20, pin_speaker = map(MicroBitDigitalPin, (19, 20, 31))
pin_logo = MicroBitTouchOnlyPin(21)


def sleep(n: float) -> None:
    sleep_ms(n if type(n) is int else int(number(n)))


def running_time() -> int:
    return now_ms()


def temperature() -> int:
    return sensor("temperature")


def reset() -> None:
    restart()


def panic(n: int = 999) -> None:
    stop("panic", f"panic {whole(n)}")


def set_volume(v: int) -> None:
    set_heard(whole(v) > 0)


def scale(value: float, from_: tuple[float, float], to: tuple[float, float]) -> float:
    (least, most), (start, end) = from_, to
    scaled = (number(value) - least) / (most - least) * (end - start) + start
    if isinstance(start, float) or isinstance(end, float):
        return scaled
    return int(scaled + (0.5 if scaled >= 0 else -0.5))


__all__ = [name for name in globals() if name.startswith("pin")]
__all__ += """Image Sound SoundEvent accelerometer audio button_a button_b compass display i2c
microphone panic reset run_every running_time scale set_volume sleep speaker spi temperature uart
""".split()
