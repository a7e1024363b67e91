import { readFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { describe as describeSeen } from "../../../classroom/seen";
import { explainExerciseProblem } from "../../../exercises/format/problem-words";
import { parseExercise } from "../../../exercises/format/read";
import { writeExercise } from "../../../exercises/format/write";
import { SHIPPED } from "../../../exercises/shipped";
import { ARROWS, ICONS } from "../../../microbit/board/icons";
import { fuzzOptions } from "../../support/fuzz";
import { FIXTURES } from "../../support/paths";
import { problemOf, valueOf } from "../../support/rules";

const SAMPLE = readFileSync(path.join(FIXTURES, "exercises/lives-v1.yaml"), "utf8");
const HEAD =
  "format: recre-exercise\nversion: 1\ntitle: T\nbrief: B\nchecks:\n  - id: one\n    says: S\n";

/** An exercise whose steps start on line 9. */
const withSteps = (...steps) =>
  `${HEAD}    steps:\n${steps.map((step) => `      - ${step}\n`).join("")}`;
const stepOf = (step) => valueOf(parseExercise(withSteps(step))).checks[0].steps[0];
const HEART = { type: "drawing", leds: 0b00100_01110_11111_11111_01010 };

test("the sample of version 1 opens whole", () => {
  expect(valueOf(parseExercise(SAMPLE))).toMatchObject({
    title: { en: "Lives", fr: "Lives" },
    brief: { fr: expect.stringContaining("3 vies") },
    starter: "let lives = 3\n",
    outOf: 10,
    checks: [
      {
        id: "loses",
        points: 2,
        steps: [{ actions: [{ contact: "B" }] }, { wants: [{ min: 2 }] }, {}, {}],
      },
      {
        isSecret: true,
        steps: [{}, { within: 2000 }, { type: "never", output: { type: "plays" }, watch: 3000 }],
      },
      { chance: { tries: [{}, { wants: [{ min: 1, max: 3 }] }], gives: { type: "equally" } } },
      { asks: "blocks", points: 1 },
    ],
  });
});

test.each([
  ["2", { type: "number", min: 2, max: 2 }],
  ["-1,5", { type: "number", min: -1.5, max: -1.5 }],
  ["–3", { type: "number", min: -3, max: -3 }],
  ["1 à 6", { type: "number", min: 1, max: 6 }],
  ["« GO »", { type: "text", text: "GO" }],
  ["{text: no}", { type: "text", text: "no" }],
  ["{text: “no”}", { type: "text", text: "no" }],
  ["‘GO’ # A comment.", { type: "text", text: "GO" }],
  ["“…#. ….. ….. ….. …..”", { type: "drawing", leds: 0b01000 }],
  ["No", { type: "icon", name: "No" }],
  ["SmallHeart", { type: "icon", name: "SmallHeart" }],
  ["Image.HEART_SMALL", { type: "icon", name: "SmallHeart" }],
  ["petit coeur", { type: "icon", name: "SmallHeart" }],
  ["ARROW_NW", { type: "icon", name: "NorthWest" }],
  ["rien", { type: "nothing" }],
  ['".#.#. ##### ##### .###. ..#.."', HEART],
  ['[".#.#.", "#####", "#####", ".###.", "..#.."]', HEART],
  ["09090:99999:99999:09990:00900", HEART],
  [
    `|\n${". # . # .\n# # # # #\n# # # # #\n. # # # .\n. . # . .".replace(/^/gm, " ".repeat(10))}`,
    HEART,
  ],
])("shows: %s", (given, want) => {
  expect(stepOf(`shows: ${given}`).wants).toEqual([want]);
});

test.each(["en", "fr"])("every icon is read by the name that a reason gives it, in %s", (lang) => {
  const shapes = { ...ICONS, ...ARROWS };
  for (const name of Object.keys(shapes)) {
    const [want] = stepOf(`shows: ${describeSeen([{ type: "icon", name }], lang)}`).wants;
    expect(shapes[want.name]).toBe(shapes[name]);
  }
});

test.each([
  ["0,7 à 1,5 s", { min: 700, max: 1500 }],
  ["500 ms to 2 s", { min: 500, max: 2000 }],
  ["2 s", { min: 1500, max: 2500 }],
  ["at most 2 seconds", { min: 0, max: 2000 }],
])("lasts: %s", (given, lasts) => {
  expect(stepOf(`shows: 1\n        lasts: ${given}`).lasts).toEqual(lasts);
});

test.each([
  [withSteps("a", "jump"), 10, /“jump”: This is not a command/],
  [withSteps("a", "show: 2"), 10, /A step is a command/],
  [withSteps("light 300", "shows: 1"), 9, /from 0 to 255/],
  [withSteps("shows: .#.#. ##### ##### .###. ..#.."), 9, /five rows .* in quotes/],
  [withSteps("shows: ##### ##### ##### ##### #####"), 9, /five rows .* in quotes/],
  [withSteps("shows: 6 to 1"), 9, /smaller number first/],
  [withSteps("shows: 1-6"), 9, /1 to 6/],
  [withSteps("a", "shows: [1,5, 2,5]"), 10, /decimals with a point/],
  [withSteps("shows: [1,5 ; 2,5]"), 9, /decimals with a point/],
  [withSteps("shows: “.#.#. ##### ##### .###. ..#..”"), 9, /straight quotes/],
  [withSteps("shows: GO #1"), 9, /straight quotes/],
  [withSteps("shows: 1").replace("brief: B", "brief: Draw a # sign"), 4, /would be left out/],
  [withSteps("&again {repeat: 1, steps: [*again]}"), 9, /at most 500 steps/],
  [withSteps("shows: ❤"), 9, /no icon's name/],
  [withSteps("shows: 1\n        within: 2"), 10, /with its unit/],
  [withSteps("shows: 1\n        during: 2 s"), 10, /“during” is not allowed/],
  [withSteps("shows: 1\n        shows: 2"), 10, /already given/],
  [withSteps("{shows: 1, after: 3 s, within: 2 s}"), 9, /nothing could pass/],
  [withSteps("a", "b"), 8, /expects nothing/],
  [withSteps("{repeat: 400, steps: [a, shows: 1]}"), 9, /at most 500 steps/],
  [withSteps("shows: 1") + "  - id: one\n    asks: blocks\n", 10, /Two checks/],
  [withSteps("shows: 1").replace("says: S", "says: A: yes"), 7, /holds a colon in quotes/],
  [withSteps("shows: 1").replace("    says", "\tsays"), 7, /tab/],
  [withSteps("shows: 1").replace("    says: S\n", ""), 6, /“says:” is missing/],
  [`${HEAD}    tries: [a, shows: a picture]\n    gives: all\n`, 9, /must list/],
  [`${HEAD}    asks: a poem\n`, 8, /blocks, readme, python/],
])("a bad file is refused by its line: %#", (text, line, cause) => {
  const problem = problemOf(parseExercise(text));
  expect(explainExerciseProblem(problem, "en")).toMatch(cause);
  expect(explainExerciseProblem(problem, "fr")).toMatch(`Ligne ${line} : `);
});

test.each([
  ["hello", "notAnExercise"],
  [SAMPLE.replace("version: 1", "version: 2"), "newer"],
  [SAMPLE + "#".repeat(50_000), "tooLong"],
])("another kind of file is named for what it is: %#", (text, code) => {
  expect(problemOf(parseExercise(text)).code).toBe(code);
});

test("Windows line ends and no-break spaces change nothing", () => {
  const saved = SAMPLE.replaceAll("\n", "\r\n").replaceAll(": ", ":\u00a0");
  expect(parseExercise(saved)).toEqual(parseExercise(SAMPLE));
});

test.each(Object.entries(SHIPPED))(
  "%s is written as it is read, and is in both languages",
  (_, text) => {
    const exercise = valueOf(parseExercise(text));
    expect(valueOf(parseExercise(writeExercise(exercise)))).toEqual(exercise);
    const words = [exercise.title, exercise.brief, ...exercise.checks.map(({ says }) => says)];
    expect(words.filter(({ en, fr }) => en === fr)).toEqual([]);
  },
);

test("a damaged file is refused, or else is written back as it was read", () => {
  const texts = fc.constantFrom(SAMPLE, ...Object.values(SHIPPED));
  const marks = fc.constantFrom("", " ", "\n", ":", "- ", "[", "{", "#", "*", "0", "9", "a", '"');
  fc.assert(
    fc.property(texts, fc.nat(), fc.nat(6), marks, (text, place, lost, mark) => {
      const at = place % text.length;
      const read = parseExercise(text.slice(0, at) + mark + text.slice(at + lost));
      if (read.ok) expect(parseExercise(writeExercise(read.value))).toEqual(read);
      else expect(explainExerciseProblem(read.error, "fr")).not.toContain("undefined");
    }),
    fuzzOptions(200),
  );
});
