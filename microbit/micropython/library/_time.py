"""`time` and `utime`."""

from _board import now_ms, now_us, spend_us, wait_until
from _checks import number, whole

_PERIOD = 2**30


def sleep_ms(ms: int) -> None:
    end = now_ms() + whole(ms)
    if end >= 2**31:
        raise OverflowError("overflow converting long int to machine word")
    while ms > 0 and wait_until(end):
        pass


def sleep(seconds: float) -> None:
    sleep_ms(int(number(seconds) * 1000))


def sleep_us(us: int) -> None:
    if whole(us) > 0:
        sleep_ms(us // 1000)
        spend_us(us % 1000)


def ticks_ms() -> int:
    return now_ms()


def ticks_us() -> int:
    return now_us()


def ticks_add(ticks: int, delta: int) -> int:
    return (whole(ticks) + whole(delta)) % _PERIOD


def ticks_diff(ticks1: int, ticks2: int) -> int:
    return (whole(ticks1) - whole(ticks2) + _PERIOD // 2) % _PERIOD - _PERIOD // 2


ticks_cpu = ticks_us
__all__ = [name for name in globals() if name.startswith(("sleep", "ticks"))]
