// A solution to each step of the course, as a pupil would type it and as a pupil would build it.

import type { Piece } from "../../../../support/workshop";

const fetch = "while not at_lot():\n    forward(1)";

/** What follows the import, by the step's name. */
export const IN_PYTHON = {
  "first-delivery": "forward(3)\nload()\nforward(4)\nunload()\nback(7)",
  hide: 'step("south")\nstep("south")\nwait()\nwait()',
  again: "for _ in range(6):\n    forward(2)\n    load()\nforward(3)\nunload()\nback(15)",
  shuttle: "for _ in range(4):\n    go_to(4)\n    load()\n    go_to(7)\n    unload()\ngo_to(0)",
  fog: `${fetch}\nload()\ngo_to(10)\nunload()\ngo_to(0)`,
  "pick-up":
    "while not at_warehouse():\n    forward(1)\n    if at_lot():\n        load()\nunload()\ngo_to(0)",
  nerves: "while playing():\n    if in_danger():\n        zap()\n    else:\n        wait()",
  remember: `${fetch}
spot = position()
for _ in range(3):
    load()
    go_to(warehouse())
    unload()
    go_to(spot)
go_to(0)`,
  "new-words": `def fetch():
    while not at_lot():
        forward(1)
    load()

def deliver():
    go_to(warehouse())
    unload()
    go_to(0)

fetch()
fetch()
deliver()
fetch()
deliver()`,
  "the-round":
    "for i in lots():\n    go_to(i)\n    load()\n    go_to(warehouse())\n    unload()\ngo_to(0)",
  "look-ahead": `while playing():
    for i in safe_directions():
        if crashes_after(i) > 0:
            best = i
    step(best)`,
  "your-bot": `while playing():
    if len(safe_directions()) == 0:
        teleport()
    else:
        step(safe_directions()[0])`,
};

const act = (name, ...sockets): Piece => ({ group: "Actions", type: `call_${name}`, sockets });
const sense = (name, ...sockets): Piece => ({ group: "Sensors", type: `call_${name}`, sockets });
const [load, unload] = ["load", "unload"].map((name) => ({
  group: "Actions",
  type: `bare_${name}`,
}));
const loop = (type, socket, body, text?): Piece => ({
  group: "Loops",
  type,
  text,
  sockets: [socket],
  body,
});
const repeat = (times, ...body) => loop("controls_repeat_ext", times, body);
const until = (test, ...body) => loop("controls_whileUntil", test, body, "until");
const forEach = (list, ...body) => loop("controls_forEach", list, body);
const whilePlaying = (...body) => loop("controls_whileUntil", sense("playing"), body, "while");
const when = (test, yes, no?): Piece => {
  return {
    group: "Conditions",
    type: "controls_if",
    text: no && "else",
    sockets: [test],
    body: [yes],
    otherwise: no && [no],
  };
};
const get = (text): Piece => ({ group: "Variables", type: "variables_get", text });
const set = (creates, value): Piece => ({
  group: "Variables",
  type: "variables_set",
  creates,
  sockets: [value],
});
const define = (defines, ...body): Piece => ({
  group: "Functions",
  type: "procedures_defnoreturn",
  defines,
  body,
});
const call = (text): Piece => ({ group: "Functions", type: "procedures_callnoreturn", text });
const toLot = until(sense("at_lot"), act("forward"));
const [toWarehouse, home] = [act("go_to", sense("warehouse")), act("go_to", 0)];
const ways = sense("safe_directions");
const crashes = {
  group: "Conditions",
  type: "logic_compare",
  choice: ">",
  sockets: [sense("crashes_after", get("i"))],
};

/** The blocks to add to what the step starts with. They make the Python above. */
export const IN_BLOCKS: Record<string, Piece[]> = {
  "first-delivery": [act("forward", 4), unload, act("back", 7)],
  hide: [act("step", "south"), act("step", "south"), act("wait"), act("wait")],
  again: [repeat(6, act("forward", 2), load), act("forward", 3), unload, act("back", 15)],
  shuttle: [repeat(4, act("go_to", 4), load, act("go_to", 7), unload), home],
  fog: [toLot, load, act("go_to", 10), unload, home],
  "pick-up": [
    until(sense("at_warehouse"), act("forward"), when(sense("at_lot"), load)),
    unload,
    home,
  ],
  nerves: [whilePlaying(when(sense("in_danger"), act("zap"), act("wait")))],
  remember: [
    toLot,
    set("spot", sense("position")),
    repeat(3, load, toWarehouse, unload, act("go_to", get("spot"))),
    home,
  ],
  "new-words": [
    define("fetch", toLot, load),
    define("deliver", toWarehouse, unload, home),
    ...["fetch", "fetch", "deliver", "fetch", "deliver"].map(call),
  ],
  "the-round": [forEach(sense("lots"), act("go_to", get("i")), load, toWarehouse, unload), home],
  "look-ahead": [
    whilePlaying(forEach(ways, when(crashes, set("best", get("i")))), act("step", get("best"))),
  ],
  "your-bot": [
    whilePlaying(
      when(
        { group: "Lists", type: "lists_isEmpty", sockets: [ways] },
        act("teleport"),
        act("step", { group: "Lists", type: "list_item", sockets: [undefined, ways] }),
      ),
    ),
  ],
};
