# A first bot for Daleks. Watch it: recre daleks --watch --bot "python3 starter.py"
# To do better: step so that Daleks crash into each other, or hide behind a heap.

import json
import sys

# The keys of a numeric keypad, and where each one steps. y grows downward.
STEPS = {
    "5": (0, 0), "8": (0, -1), "2": (0, 1), "4": (-1, 0), "6": (1, 0),
    "7": (-1, -1), "9": (1, -1), "1": (-1, 1), "3": (1, 1),
}


def is_safe(state, x, y):
    on_field = 0 <= x < state["width"] and 0 <= y < state["height"]
    in_reach = any(abs(d["x"] - x) <= 1 and abs(d["y"] - y) <= 1 for d in state["daleks"])
    return on_field and not in_reach and {"x": x, "y": y} not in state["heaps"]


def choose(state):
    """Waits while that is safe, then takes the first safe step. With none, zaps or teleports."""
    for key, (dx, dy) in STEPS.items():
        if is_safe(state, state["doctor"]["x"] + dx, state["doctor"]["y"] + dy):
            return key
    return "zap" if state["zappers"] > 0 else "teleport"


for line in sys.stdin:
    game = json.loads(line)
    if game["status"] != "playing":
        break
    print(choose(game["state"]), flush=True)
