"""Loads a pupil's file as a module, and calls its functions."""

import _ast
import io
import random
import sys
from types import FunctionType

import recre_door as door

MODULE = "program"


class NoKeyboard(io.RawIOBase):
    """Standard input. To read it ends the statement, past any `except Exception`."""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: object) -> int:
        raise KeyboardInterrupt("input() has no keyboard here")


def rebuilt(value: object) -> object:
    """A value from the host, with the tuples and the dictionaries that JSON cannot hold."""
    match value:
        case {"()": list(items)}:
            return tuple(rebuilt(item) for item in items)
        case {"{}": list(pairs)}:
            return {key: rebuilt(item) for key, item in pairs}
        case dict():
            return {key: rebuilt(item) for key, item in value.items()}
        case list():
            return [rebuilt(item) for item in value]
    return value


def stand_in(name: str, original: object) -> object:
    """What replaces one of the pupil's functions: it asks the host."""

    def function(*args: object, **named: object) -> object:
        values = list(args)
        if isinstance(original, FunctionType):
            # The host takes arguments by their place, however the pupil's call gives them.
            code = original.__code__
            names = code.co_varnames[: code.co_argcount]
            given = dict(zip(names[::-1], (original.__defaults__ or ())[::-1], strict=False))
            given.update(named)
            values += [given[each] for each in names[len(args) :] if each in given]
        return rebuilt(door.ask("ask", name=name, args=values))

    return function


def load() -> None:
    """Runs the file one statement at a time. One that fails, or reads the keyboard, is passed."""
    task = door.receive()
    names = vars(door.begin(MODULE))
    sys.stdin = io.TextIOWrapper(io.BufferedReader(NoKeyboard()), "utf-8")
    try:
        tree = compile(task["source"], door.PUPILS_FILE, "exec", _ast.PyCF_ONLY_AST)
        assert isinstance(tree, _ast.Module)
        codes = [
            (each.lineno, compile(_ast.Module([each], []), door.PUPILS_FILE, "exec"))
            for each in tree.body
        ]
    except Exception as error:
        return door.tell_error(error)
    for line, code in codes:
        if line in task["without"]:
            continue
        door.send("statement", line=line)
        try:
            exec(code, names)
        except (KeyboardInterrupt, SystemExit):
            pass
        except BaseException as error:
            door.tell_error(error)
    door.flush()
    own = [name for name, value in names.items() if getattr(value, "__module__", "") == MODULE]
    functions = [name for name in own if callable(names[name])]
    names.update({name: stand_in(name, names.get(name)) for name in task["replaced"]})
    door.send("loaded", functions=functions)


def call() -> None:
    task = door.receive()
    random.seed(0)
    try:
        names = vars(sys.modules[MODULE])
        if task["name"] not in names:
            raise NameError(f"name {task['name']!r} is not defined")
        try:
            value = names[task["name"]](*map(rebuilt, task["args"]))
        finally:
            door.flush()
        door.send("value", value=value)
    except BaseException as error:
        door.tell_error(error)
