"""How the firmware takes its arguments, and how a program is stopped."""

from _board import must_stop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn, Protocol

    class Refusal(Protocol):
        def __call__(self, *values: object, **named: object) -> NoReturn: ...


def whole(value: object) -> int:
    if type(value) is int:
        return value
    if type(value) is bool:
        return int(value)
    raise TypeError(f"can't convert {type(value).__name__} to int")


def number(value: object) -> float:
    if isinstance(value, (int, float, bool)):
        return value
    raise TypeError(f"can't convert {type(value).__name__} to float")


def within(value: object, least: int, most: int, complaint: str) -> int:
    result = value if type(value) is int else whole(value)
    if least <= result <= most:
        return result
    raise ValueError(complaint)


def text_of(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bytes):
        return "".join([chr(byte) if byte < 128 else "?" for byte in value])
    raise TypeError(f"can't convert '{type(value).__name__}' object to str implicitly")


def bytes_of(value: object) -> bytes:
    if isinstance(value, str):
        return value.encode()
    if isinstance(value, (bytes, bytearray, memoryview)) or type(value).__name__ == "array":
        return bytes(value)  # type: ignore[call-overload,no-any-return]
    raise TypeError("object with buffer protocol required")


def digits_of(data: bytes) -> str:
    # MicroPython gives bytes, and not a text, for the digits of no bytes.
    return data.hex() if data else ""


def stop(kind: str, reason: str) -> "NoReturn":
    """Ends the program, whatever it catches. The exception only finds its line."""
    must_stop(kind, reason)
    raise KeyboardInterrupt


def missing(part: str) -> "Refusal":
    """Stands for a function that a real board has, and the virtual one lacks."""
    return lambda *values, **named: stop("unsupported", part)
