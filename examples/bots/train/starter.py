# A first bot for the train. Watch it: recre train --watch --bot starter.py
# To do better: crates are dear to carry, so think about which lot to take first.

import json
import sys


def choose(state):
    """Fetches the lot nearest the garage, delivers when full, and goes home at the end."""
    here = state["position"]
    if state["lots"] and state["load"] < state["capacity"]:
        target, order = state["lots"][0]["position"], "load"
    elif state["load"] > 0:
        target, order = state["length"] - 1, "unload"
    else:
        target, order = 0, None
    if target == here:
        return order

    # The train only recharges where it stops, so stop at each charging point on the way.
    stops = [cell for cell in state["chargers"] if min(here, target) < cell < max(here, target)]
    nearest = min(stops + [target], key=lambda cell: abs(cell - here))
    return f"go {nearest}"


for line in sys.stdin:
    game = json.loads(line)
    if game["status"] != "playing":
        break
    print(choose(game["state"]), flush=True)
