"""`power`, which the virtual board lacks."""

from _checks import missing

__all__ = ["deep_sleep", "off"]

off, deep_sleep = missing("power.off"), missing("power.deep_sleep")
