"""`neopixel`, which the virtual board lacks."""

from _checks import missing

__all__ = ["NeoPixel"]


class NeoPixel:
    __init__ = missing("neopixel")
