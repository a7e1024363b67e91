import { functionsOf } from "../../../../../bots/functions";
import { toPython } from "../../../../../web/src/coding/blocks/to-python";
import { COURSE } from "../../../../../web/src/pages/workshop/course";
import { assembled } from "../../../../support/blocks";
import { IN_BLOCKS, IN_PYTHON } from "./solutions";

test.each(COURSE)("$name offers blocks that fit together into its solution", (step) => {
  const { source } = toPython(assembled(step, IN_BLOCKS[step.name]), functionsOf(step.game));
  expect(source).toBe(`from recre import *\n\n${IN_PYTHON[step.name]}\n`);
});

test.each([
  ["a block of another step", { group: "Actions", type: "call_back" }],
  [
    "a yes or no in place of a number",
    {
      group: "Actions",
      type: "call_forward",
      sockets: [{ group: "Sensors", type: "call_at_lot" }],
    },
  ],
])("a solution cannot use %s", (_, piece) => {
  expect(() => assembled(COURSE[4], [piece])).toThrow();
});
