"""`os`."""

from collections import namedtuple

from _board import file_names, remove_file
from _checks import text_of
from _files import NO_SUCH_FILE, Flash

__all__ = ["listdir", "remove", "size", "stat", "uname"]

System = namedtuple("System", ("sysname", "nodename", "release", "version", "machine"))
stat = Flash().stat


def listdir() -> list[str]:
    return [name for name in file_names().split("\n") if name]


def remove(filename: str) -> None:
    if not remove_file(text_of(filename)):
        raise OSError(NO_SUCH_FILE)


def size(filename: str) -> int:
    return stat(text_of(filename))[6]


def uname() -> System:
    return System("microbit", "microbit", "2.1.2", "virtual micro:bit", "micro:bit with nRF52833")
