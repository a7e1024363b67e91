"""`music`."""

import sys

import _tunes
from _board import play_pitch, play_tune, stop_music, wait_for_music
from _checks import text_of, whole
from _pins import check_sound_pin

__all__ = ["get_tempo", "pitch", "play", "reset", "set_tempo", "stop"] + list(_tunes.TUNES)

for name, tune in _tunes.TUNES.items():
    setattr(sys.modules[__name__], name, tuple(tune.split()))

_USUAL_TEMPO = tempo = (120, 4)


def set_tempo(*, ticks: int = 0, bpm: int = 0) -> None:
    global tempo
    tempo = (whole(bpm) or tempo[0], whole(ticks) or tempo[1])


def get_tempo() -> tuple[int, int]:
    return tempo


def reset() -> None:
    global tempo
    tempo = _USUAL_TEMPO


def play(
    music: str | list[str] | tuple[str, ...],
    pin: object = None,
    wait: bool = True,
    loop: bool = False,
) -> None:
    notes = (music,) if isinstance(music, (str, bytes)) else music
    if not isinstance(notes, (list, tuple)):
        raise TypeError(f"object '{type(music).__name__}' isn't a tuple or list")
    check_sound_pin(pin)
    tune = " ".join([text_of(note).split(" ")[0] or "r" for note in notes])
    play_tune(tune, 60000 // tempo[0] // tempo[1], bool(loop))
    while wait and wait_for_music():
        pass


def pitch(frequency: int, duration: int = -1, pin: object = None, wait: bool = True) -> None:
    if whole(frequency) < 0:
        raise ValueError("invalid pitch")
    check_sound_pin(pin)
    play_pitch(frequency, whole(duration))
    while wait and wait_for_music():
        pass


def stop(pin: object = None) -> None:
    check_sound_pin(pin)
    stop_music()
