"""The buttons, the accelerometer, the compass and the microphone."""

import math

from _board import (
    acceleration,
    gesture,
    is_down,
    sensor,
    set_threshold,
    sound_event,
    strength,
    take_gestures,
    take_presses,
    take_sounds,
    was_down,
    was_gesture,
    was_sound,
)
from _checks import text_of, whole

# By their numbers on the board's message bus.
GESTURES = ",up,down,left,right,face up,face down,freefall,3g,6g,8g,shake,2g".split(",")
GESTURE_NUMBERS = {name: number for number, name in enumerate(GESTURES)}
# About the Earth's field, in nanoteslas: along the ground, and into it.
FIELD_ALONG, FIELD_DOWN = 20000, 44000


class MicroBitButton:
    def __init__(self, number: int) -> None:
        self._number = number

    def is_pressed(self) -> bool:
        return is_down(self._number)

    def was_pressed(self) -> bool:
        return was_down(self._number)

    def get_presses(self) -> int:
        return take_presses(self._number)


def gesture_number(name: str) -> int:
    if text_of(name) not in GESTURE_NUMBERS:
        raise ValueError("invalid gesture")
    return GESTURE_NUMBERS[name]


class MicroBitAccelerometer:
    def get_x(self) -> int:
        return acceleration("x")

    def get_y(self) -> int:
        return acceleration("y")

    def get_z(self) -> int:
        return acceleration("z")

    def get_values(self) -> tuple[int, int, int]:
        return acceleration("x"), acceleration("y"), acceleration("z")

    def get_strength(self) -> int:
        return strength()

    def current_gesture(self) -> str:
        return GESTURES[gesture()]

    def is_gesture(self, name: str) -> bool:
        return gesture_number(name) == gesture()

    def was_gesture(self, name: str) -> bool:
        return was_gesture(gesture_number(name))

    def get_gestures(self) -> tuple[str, ...]:
        return tuple([GESTURES[int(number)] for number in take_gestures().split()])

    def set_range(self, value: int) -> None:
        whole(value)


class MicroBitCompass:
    _is_calibrated = False

    def calibrate(self) -> None:
        self._is_calibrated = True

    def is_calibrated(self) -> bool:
        return self._is_calibrated

    def clear_calibration(self) -> None:
        self._is_calibrated = False

    def heading(self) -> int:
        return sensor("compassHeading")

    def get_x(self) -> int:
        return round(-FIELD_ALONG * math.sin(math.radians(self.heading())))

    def get_y(self) -> int:
        return round(FIELD_ALONG * math.cos(math.radians(self.heading())))

    def get_z(self) -> int:
        return -FIELD_DOWN

    def get_field_strength(self) -> int:
        return round(math.sqrt(FIELD_ALONG**2 + FIELD_DOWN**2))


class SoundEvent:
    LOUD: "SoundEvent"
    QUIET: "SoundEvent"

    def __init__(self, name: str) -> None:
        self._name = name

    def __repr__(self) -> str:
        return f"SoundEvent('{self._name}')"


SoundEvent.LOUD, SoundEvent.QUIET = SoundEvent("loud"), SoundEvent("quiet")
SOUNDS = (None, SoundEvent.LOUD, SoundEvent.QUIET)


def sound_number(event: SoundEvent) -> int:
    if event is None or event not in SOUNDS:
        raise ValueError("invalid sound")
    return SOUNDS.index(event)


class MicroBitMicrophone:
    def sound_level(self) -> int:
        return sensor("soundLevel")

    def sound_level_db(self) -> float:
        # The levels from 0 to 255 stand for 35 to 100 decibels.
        return 35 + self.sound_level() * 65 / 255

    def current_event(self) -> SoundEvent | None:
        return SOUNDS[sound_event()]

    def is_event(self, event: SoundEvent) -> bool:
        return sound_number(event) == sound_event()

    def was_event(self, event: SoundEvent) -> bool:
        return was_sound(sound_number(event))

    def get_events(self) -> tuple[SoundEvent | None, ...]:
        return tuple([SOUNDS[int(number)] for number in take_sounds().split()])

    def set_threshold(self, event: SoundEvent, value: int) -> None:
        set_threshold(sound_number(event), max(0, min(whole(value), 255)))
