"""Compiles the program, runs it, and tells the host how it ends."""

import builtins
import io

import _alarms
import radio
from _board import failed, main_source, started, wait_for_ever
from _serial import read_typed_line

micropython = __import__("micropython")
print_exception = __import__("sys").print_exception
builtins.input = read_typed_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType

code: "CodeType"


def report(error: BaseException) -> None:
    traceback = io.StringIO()
    print_exception(error, traceback)
    failed(traceback.getvalue())


def prepare() -> None:
    global code
    try:
        code = compile(main_source(), "main.py", "exec")
    except Exception as error:
        report(error)


def run_alarms(_: object) -> None:
    try:
        _alarms.run_due()
    except BaseException as error:
        report(error)


def run() -> None:
    variables = {"__name__": "__main__"}
    started(id(variables), micropython.schedule, run_alarms)
    radio.on()
    try:
        try:
            exec(code, variables)
        except SystemExit:
            pass
        # Animations, tunes and `run_every` go on after the last line.
        while wait_for_ever():
            pass
    except BaseException as error:
        report(error)
