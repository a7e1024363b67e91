"""A bot for Daleks. Run it with:

    recre simulate daleks --rules bsd --bot mybot.py
"""

import json
import sys

# The keys of a numeric keypad, and where each one steps. y grows downward.
STEPS = {
    "7": (-1, -1), "8": (0, -1), "9": (1, -1),
    "4": (-1, 0),  "5": (0, 0),  "6": (1, 0),
    "1": (-1, 1),  "2": (0, 1),  "3": (1, 1),
}


def sign(number):
    return (number > 0) - (number < 0)


def choose(state):
    """Takes the safe step that leaves the fewest Daleks. With no safe step, teleports."""
    daleks = [(dalek["x"], dalek["y"]) for dalek in state["daleks"]]
    heaps = [(heap["x"], heap["y"]) for heap in state["heaps"]]
    best, fewest = "t", len(daleks) + 1

    for key, (dx, dy) in STEPS.items():
        x, y = state["doctor"]["x"] + dx, state["doctor"]["y"] + dy
        on_field = 0 <= x < state["width"] and 0 <= y < state["height"]
        moved = [(a + sign(x - a), b + sign(y - b)) for a, b in daleks]
        if not on_field or (x, y) in heaps or (x, y) in moved:
            continue
        left = sum(1 for cell in moved if moved.count(cell) == 1 and cell not in heaps)
        if left < fewest:
            best, fewest = key, left
    return best


for line in sys.stdin:
    game = json.loads(line)
    if game["status"] != "playing":
        break
    print(choose(game["state"]), flush=True)
