"""Python's side of the door. It runs beside the pupil's code, so the host trusts none of it."""

import io
import json
import os
import random
import sys
import time
from collections.abc import Buffer
from types import FrameType, ModuleType
from typing import TypedDict

DOOR = 3
PUPILS_FILE = "program.py"
LINES_IN_A_MESSAGE = 100

# The lines that have run since the host was last told.
traced: list[int] = []

# Let go when a program fails, so that there is room to say that it ran out of memory.
reserve = [bytes(2**20)]

# Python has to compile each module that it imports. These are done once, for all programs.
for usual in ("math", "collections", "itertools", "functools", "heapq", "bisect", "copy"):
    __import__(usual)


class Word(TypedDict, total=False):
    """What the host says: a task, or the answer to a question."""

    source: str
    functions: list[str]
    trace: int
    without: list[int]
    replaced: list[str]
    name: str
    args: list[object]
    value: object
    wrong: str


def receive() -> Word:
    """What the host has left at the door."""
    parts = []
    while part := os.read(DOOR, 16384):
        parts.append(part)
    word: Word = json.loads(b"".join(parts))
    return word


def send(kind: str, **fields: object) -> Word:
    """Says something to the host, and gives its answer."""
    if traced:
        lines = traced.copy()
        traced.clear()
        send("trace", lines=lines)
    os.write(DOOR, ENCODER.encode({"type": kind, **fields}).encode())
    return receive()


def ask(kind: str, **fields: object) -> object:
    """Has the host do a function's work, and gives its value."""
    answer = send(kind, **fields)
    if "wrong" in answer:
        raise TypeError(answer["wrong"])
    return answer.get("value")


def plain(value: object) -> object:
    """What stands in JSON for a value that JSON does not have."""
    if hasattr(value, "__float__"):
        return value.__float__()
    if hasattr(value, "__iter__"):
        return list(value.__iter__())
    return repr(value)


ENCODER = json.JSONEncoder(default=plain, allow_nan=False)


def current_line() -> int | None:
    """The pupil's line that is running."""
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_code.co_filename != PUPILS_FILE:
        frame = frame.f_back
    return frame.f_lineno if frame else None


def tell_line() -> None:
    send("at", line=current_line())


def tell_error(error: BaseException) -> None:
    """Reports an error, with the last of the pupil's lines that it went through."""
    reserve.clear()
    line, message = None, str(error)
    step = error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == PUPILS_FILE:
            line = step.tb_lineno
        step = step.tb_next
    if isinstance(error, SyntaxError) and error.filename == PUPILS_FILE:
        line, message = error.lineno, error.msg
    send("error", error={"type": type(error).__name__, "message": message[:1000], "line": line})


class Output(io.RawIOBase):
    """Standard output or error, which tells the host from which line each text comes."""

    def __init__(self, number: int) -> None:
        self.number = number
        self.name = "<stdout>" if number == 1 else "<stderr>"

    def fileno(self) -> int:
        return self.number

    def writable(self) -> bool:
        return True

    def write(self, data: Buffer) -> int:
        written = bytes(data)
        text = written.decode(errors="replace")
        send("write", isError=self.number == 2, text=text, line=current_line())
        return len(written)


def text_output(number: int) -> io.TextIOWrapper:
    return io.TextIOWrapper(Output(number), "utf-8", "replace", line_buffering=True)


def begin(name: str) -> ModuleType:
    """Gets ready for a program, and gives the empty module in which it runs."""
    random.seed()
    sys.argv = [PUPILS_FILE]
    sys.stdout, sys.stderr = text_output(1), text_output(2)
    # Nobody watches a program as it runs, so there is nothing to wait for.
    vars(time)["sleep"] = lambda seconds: None
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = PUPILS_FILE
    return module


def flush() -> None:
    """Sends what was printed with no end of line."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and not stream.closed:
            stream.flush()
