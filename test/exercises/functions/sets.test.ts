import * as v from "valibot";
import { casesOf } from "../../../exercises/functions/cases";
import { writtenCall } from "../../../exercises/functions/rule-function";
import { SETS } from "../../../exercises/functions/sets";
import { isSame } from "../../../exercises/functions/values";

const ALL = Object.values(SETS).flatMap(({ functions }) => functions.map((one) => [one.name, one]));

test.each(Object.entries(SETS))("%s has five to eight functions", (_, { functions }) => {
  expect(functions.length).toBeGreaterThanOrEqual(5);
  expect(functions.length).toBeLessThanOrEqual(8);
});

test.each(ALL)("each rule of %s has examples, which the game bears out", (_, rule) => {
  for (const { examples } of rule.rules) {
    expect(examples).not.toEqual([]);
    for (const example of examples) {
      const args = example.slice(0, -1);
      const answer = rule.reference(...args);
      const agrees = isSame(answer, example.at(-1), rule.gives.form);
      expect({ args, answer, agrees }).toEqual({ args, answer, agrees: true });
      expect(casesOf(rule, "practice")).toContainEqual(args);
    }
  }
  // The starter tells by this one whether the function is written.
  expect(rule.rules[0].examples[0].at(-1)).not.toBeNull();
});

test.each(ALL)(
  "marking tries %s on the pupil's calls and on others, the smallest first",
  (name, rule) => {
    const callsFor = (purpose) => casesOf(rule, purpose).map((args) => writtenCall(rule, args));
    const [practice, marking] = [callsFor("practice"), callsFor("marking")];
    expect(callsFor("marking")).toEqual(marking);
    expect(practice.filter((call) => !marking.includes(call))).toEqual([]);
    const lengths = marking.map((call) => call.length);
    expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
    const everyCall = { next_player: 21, full_hp: 12 }[name];
    if (everyCall) expect(marking).toHaveLength(everyCall);
    else expect(marking.length - practice.length).toBeGreaterThan(15);
  },
);

test.each(ALL)(
  "ours can stand in for %s on any of its cases, and its answer be drawn",
  (_, rule) => {
    const misfits = casesOf(rule, "marking").filter(
      (args) =>
        !rule.takes.every(({ schema }, i) => v.is(schema, args[i])) ||
        !v.is(rule.gives.schema, rule.reference(...args)),
    );
    expect(misfits).toEqual([]);
    expect(rule.parameters.split(", ")).toHaveLength(rule.takes.length);
  },
);
