import { markMemoryGame } from "../../../memory/marking/marker";
import { PLAYED, USUAL_RUBRIC } from "../../../memory/marking/rubric";
import { readClass, wrongVerdicts } from "../../../scripts/bench/marker-class";

// `scripts/bench.ts marker` marks the whole class. These were chosen for the branches of the marker
// that they reach. A faulty one also tests all that is sound in it.
const TELLING = `
  a-picks.py blinking.ts b3-compteur.py
  undefined-name grey-block shows-nothing crashes-at-start crashes-on-start no-list
  menu-a-forwards menu-a-dead no-difficulty no-hard default-hard
  easy-one b2-third-on-easy b2-short-hard-round b2-crash-on-hard
  five-seconds second-picture-short b2-one-pause-lost b4-one-short-picture
  easy-list-six hard-list-duck b2-no-diamond
  any-order reverse-order b2-last-pick-only b2-sad-face
  one-life over-unsaid over-goes-on b2-lives-refilled b2-hang-after-mistake
  easy-three-rounds hard-two-rounds hard-never-won b2-win-says-over
  score-stuck score-by-two score-for-mistakes b2-score-set no-bye bye-goes-on
`
  .trim()
  .split(/\s+/);
const ALL = readClass();
const CLASS = TELLING.map((name) => ALL.find((program) => program.name === name));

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
