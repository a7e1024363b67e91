"""`log`. Nothing reads the board's log here, so its rows only show when they are mirrored."""

from _board import now_ms

__all__ = "DAYS HOURS MILLISECONDS MINUTES SECONDS add delete set_labels set_mirroring".split()

MILLISECONDS, SECONDS, MINUTES, HOURS, DAYS = 1, 10, 600, 36000, 864000
UNITS = {1: "milliseconds", 10: "seconds", 600: "minutes", 36000: "hours", 864000: "days"}

labels: list[str] = []
unit: int | None = SECONDS
is_mirrored = False


def write(time: str, cells: list[str]) -> None:
    if is_mirrored:
        print(",".join([time] + cells if unit else cells))


def add_labels(names: list[str]) -> None:
    new = [name for name in names if name not in labels]
    if new:
        labels.extend(new)
        write(f"Time ({UNITS[unit or SECONDS]})", labels)


def set_labels(*names: str, timestamp: int | None = SECONDS) -> None:
    global unit
    unit = timestamp
    add_labels(list(names))


def set_mirroring(serial: bool) -> None:
    global is_mirrored
    is_mirrored = serial


def delete(full: bool = False) -> None:
    labels.clear()


def add(data_dictionary: dict[str, object] | None = None, **named: object) -> None:
    row = data_dictionary or named
    add_labels(list(row))
    ms = now_ms()
    time = str(ms) if unit == MILLISECONDS else f"{ms / 100 / (unit or SECONDS):.2f}"
    write(time, [str(row.get(label, "")) for label in labels])
