import { readFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { explainExerciseProblem } from "../../../exercises/format/problem-words";
import {
  blankExercise,
  draftOf,
  fileOfDraft,
  GAME_DRAFT_FORMAT,
} from "../../../exercises/games/draft";
import { pupilsCopy } from "../../../exercises/games/exercise";
import { parseGameExercise } from "../../../exercises/games/read";
import { writeGameExercise } from "../../../exercises/games/write";
import { fuzzOptions } from "../../support/fuzz";
import { FIXTURES } from "../../support/paths";

const fixture = (name) => readFileSync(path.join(FIXTURES, "exercises", name), "utf8");
const read = (text) => {
  const result = parseGameExercise(text);
  if (result.ok === false) throw new Error(explainExerciseProblem(result.error, "en"));
  return result.value;
};
const SEED = "seed: twenty characters or more";
const file = (check, seed = SEED, game = "train") =>
  `format: recre-exercise\nversion: 1\nkind: game\ngame: ${game}\ntitle: T\nbrief: B\n${seed}\nchecks:\n  - {id: a, ${check}}\n`;

test("a file of version 1 is read whole, names its checks, and is written back the same", () => {
  const exercise = read(fixture("game-1.yaml"));
  expect(exercise.checks.map(({ says }) => says.en)).toEqual([
    "Wins level 1",
    "Wins levels 1 and 2, at most 10% over par",
    "Wins level “Hidden siding”",
    "Wins 3 unseen games, with a mean of 1",
  ]);
  expect(read(writeGameExercise(exercise))).toEqual(exercise);
});

test("the pupils' copy holds neither the seed nor a level that is kept back", () => {
  const exercise = read(fixture("game-1.yaml"));
  const text = writeGameExercise(pupilsCopy(exercise));
  expect(text).not.toMatch(new RegExp(`${exercise.seed}|Hidden|recre-level`));
  expect(read(text).checks.map(({ id }) => id)).toEqual(["first", "thrifty", "any"]);
});

test.each([
  [file("games: 5, mean: 9", ""), /seed of 20 characters.*seed: [\da-f]{20}/],
  [file("games: 5, mean: 9", "seed: 1"), /^Line 7: Unseen games need a seed/],
  [file("games: 5"), /^Line 9: Say what these games must give/],
  [file("games: 101, wins: yes"), /from 1 to 100/],
  [file("games: 5, mean: 9, overPar: 5%"), /“overPar” is not allowed/],
  [file("games: 5, mean: 9, settings: {speed: 3}"), /“speed” is not allowed/],
  [file("games: 5, mean: 9, settings: {rules: soft}", SEED, "daleks"), /soft/],
  [file("games: 5, wins: yes", SEED, "daleks"), /“wins” is not allowed/],
  [file("levels: [21]"), /“21” is not a level. Give a number from 1 to 20/],
  [file("levels: [1], overPar: 1.5"), /must be a percentage/],
  [file("levels: [1], secret: yes"), /nothing to practise on/],
  [file('levels: ["recre-level version 1\\ngame: train\\n"]'), /^Line 9: This level/],
  [file("levels: [1]", SEED, "dungeon"), /“levels” is not allowed/],
  [file("levels: [1]", SEED, "snakes"), /“snakes” is not allowed/],
])("a wrong file is refused by its line: %#", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test("a draft of version 1 opens, and each new one has a seed of its own", () => {
  const draft = GAME_DRAFT_FORMAT.parse(fixture("game-draft-1.json"));
  expect(read(fileOfDraft(draft)).checks).toMatchObject([
    { levels: [expect.any(String)], overPar: 0, says: { fr: "Vite" } },
    { games: 20, mean: 150, settings: { rules: "scrap" }, isSecret: true },
  ]);
  expect(draftOf(read(file("levels: [1]", ""))).seed).toMatch(/^[\da-f]{20}$/);
  expect(blankExercise("train").seed).not.toBe(blankExercise("train").seed);
});

test("a damaged file is refused in words, or else is written back as it was read", () => {
  const text = fixture("game-1.yaml");
  const marks = fc.constantFrom("", " ", "\n", ":", "- ", "[", "{", "#", "%", "0", "9", "a", '"');
  fc.assert(
    fc.property(fc.nat(text.length), fc.nat(6), marks, (at, lost, mark) => {
      const parsed = parseGameExercise(text.slice(0, at) + mark + text.slice(at + lost));
      if (parsed.ok === true) expect(read(writeGameExercise(parsed.value))).toEqual(parsed.value);
      else expect(explainExerciseProblem(parsed.error, "fr")).not.toContain("undefined");
    }),
    fuzzOptions(40),
  );
});
