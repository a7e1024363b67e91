"""Imports the whole library, once. Every board then starts from a copy of the memory."""

import gc
import io
import sys

vfs = __import__("vfs")
# What is taken from `js` while this runs is a function of the host's. After it, there is nothing.
sys.modules["_board"] = __import__("js")

from _board import library_file  # noqa: E402

IS_FILE = 0x8000


class Library:
    """This folder, as a file system that `import` can read."""

    def mount(self, is_read_only: bool, is_new: bool) -> None:
        pass

    def umount(self) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        if library_file(path[1:]) is None:
            raise OSError(2)
        return (IS_FILE,) + (0,) * 9

    def open(self, path: str, mode: str) -> io.BytesIO:
        return io.BytesIO((library_file(path[1:]) or "").encode())


vfs.umount("/")
vfs.mount(Library(), "/library")
sys.path[:] = ["/library"]
for name in "microbit audio log machine music neopixel power radio speech".split():
    __import__(name)
sys.modules["umachine"] = sys.modules["machine"]
sys.modules["os"] = sys.modules["uos"] = __import__("_os")
sys.modules["time"] = sys.modules["utime"] = __import__("_time")
_runner = __import__("_runner")

vfs.umount("/library")
vfs.mount(sys.modules["_files"].Flash(), "/")
sys.path[:] = [""]
sys.modules["gc"] = gc
sys.modules["gc"].threshold(64 * 1024)
