import { markMemoryGame } from "../../../memory/marking/marker";
import { PLAYED, USUAL_RUBRIC } from "../../../memory/marking/rubric";
import { readClass, wrongVerdicts } from "../../../scripts/bench/marker-class";

// To save time, the benchmark alone marks the faults of batches 1, 3, 4 and 5, but for one that misled.
const isLeftOut = (name: string) => /^b[1345]-/.test(name) && name !== "b4-one-short-picture";
const CLASS = readClass().filter(({ name, breaks }) => breaks.length === 0 || !isLeftOut(name));

// What only a person can settle in each correct program. All its other played criteria must pass.
const FOR_REVIEW: Record<string, string[]> = {
  "blinking.ts": ["incorrect"],
  "b3-compteur.py": ["score"],
};

test.each(CLASS.map((program) => [program.name, program] as const))("%s", async (name, program) => {
  const { files, breaks } = program;
  // Turning a program into Blocks takes as long as playing it.
  const weights = Object.fromEntries(["compiles", ...PLAYED, ...breaks].map((id) => [id, 1]));
  const findings = await markMemoryGame(files, { ...USUAL_RUBRIC, weights });
  const withVerdict = (...verdicts: string[]) =>
    findings.filter(({ verdict }) => verdicts.includes(verdict)).map(({ id }) => id);

  expect(wrongVerdicts(program, findings).map(({ id, reason }) => ({ id, reason }))).toEqual([]);
  if (breaks.length === 0) expect(withVerdict("review", "blocked")).toEqual(FOR_REVIEW[name] ?? []);
  else expect(withVerdict("fail")).not.toEqual([]);
  for (const { blockedBy } of findings.filter(({ verdict }) => verdict === "blocked")) {
    expect(withVerdict("fail", "review", "blocked")).toContain(blockedBy);
  }
});

test("the class breaks every criterion that is played", () => {
  const alone = CLASS.filter(({ breaks }) => breaks.length === 1).flatMap(({ breaks }) => breaks);
  expect(PLAYED.filter((id) => !alone.includes(id))).toEqual([]);
});
