import { functionsOf } from "../../../../bots/functions";
import { numberSocket, stacked, startingWith } from "../../../../web/src/coding/blocks/saved";
import { toPython } from "../../../../web/src/coding/blocks/to-python";

const socket = (value) =>
  typeof value === "number"
    ? numberSocket(value)
    : Array.isArray(value)
      ? stacked(value)
      : { block: value };
const block = (type, inputs = {}, more = {}) => ({
  type,
  inputs: Object.fromEntries(Object.entries(inputs).map(([name, value]) => [name, socket(value)])),
  ...more,
});
const op = (OP, A, B) => block("math_arithmetic", { A, B }, { fields: { OP } });
const print = (TEXT, id?) => block("text_print", { TEXT }, { id });
const named = (id) => ({ fields: { VAR: { id } } });

function write(main, others = [], names = []) {
  const blocks = [...startingWith(main).blocks.blocks, ...others];
  return toPython(
    { blocks: { blocks }, variables: names.map((name) => ({ id: name, name })) },
    functionsOf("train"),
  );
}

test.each([
  [op("MULTIPLY", op("ADD", 1, 2), 3), "(1 + 2) * 3"],
  [op("ADD", 1, op("MULTIPLY", 2, 3)), "1 + 2 * 3"],
  [op("MINUS", op("MINUS", 1, 2), op("MINUS", 3, 4)), "1 - 2 - (3 - 4)"],
  [op("POWER", op("POWER", -2, 2), 3), "((-2) ** 2) ** 3"],
  [op("EQ", op("LT", 1, 2), 3), "(1 < 2) == 3"],
  [
    block("logic_negate", { BOOL: op("AND", op("OR", 1, 2), block("call_at_lot")) }),
    "not ((1 or 2) and at_lot())",
  ],
  [block("text", {}, { fields: { TEXT: 'é")\n\\' } }), String.raw`"é\")\n\\"`],
  [
    block("list_item", {
      LIST: block("lists_create_with", { ADD0: 4, ADD1: 5 }, { extraState: { itemCount: 2 } }),
      INDEX: 1,
    }),
    "[4, 5][1]",
  ],
])("an expression means what its blocks do: %#", (value, code) => {
  expect(write([print(value)]).source).toBe(`from recre import *\n\nprint(${code})\n`);
});

test("names keep their accents, and never take one of Python's, of ours or of each other", () => {
  const names = ["été", "ma case", "ma-case", "load", "for", "2e"];
  const { source } = write(
    names.map((name) => block("variables_set", { VALUE: 0 }, named(name))),
    [],
    names,
  );
  expect(source.match(/\S+(?= = 0)/g)).toEqual([
    "été",
    "ma_case",
    "ma_case_",
    "load_",
    "for_",
    "_2e",
  ]);
});

test("each line knows its block, functions come first, and loose blocks are left out", () => {
  const dice = block("math_random_int", { FROM: 1, TO: block("variables_get", {}, named("n")) });
  const add = block("math_change", { DELTA: dice }, { id: "add", ...named("total") });
  const more = { id: "def", fields: { NAME: "roll" }, extraState: { params: [{ name: "n" }] } };
  const call = block(
    "procedures_callreturn",
    { ARG0: 6 },
    { extraState: { name: "roll", params: ["n"] } },
  );
  const choice = block(
    "controls_if",
    { IF0: 0, DO1: [print(call, "print")] },
    { id: "if", extraState: { elseIfCount: 1 } },
  );
  const { source, ids, hole } = write(
    [choice],
    [print(9), block("procedures_defreturn", { STACK: [add], RETURN: 1 }, more)],
    ["n", "total"],
  );
  expect(source.split("\n").map((line, i) => `${line} ${ids[i] ?? ""}`.trimEnd())).toEqual([
    "import random",
    "from recre import *",
    "",
    "def roll(n): def",
    "    global total def",
    "    total += random.randint(1, n) add",
    "    return 1 def",
    "",
    "if 0: if",
    "    pass if",
    "elif None: if",
    "    print(roll(6)) print",
    "",
  ]);
  expect(hole).toBe(11);
});

test.each([
  block("controls_if", {}, { extraState: { elseIfCount: 1001 } }),
  print(block("lists_create_with", {}, { extraState: { itemCount: 1e9 } })),
])("a block with more sockets than can be drawn is refused: %#", (damaged) => {
  expect(() => write([damaged])).toThrow("sockets");
});

test.each(["call_zap", "constructor"])("a block %s is refused in the train", (type) => {
  expect(() => write([block(type)])).toThrow(type);
});
