"""`audio`. A sound takes its time and is recorded. No samples are kept."""

from _alarms import Player
from _board import is_sound_playing, now_ms, play_sound, stop_sound, wait_for_sound
from _checks import bytes_of, number, whole, within
from _pins import check_sound_pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

__all__ = ["AudioFrame", "SoundEffect", "is_playing", "play", "stop"]

# A frame is 32 samples, at 7,812.5 a second. So many frames are recorded as one sound.
SAMPLES, FRAME_MS, FRAMES_AT_ONCE = 32, 4.096, 64
SILENCE = 128
# The frequency that each built-in sound starts on, and its milliseconds.
BUILT_IN = {
    "giggle": (988, 1491),
    "happy": (1992, 1259),
    "hello": (673, 506),
    "mysterious": (2390, 4181),
    "sad": (2226, 1644),
    "slide": (2325, 1133),
    "soaring": (4009, 8039),
    "spring": (37, 2326),
    "twinkle": (7, 6722),
    "yawn": (2281, 2812),
}

player = Player()


class Sound:
    def __init__(self, name: str) -> None:
        self._name = name

    def __repr__(self) -> str:
        return f"Sound('{self._name}')"


for name in BUILT_IN:
    setattr(Sound, name.upper(), Sound(name))


class SoundEffect:
    WAVEFORM_SINE, WAVEFORM_SAWTOOTH, WAVEFORM_TRIANGLE, WAVEFORM_SQUARE, WAVEFORM_NOISE = range(5)
    FX_NONE, FX_VIBRATO, FX_TREMOLO, FX_WARBLE = range(4)
    SHAPE_LINEAR, SHAPE_CURVE, SHAPE_LOG = 1, 2, 18

    def __init__(
        self,
        freq_start: int = 500,
        freq_end: int = 2500,
        duration: int = 500,
        vol_start: int = 255,
        vol_end: int = 0,
        waveform: int = WAVEFORM_SQUARE,
        fx: int = FX_NONE,
        shape: int = SHAPE_LOG,
    ) -> None:
        self.freq_start = within(freq_start, 0, 9999, "maximum value is 9999")
        self.freq_end = within(freq_end, 0, 9999, "maximum value is 9999")
        self.duration = within(duration, 0, 9999, "maximum value is 9999")
        self.vol_start = within(vol_start, 0, 255, "maximum value is 255")
        self.vol_end = within(vol_end, 0, 255, "maximum value is 255")
        self.waveform, self.fx, self.shape = whole(waveform), whole(fx), whole(shape)

    def copy(self) -> "SoundEffect":
        return SoundEffect(**self.__dict__)


class AudioFrame:
    def __init__(self) -> None:
        self._samples = bytearray([SILENCE] * SAMPLES)

    def __len__(self) -> int:
        return SAMPLES

    def __getitem__(self, index: int) -> int:
        return self._samples[index]

    def __setitem__(self, index: int, value: int) -> None:
        self._samples[index] = within(value, 0, 255, "value out of range")

    def copyfrom(self, other: "AudioFrame | bytes") -> None:
        data = (other._samples if isinstance(other, AudioFrame) else bytes_of(other))[:SAMPLES]
        self._samples[: len(data)] = data

    def __add__(self, other: "AudioFrame") -> "AudioFrame":
        return frame_of([self[n] + other[n] - SILENCE for n in range(SAMPLES)])

    def __sub__(self, other: "AudioFrame") -> "AudioFrame":
        return frame_of([self[n] - other[n] + SILENCE for n in range(SAMPLES)])

    def __mul__(self, factor: float) -> "AudioFrame":
        return frame_of([(sample - SILENCE) * number(factor) + SILENCE for sample in self._samples])


def frame_of(samples: list[float]) -> AudioFrame:
    frame = AudioFrame()
    frame.copyfrom(bytes([max(0, min(int(sample), 255)) for sample in samples]))
    return frame


def sounds_in(source: "Iterable[object]") -> "Iterator[tuple[str, str, int, float]]":
    frames = 0
    for item in source:
        if isinstance(item, Sound):
            yield ("effect", item._name) + BUILT_IN[item._name]
        elif isinstance(item, SoundEffect):
            yield "effect", "", item.freq_start, item.duration
        elif not isinstance(item, AudioFrame):
            raise TypeError("not an AudioFrame")
        elif (frames := frames + 1) == FRAMES_AT_ONCE:
            yield "audio", "", 0, frames * FRAME_MS
            frames = 0
    if frames:
        yield "audio", "", 0, frames * FRAME_MS


def steps(source: "Iterable[object]") -> "Iterator[int]":
    for kind, name, frequency, ms in sounds_in(source):
        play_sound(kind, name, frequency, ms)
        yield now_ms() + round(ms)


def play(
    source: "Sound | SoundEffect | AudioFrame | Iterable[object]",
    wait: bool = True,
    pin: object = None,
    return_pin: object = None,
) -> None:
    check_sound_pin(pin)
    player.play(
        steps([source] if isinstance(source, (Sound, SoundEffect, AudioFrame)) else source), wait
    )
    while wait and wait_for_sound():
        pass


def is_playing() -> bool:
    return is_sound_playing() or player.steps is not None


def stop() -> None:
    player.steps = None
    stop_sound()
