"""`display`. The host animates texts. A sequence of images may be a generator, so it runs here."""

from _alarms import Player
from _board import (
    clear_display,
    frame_end,
    get_pixel,
    power_display,
    scroll_text,
    sensor,
    set_pixel,
    show_picture,
    show_text,
    wait_for_display,
)
from _checks import text_of, whole, within
from _image import MicroBitImage, on_display

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    Shown = MicroBitImage | str | float | Iterable[object]

player = Player()


def index_of(x: int, y: int) -> int:
    return within(x, 0, 4, "index out of bounds") + 5 * within(y, 0, 4, "index out of bounds")


def frames(items: "Iterable[object]", delay: int, loop: bool, clear: bool) -> "Iterator[int]":
    is_going = True
    while is_going:
        is_going = False
        for item in items:
            if isinstance(item, MicroBitImage):
                show_picture(on_display(item))
            elif not isinstance(item, str):
                raise TypeError("not an image")
            elif len(item) == 1:
                show_text(item, 0, False, False)
            else:
                return
            is_going = loop
            yield frame_end(delay)
    if clear:
        show_picture("0" * 25)
        yield frame_end(delay)


class MicroBitDisplay:
    _is_on = True

    def show(
        self,
        image: "Shown",
        delay: int = 400,
        *,
        wait: bool = True,
        loop: bool = False,
        clear: bool = False,
    ) -> None:
        player.steps = None
        delay = whole(delay)
        if isinstance(image, MicroBitImage):
            if not (loop or clear):
                return show_picture(on_display(image))
            image = (image,)
        if isinstance(image, (str, int, float, bool)):
            show_text(str(image), delay, bool(loop), bool(clear))
            while wait and wait_for_display():
                pass
        else:
            player.play(frames(image, delay, loop, clear), wait)

    def scroll(
        self,
        text: str | float,
        delay: int = 150,
        *,
        wait: bool = True,
        loop: bool = False,
        monospace: bool = False,
    ) -> None:
        words = str(text) if isinstance(text, (int, float, bool)) else text_of(text)
        player.steps = None
        scroll_text(words, whole(delay), bool(loop), bool(monospace))
        while wait and wait_for_display():
            pass

    def clear(self) -> None:
        player.steps = None
        clear_display()
        while wait_for_display():
            pass

    def get_pixel(self, x: int, y: int) -> int:
        return get_pixel(index_of(x, y))

    def set_pixel(self, x: int, y: int, value: int) -> None:
        set_pixel(index_of(x, y), within(value, 0, 9, "brightness out of bounds"))

    def on(self) -> None:
        self._is_on = True
        power_display(True)

    def off(self) -> None:
        self._is_on = False
        power_display(False)

    def is_on(self) -> bool:
        return self._is_on

    def read_light_level(self) -> int:
        return sensor("lightLevel")


display = MicroBitDisplay()
