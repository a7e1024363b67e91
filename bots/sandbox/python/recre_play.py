"""Runs a pupil's program on a game, with the module `recre` for it to import."""

import sys
from types import FrameType, ModuleType
from typing import TYPE_CHECKING

import recre_door as door

if TYPE_CHECKING:
    from _typeshed import TraceFunction


def game_function(name: str) -> object:
    """One of the functions of `recre`. The host checks its arguments and does its work."""

    def function(*args: object, **named: object) -> object:
        return door.ask("use", name=name, args=args, named=named, line=door.current_line())

    function.__name__ = function.__qualname__ = name
    return function


def trace_lines(most: int) -> None:
    """Has the first lines that the pupil's program runs sent to the host."""
    left = most

    def on_step(frame: FrameType, event: str, _: object) -> "TraceFunction | None":
        nonlocal left
        if frame.f_code.co_filename != door.PUPILS_FILE:
            return None
        if event == "line":
            door.traced.append(frame.f_lineno)
            left -= 1
            if left == 0:
                sys.settrace(None)
            if left == 0 or len(door.traced) == door.LINES_IN_A_MESSAGE:
                door.tell_line()
        return on_step

    sys.settrace(on_step)


def play() -> None:
    task = door.receive()
    recre = sys.modules["recre"] = ModuleType("recre")
    vars(recre).update({name: game_function(name) for name in task["functions"]})
    program = door.begin("__main__")
    try:
        code = compile(task["source"], door.PUPILS_FILE, "exec")
        if task["trace"]:
            trace_lines(task["trace"])
        try:
            exec(code, vars(program))
        finally:
            sys.settrace(None)
            door.reserve.clear()
            door.flush()
    except SystemExit as leaving:
        status = leaving.code or 0
        if not isinstance(status, int):
            print(status, file=sys.stderr)
        door.send("exit", status=str(int(status)) if isinstance(status, int) else "1")
    except BaseException as error:
        door.tell_error(error)
    else:
        door.send("exit", status="0")
