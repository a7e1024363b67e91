"""What goes on while the program does: `run_every`, and animations and sounds that do not wait."""

from _board import max_alarms, next_alarm, now_ms, set_alarm, wait_until
from _checks import stop, whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    Action = Callable[[], object]

actions: "list[Action]" = []
# Those of the actions that are the display's and the loudspeaker's own.
PLAYERS = 2


def add(action: "Action") -> int:
    actions.append(action)
    return len(actions) - 1


def run_due() -> None:
    while (alarm := next_alarm()) is not None:
        actions[alarm]()


class Player:
    """Goes through steps, each of which gives the time of the next. New ones replace the old."""

    def __init__(self) -> None:
        self.steps: Iterator[int] | None = None
        self.alarm = add(self.step)

    def play(self, steps: "Iterator[int]", wait: bool) -> None:
        self.steps = steps
        if not wait:
            return self.step()
        set_alarm(self.alarm, 2**30 - 1)
        for time in steps:
            while wait_until(time):
                pass
            if self.steps is not steps:
                return
        self.steps = None

    def step(self) -> None:
        for time in self.steps or ():
            return set_alarm(self.alarm, time)
        self.steps = None


def run_every(
    callback: "Action | None" = None,
    days: int = 0,
    h: int = 0,
    min: int = 0,
    s: int = 0,
    ms: int = 0,
) -> "Action | Callable[[Action], Action]":
    minutes = (whole(days) * 24 + whole(h)) * 60 + whole(min)
    period = max(1, (minutes * 60 + whole(s)) * 1000 + whole(ms))

    def start(action: "Action") -> "Action":
        if len(actions) - PLAYERS >= max_alarms():
            stop("fibers", "run_every")
        # A whole number of 25 days or more would not reach the host.
        due = float(now_ms() + period)

        def ring() -> None:
            nonlocal due
            due = max(due + period, now_ms())
            set_alarm(alarm, due)
            action()

        alarm = add(ring)
        set_alarm(alarm, due)
        return action

    return start if callback is None else start(callback)
