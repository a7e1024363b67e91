"""`machine`."""

from _board import restart, serial_number
from _checks import missing

__all__ = "disable_irq enable_irq freq mem16 mem32 mem8 reset time_pulse_us unique_id".split()


class Memory:
    __getitem__ = __setitem__ = missing("machine.mem")


mem8 = mem16 = mem32 = Memory()
time_pulse_us = missing("machine.time_pulse_us")
disable_irq, enable_irq = missing("machine.disable_irq"), missing("machine.enable_irq")


def unique_id() -> bytes:
    return serial_number().to_bytes(8, "little")


def reset() -> None:
    restart()


def freq() -> int:
    return 64000000
