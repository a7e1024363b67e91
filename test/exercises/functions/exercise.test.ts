import { assignmentIn } from "../../../exercises/assignments";
import { writeFunctions } from "../../../exercises/functions/exercise";
import { SETS } from "../../../exercises/functions/sets";
import { SHIPPED_PYTHON } from "../../../exercises/shipped";

const read = (text) => assignmentIn(text, { name: "mine", text });
const SNAKES = SHIPPED_PYTHON["write-snakes"];

test.each(Object.keys(SETS))("write-%s marks every function, and can be written out", (game) => {
  const { asked } = read(SHIPPED_PYTHON[`write-${game}`]).value;
  expect(asked.checks.map(({ id }) => id)).toEqual(SETS[game].functions.map(({ name }) => name));
  expect(read(writeFunctions(asked)).value.asked).toEqual(asked);
});

test("a dropped function is not marked, and the handout and the starter say so", () => {
  const text = SNAKES.replace(/.*id: bounce.*\n/, "").replace("jump, points: 2", "jump, points: 7");
  const mine = read(text).value;
  expect(mine.rubric.weights).not.toHaveProperty("bounce");
  expect(mine.rubric.weights.jump).toBe(7);
  expect(mine.briefIn("en")).toContain("jump(tile, jumps) [7 points]");
  expect(mine.briefIn("fr")).toContain("bounce(total, last) [non notée]");
  expect(mine.starterIn("en")).toMatch(/def bounce.*\n.*\n.*\n {4}pass {2}# Not marked/);
});

test.each([
  ["id: bounce", "id: bonce", { code: "unknownName", name: "bonce" }],
  ["id: bounce", "id: jump", { code: "sameId" }],
  ["game: snakes", "game: chess", { code: "unknownName", name: "chess", line: 4 }],
  ["kind: functions", "kind: fonctions", { code: "unknownName", line: 3 }],
  ["points: 3", "secret: yes", { code: "unknownName", name: "secret" }],
])("%s as %s is refused", (old, text, error) => {
  expect(read(SNAKES.replace(old, text))).toMatchObject({ error });
});

test("a title cannot put code in the starter", () => {
  const text = SNAKES.replace("en: Write snakes and ladders", 'en: "Mine\\nimport os"');
  expect(read(text).value.starterIn("en")).toMatch(/^# Mine import os\n/);
});
