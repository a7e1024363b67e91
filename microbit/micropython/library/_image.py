"""`Image`. Its pixels are a text of digits, row after row, which the host reads as it is."""

from _board import built_in_pictures, glyph, mixed, pasted, text_height, text_pixels, text_width
from _checks import bytes_of, number, whole, within

DIGITS = "0123456789"


class MicroBitImage:
    ALL_CLOCKS: "tuple[MicroBitImage, ...]"
    ALL_ARROWS: "tuple[MicroBitImage, ...]"
    _is_built_in = False

    def __init__(self, *given: object) -> None:
        if len(given) > 3:
            raise TypeError(f"function expected at most 3 arguments, got {len(given)}")
        if len(given) == 1:
            self._read(given[0])
            return
        width, height = (whole(given[0]), whole(given[1])) if given else (5, 5)
        pixels = "0" * (width * height)
        if len(given) == 3:
            pixels = "".join([DIGITS[min(byte, 9)] for byte in bytes_of(given[2])])
        if width < 0 or height < 0 or len(pixels) != width * height:
            raise ValueError("image data is incorrect size")
        self._width, self._height, self._pixels = width, height, pixels

    def _read(self, text: object) -> None:
        if not isinstance(text, str):
            raise TypeError("Image(s) takes a string")
        if len(text) == 1:
            self._width, self._height, self._pixels = 5, 5, glyph(text)
            return
        pixels = text_pixels(text)
        if pixels is None:
            raise ValueError("unexpected character in Image definition")
        self._width, self._height, self._pixels = text_width(text), text_height(text), pixels

    def _like(self, pixels: str) -> "MicroBitImage":
        image = MicroBitImage(self._width, self._height)
        image._pixels = pixels
        return image

    def _index(self, x: int, y: int) -> int:
        if whole(x) < 0 or whole(y) < 0:
            raise ValueError("index cannot be negative")
        if x >= self._width or y >= self._height:
            raise ValueError("index too large")
        return y * self._width + x

    def _check_mutable(self) -> None:
        if self._is_built_in:
            raise TypeError("image cannot be modified (try copying first)")

    def _joined(self, other: "MicroBitImage", sign: int) -> "MicroBitImage":
        if not isinstance(other, MicroBitImage):
            raise TypeError("unsupported types for operator")
        if self._width != other._width or self._height != other._height:
            raise ValueError("images must be the same size")
        return self._like(mixed(self._pixels, 1, other._pixels, sign, 0))

    def width(self) -> int:
        return self._width

    def height(self) -> int:
        return self._height

    def get_pixel(self, x: int, y: int) -> int:
        return int(self._pixels[self._index(x, y)])

    def set_pixel(self, x: int, y: int, value: int) -> None:
        self._check_mutable()
        index, digit = self._index(x, y), DIGITS[within(value, 0, 9, "brightness out of bounds")]
        self._pixels = self._pixels[:index] + digit + self._pixels[index + 1 :]

    def fill(self, value: int) -> None:
        self._check_mutable()
        self._pixels = DIGITS[within(value, 0, 9, "brightness out of bounds")] * len(self._pixels)

    def blit(
        self, src: "MicroBitImage", x: int, y: int, w: int, h: int, xdest: int = 0, ydest: int = 0
    ) -> None:
        self._check_mutable()
        if not isinstance(src, MicroBitImage):
            raise TypeError("expecting an image")
        if whole(w) < 0 or whole(h) < 0:
            raise ValueError("size cannot be negative")
        places = whole(x), whole(y), whole(w), whole(h), whole(xdest), whole(ydest)
        self._pixels = pasted(self._pixels, self._width, src._pixels, src._width, *places)

    def crop(self, x: int, y: int, w: int, h: int) -> "MicroBitImage":
        image = MicroBitImage(max(whole(w), 0), max(whole(h), 0))
        image.blit(self, x, y, image._width, image._height)
        return image

    def shift_left(self, n: int) -> "MicroBitImage":
        return self.crop(n, 0, self._width, self._height)

    def shift_right(self, n: int) -> "MicroBitImage":
        return self.shift_left(-whole(n))

    def shift_up(self, n: int) -> "MicroBitImage":
        return self.crop(0, n, self._width, self._height)

    def shift_down(self, n: int) -> "MicroBitImage":
        return self.shift_up(-whole(n))

    def copy(self) -> "MicroBitImage":
        return self._like(self._pixels)

    def invert(self) -> "MicroBitImage":
        return self._like(mixed(self._pixels, -1, "", 0, 9))

    def __add__(self, other: "MicroBitImage") -> "MicroBitImage":
        return self._joined(other, 1)

    def __sub__(self, other: "MicroBitImage") -> "MicroBitImage":
        return self._joined(other, -1)

    def __mul__(self, factor: float) -> "MicroBitImage":
        if number(factor) < 0:
            raise ValueError("brightness multiplier must not be negative")
        return self._like(mixed(self._pixels, factor, "", 0, 0.5))

    def __truediv__(self, divisor: float) -> "MicroBitImage":
        return self * (1 / number(divisor))

    def _rows(self) -> list[str]:
        width = self._width
        return [self._pixels[y * width : (y + 1) * width] + ":" for y in range(self._height)]

    def __repr__(self) -> str:
        return "Image('" + "".join(self._rows()) + "')"

    def __str__(self) -> str:
        return "Image(\n    '" + "'\n    '".join(self._rows()) + "'\n)"


def on_display(image: MicroBitImage) -> str:
    """The 25 pixels of an image that the display shows."""
    return (image if image._width == 5 == image._height else image.crop(0, 0, 5, 5))._pixels


def add_built_in_pictures() -> None:
    for entry in built_in_pictures().split(","):
        name, pixels = entry.split("=")
        image = MicroBitImage()._like(pixels)
        image._is_built_in = True
        setattr(MicroBitImage, name, image)
    hours = [f"CLOCK{hour or 12}" for hour in range(12)]
    ways = [f"ARROW_{way}" for way in ("N", "NE", "E", "SE", "S", "SW", "W", "NW")]
    MicroBitImage.ALL_CLOCKS = tuple([getattr(MicroBitImage, name) for name in hours])
    MicroBitImage.ALL_ARROWS = tuple([getattr(MicroBitImage, name) for name in ways])


add_built_in_pictures()
