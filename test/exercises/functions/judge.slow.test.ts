import { assignmentOf } from "../../../exercises/assignments";
import { openSandbox } from "../../../desktop/src/study/sandbox-host";
import { casesOf } from "../../../exercises/functions/cases";
import { judgeFunctions } from "../../../exercises/functions/judge";
import { disagreementOn } from "../../../exercises/functions/own-rules";
import { explainFunction } from "../../../exercises/functions/reason-words";
import { SETS } from "../../../exercises/functions/sets";
import { DIST } from "../../../scripts/build-cli";
import { answerTo, FAULTS, solutionOf } from "./support";
import { turnsOf } from "./turns";

const sandbox = openSandbox(1, DIST);
afterAll(() => sandbox.close());

const GAMES = Object.keys(SETS);
const starterOf = (game, lang) => assignmentOf({ name: `write-${game}` }).value.starterIn(lang);

/** Why each function that fails does so, of all or of those that are named. */
async function failures(game, source, only?: string[], purpose = "marking") {
  const rules = SETS[game].functions.filter(({ name }) => only?.includes(name) ?? true);
  const findings = await judgeFunctions({ sandbox, source }, rules, purpose);
  const failed = findings.filter(({ verdict }) => verdict !== "pass");
  return Object.fromEntries(failed.map(({ id, reason }) => [id, explainFunction(reason, "en")]));
}

describe.each(GAMES)("%s", (game) => {
  test("an answer in another's style loses nothing, and an untouched starter earns nothing", async () => {
    expect(await failures(game, answerTo(game, "right-2"))).toEqual({});
    expect(
      Object.values(await failures(game, starterOf(game, "fr"), undefined, "practice")),
    ).toEqual(SETS[game].functions.map(() => expect.stringContaining("not written yet")));
  });

  test.each([0, 1])("slips in every other function, from %d, cost those alone", async (first) => {
    const names = Object.keys(FAULTS[game]).filter((_, i) => i % 2 === first);
    const source = solutionOf(game, ...names.map((name) => FAULTS[game][name]));
    // Marking makes all of these calls too.
    expect(Object.keys(await failures(game, source, undefined, "practice"))).toEqual(names);
  });

  test("right functions never stop the drawn game", async () => {
    const work = { sandbox, source: solutionOf(game) };
    for (const turn of turnsOf(game, 2).filter((_, i) => i % 4 === 0)) {
      expect(await disagreementOn(turn, SETS[game], work, [])).toBeUndefined();
    }
  });
});

test("a failure shows the smallest call, and what came of it", async () => {
  const short = solutionOf("snakes", ["2 * last + 1", "2 * last"]);
  expect(await failures("snakes", short, ["bounce"])).toEqual({
    bounce: "bounce(13, 12) should give 12, but gave 11.",
  });
  const printing = solutionOf("dungeon", ["return 400 if", "print(400)\n    400 if"]);
  expect((await failures("dungeon", printing, ["full_hp"])).full_hp).toMatch(
    /gave None\. To print a result/,
  );
});

test("answers that are learnt by heart pass the pupil's own check, and not marking", async () => {
  const rule = SETS.snakes.functions.find(({ name }) => name === "bounce");
  const known = casesOf(rule, "practice").map((args) => `(${args}): ${rule.reference(...args)}`);
  const source = `def bounce(total, last):\n    return {${known}}.get((total, last), 0)`;
  expect(await failures("snakes", source, ["bounce"], "practice")).toEqual({});
  expect(await failures("snakes", source, ["bounce"])).toHaveProperty("bounce");
});

test.each([
  ["while True: pass", /did not come to an end, and was on line 14/],
  ["1 / 0", /on line 14. ZeroDivisionError/],
  ["dalek_step(dalek, doctor)", /RecursionError/],
  ["input()", /no keyboard/],
  ["while True: print('x' * 999)", /far too much/],
])("a function that does %s fails alone", async (line, why) => {
  const source = solutionOf("daleks", ["return (dalek[0]", `${line}\n    return (dalek[0]`]);
  const failed = await failures("daleks", source, ["dalek_step", "daleks_turn"], "practice");
  expect(failed).toEqual({ dalek_step: expect.stringMatching(why) });
});

test("a caller that relies on lists is not blamed for its wrong helper", async () => {
  const source = `${solutionOf("daleks")}
def dalek_step(dalek, doctor):
    return list(dalek)

def daleks_turn(doctor, daleks, heaps):
    print("moving")
    left, heaps = crash(doctor, [tuple(dalek_step(one, doctor) + []) for one in daleks], heaps)
    return [left[::-1], sorted(heaps), 5.0 * (len(daleks) - len(left)), int(doctor in left)]
`;
  const failed = await failures("daleks", source, ["dalek_step", "daleks_turn"]);
  expect(Object.keys(failed)).toEqual(["dalek_step"]);
});

test("a later function stands in only if it is nearly right", async () => {
  const byLanding = [
    "def jump(tile, jumps):",
    "def jump(tile, jumps):\n    return landing(tile, 0, jumps, 999)",
  ];
  const landing = (code) => ["return jump(bounce(tile + roll, last), jumps)", code];
  const nearly = landing("end = bounce(tile + roll, last)\n    return jumps.get(end) or end");
  const failed = async (change) =>
    Object.keys(
      await failures("snakes", solutionOf("snakes", byLanding, change), ["jump", "landing"]),
    );
  expect(await failed(nearly)).toEqual(["landing"]);
  expect(await failed(landing("pass"))).toEqual(["jump", "landing"]);
});

test("either rounding of a half is right, and costs may be rounded to two decimals", async () => {
  const up = [
    "round(power * percent / (200 if defence_potion else 100))",
    "int(0.5 + power * percent / (200 if defence_potion else 100))",
  ];
  expect(
    await failures("dungeon", solutionOf("dungeon", up), ["enemy_damage", "enemy_attack"]),
  ).toEqual({});
  const rounded = [
    "move_cost * (1 + load / capacity)",
    "round(move_cost + move_cost / capacity * load, 2)",
  ];
  const costs = ["cell_cost", "journey_cost", "travel"];
  expect(await failures("train", solutionOf("train", rounded), costs)).toEqual({});
});

test("just enough energy is marked where floats hold the cost, and forgiven where they do not", async () => {
  const floors = answerTo("train", "right-floats");
  expect(await failures("train", floors, ["travel"])).toEqual({});
  const args = [0, 5, 5.5, 2, 20, 1];
  const [{ value }] = await sandbox.call({ source: floors, seconds: 1 }, [
    { name: "travel", args },
  ]);
  expect(value[0]).toBe(4);
  const keepsSome = solutionOf("train", FAULTS.train.travel);
  expect((await failures("train", keepsSome, ["travel"])).travel).toMatch(/should give \(\d, 0\)/);
});

test("a file's marks do not depend on the hand-in before it", async () => {
  const source = "calls = []\ndef full_hp(tier):\n    calls.append(1)\n    return len(calls)";
  const rules = SETS.dungeon.functions.slice(0, 1);
  const judge = () => judgeFunctions({ sandbox, source }, rules, "marking");
  expect(await judge()).toEqual(await judge());
});

test.each([
  ["def jump(tile, jumps)", /line 9. SyntaxError: expected ':'$/],
  ["def jump(tile,\u00a0jumps):", /line 9. SyntaxError: .*U\+00A0$/],
  ["def jump(num\ufffdro, jumps):", /line 9. SyntaxError: .*save it again as UTF-8/],
])("a file with %j is left to the teacher, with its line", async (line, why) => {
  const source = solutionOf("snakes", ["def jump(tile, jumps):", line]);
  const findings = await judgeFunctions({ sandbox, source }, SETS.snakes.functions, "marking");
  expect(findings.map(({ verdict }) => verdict)).toEqual(Array(7).fill("review"));
  expect(explainFunction(findings[0].reason, "en")).toMatch(why);
});

test("a disagreement gives the position that each answer leads to, with ours for what is unwritten", async () => {
  const source = "def landing(tile, roll, jumps, last):\n    return bounce(tile + roll, last)";
  const unwritten = SETS.snakes.functions
    .map(({ name }) => name)
    .filter((name) => name !== "landing");
  const turns = turnsOf("snakes", 1);
  const first = turns.find(({ step }) => step.events.length > 2);
  const ask = (turn) => disagreementOn(turn, SETS.snakes, { sandbox, source }, unwritten);
  expect(await ask(turns.find(({ step }) => step.events.length === 2))).toBeUndefined();
  const { name, ours, theirs } = await ask(first);
  const { player, from, to } = first.step.events[2];
  const tileIn = ({ players }) => players.nodes[player].item.position;
  expect([name, tileIn(ours), tileIn(theirs)]).toEqual(["landing", to, from]);
});
