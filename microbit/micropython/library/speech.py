"""`speech`. The words are recorded as a sound, whose length is an estimate."""

from _board import play_sound, wait_for_sound
from _checks import missing, text_of, whole
from _pins import check_sound_pin

__all__ = ["pronounce", "say", "sing", "translate"]

USUAL_SPEED, LETTER_MS = 72, 90


def say(
    words: str,
    *,
    pitch: int = 64,
    speed: int = USUAL_SPEED,
    mouth: int = 128,
    throat: int = 128,
    pin: object = None,
) -> None:
    check_sound_pin(pin)
    for setting in (pitch, speed, mouth, throat):
        whole(setting)
    text = text_of(words)
    # A greater `speed` is slower.
    play_sound("speech", text, 0, len(text) * LETTER_MS * max(speed, 1) / USUAL_SPEED)
    while wait_for_sound():
        pass


pronounce = sing = say
translate = missing("speech.translate")
