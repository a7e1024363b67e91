# A first bot for Daleks. Watch it: recre daleks --watch --bot starter.py
# To do better: a teleport can kill, so step away ("n", "se"...) and make Daleks crash.

import json
import sys


def choose(state):
    """Stands still until a Dalek is next to the Doctor, then zaps or teleports."""
    x, y = state["doctor"]["x"], state["doctor"]["y"]
    near = [d for d in state["daleks"] if abs(d["x"] - x) <= 1 and abs(d["y"] - y) <= 1]
    if not near:
        return "hold"
    if state["zappers"] > 0:
        return "zap"
    return "teleport"


for line in sys.stdin:
    game = json.loads(line)
    if game["status"] != "playing":
        break
    print(choose(game["state"]), flush=True)
