"""`radio`. It is on from the start, as on a V2."""

from _board import send_packet, take_packet, tune_radio
from _checks import bytes_of, digits_of, text_of, whole, within

__all__ = """RATE_1MBIT RATE_250KBIT RATE_2MBIT config off on receive receive_bytes
receive_bytes_into receive_full reset send send_bytes""".split()

RATE_1MBIT, RATE_2MBIT, RATE_250KBIT = 0, 1, 2
# Each setting's least, usual and greatest value.
SETTINGS = {
    "length": (1, 32, 251),
    "queue": (1, 3, 254),
    "channel": (0, 7, 83),
    "power": (0, 6, 7),
    "address": (0, 0x75626974, 0xFFFFFFFF),
    "group": (0, 0, 255),
    "data_rate": (0, RATE_1MBIT, 2),
}
TEXT_MARK = b"\x01\x00\x01"
# Every board is as near as every other.
SIGNAL_DBM = -42

settings = {name: usual for name, (_, usual, _) in SETTINGS.items()}
is_on = True


def tune() -> None:
    # Boards on another address hear nothing, as if they were in another group.
    group = settings["group"] + 256 * ((settings["address"] ^ SETTINGS["address"][1]) % 0x7FFFFF)
    tune_radio(group, settings["channel"], settings["length"], settings["queue"] if is_on else 0)


def on() -> None:
    global is_on
    is_on = True
    tune()


def off() -> None:
    global is_on
    is_on = False
    tune()


def config(*values: object, **given: int) -> None:
    if values:
        raise TypeError("arguments must be keywords")
    for name, value in given.items():
        if name not in SETTINGS:
            raise ValueError(f"unknown argument '{name}'")
        least, _, most = SETTINGS[name]
        within(value, least, most, f"value out of range for argument '{name}'")
    settings.update({name: whole(value) for name, value in given.items()})
    tune()


def reset() -> None:
    config(**{name: usual for name, (_, usual, _) in SETTINGS.items()})


def check_on() -> None:
    if not is_on:
        raise ValueError("radio is not enabled")


def send_bytes(message: bytes) -> None:
    check_on()
    send_packet(digits_of(bytes_of(message)))


def send(message: str) -> None:
    send_bytes(TEXT_MARK + text_of(message).encode())


def receive_full() -> tuple[bytes, int, int] | None:
    check_on()
    packet = take_packet()
    if packet is None:
        return None
    ms, digits = packet.split(" ")
    return bytes.fromhex(digits), SIGNAL_DBM, int(ms) * 1000 % 2**30


def receive_bytes() -> bytes | None:
    packet = receive_full()
    return packet[0] if packet else None


def receive_bytes_into(buffer: bytearray) -> int | None:
    data = receive_bytes()
    if data is None:
        return None
    length = min(len(data), len(buffer))
    buffer[:length] = data[:length]
    return len(data)


def receive() -> str | None:
    data = receive_bytes()
    if data is None:
        return None
    if not data.startswith(TEXT_MARK):
        raise ValueError("received packet is not a string")
    return data[len(TEXT_MARK) :].decode()
