import type { Expectation } from "../../exercises/format/exercise";
import { describeExpectation } from "../../exercises/step-words";

test.each([
  ["never", "shows", "never a dark screen", "jamais un écran éteint"],
  ["never", "plays", "never silence", "jamais le silence"],
  ["comes", "plays", "no sound", "aucun son"],
  ["stays", "shows", "nothing, to stay", "rien, sans changer"],
] as const)("%s, of nothing that it %s", (type, output, en, fr) => {
  const step: Expectation = {
    type,
    output: { type: output },
    wants: [{ type: "nothing" }],
    board: 0,
  };
  expect([describeExpectation(step, "en"), describeExpectation(step, "fr")]).toEqual([en, fr]);
});
