"""`uart` and `input`."""

from _board import read_serial, unread_bytes, unread_line, wait_for_line, write_serial
from _checks import bytes_of, digits_of, stop, whole


class MicroBitUART:
    ODD, EVEN = 1, 0

    def init(
        self,
        baudrate: int = 9600,
        bits: int = 8,
        parity: int | None = None,
        stop: int = 1,
        *,
        tx: object = None,
        rx: object = None,
    ) -> None:
        whole(baudrate)
        if tx is not None or rx is not None:
            refuse_pins()

    def any(self) -> bool:
        return unread_bytes() > 0

    def read(self, nbytes: int = -1) -> bytes | None:
        return bytes.fromhex(read_serial(unread_bytes() if whole(nbytes) < 0 else nbytes)) or None

    def readline(self) -> bytes | None:
        return self.read(unread_line() or -1)

    def readinto(self, buf: bytearray, nbytes: int = -1) -> int | None:
        data = self.read(len(buf) if nbytes < 0 else min(nbytes, len(buf)))
        if data is None:
            return None
        buf[: len(data)] = data
        return len(data)

    def write(self, buf: bytes | str) -> int:
        data = bytes_of(buf)
        write_serial(digits_of(data))
        return len(data)


def refuse_pins() -> None:
    stop("unsupported", "uart.init(tx, rx)")


def read_typed_line(prompt: object = "") -> str:
    print(prompt, end="")
    while wait_for_line():
        pass
    line = bytes.fromhex(read_serial(unread_line())).decode().rstrip("\r\n")
    print(line)
    return line
