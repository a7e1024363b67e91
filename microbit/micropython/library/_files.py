"""The board's files, for `open` and `import`. There are no folders."""

import io

from _board import append_to_file, file_size, read_file, remove_file
from _checks import bytes_of, digits_of

IS_FILE = 0x8000
NO_SUCH_FILE, NO_SPACE = 2, 28


class File(io.IOBase):
    def __init__(self, name: str, mode: str) -> None:
        self._name, self._is_text, self._is_open = name, "b" not in mode, True
        self._is_writable = "w" in mode
        if self._is_writable:
            remove_file(name)
            self.write(b"")
        digits = read_file(name)
        if digits is None:
            raise OSError(NO_SUCH_FILE)
        self._content = io.BytesIO(bytes.fromhex(digits))

    def _check(self, is_writing: bool) -> None:
        if not self._is_open:
            raise ValueError("I/O operation on closed file")
        if is_writing != self._is_writable:
            raise OSError(1)

    def _given(self, data: bytes) -> bytes | str:
        return data.decode() if self._is_text else data

    def name(self) -> str:
        return self._name

    def writable(self) -> bool:
        return self._is_writable

    def read(self, size: int = -1) -> bytes | str:
        self._check(False)
        return self._given(self._content.read(size))

    def readline(self, size: int = -1) -> bytes | str:  # type: ignore[override]
        self._check(False)
        return self._given(self._content.readline(size))

    def readinto(self, buf: bytearray, n: int = -1) -> int:
        self._check(False)
        return self._content.readinto(buf if n < 0 else memoryview(buf)[:n])

    def write(self, data: bytes | str) -> int:
        self._check(True)
        content = bytes_of(data)
        if not append_to_file(self._name, digits_of(content)):
            raise OSError(NO_SPACE)
        return len(content)

    def close(self) -> None:
        self._is_open = False

    def ioctl(self, request: int, argument: int) -> int:
        """`import` asks a stream for this."""
        return 0

    def __enter__(self) -> "File":
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


class Flash:
    """A file system, as MicroPython mounts one."""

    def mount(self, is_read_only: bool, is_new: bool) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        size = file_size(path.lstrip("/"))
        if size is None:
            raise OSError(NO_SUCH_FILE)
        return (IS_FILE, 0, 0, 0, 0, 0, size, 0, 0, 0)

    def open(self, path: str, mode: str) -> File:
        if mode.strip("tb") not in ("", "r", "w"):
            raise ValueError("illegal mode")
        return File(path.lstrip("/"), mode)
