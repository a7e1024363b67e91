import {
  chooseFile,
  merge,
  moveFile,
  pick,
  rename,
  split,
} from "../../../classroom/hand-ins/edits";
import { settle } from "../../../classroom/hand-ins/settle";
import { classOf, named } from "../../support/hand-ins";

const sortingOf = async (...paths) =>
  JSON.parse(JSON.stringify((await classOf(named(...paths))).sorting));
const toMark = (sorting) =>
  Object.fromEntries(
    settle(sorting).handIns.map((one) => [one.student, one.problem?.code ?? one.files]),
  );

test("Teams' assignments are one question, and no other assignment is marked in its place", async () => {
  const [memory, dice] = ["S/Ada/Simon/Version 1/a.hex", "S/Ada/Dé/Version 2/a.hex"];
  const sorting = await sortingOf(memory, dice, "S/Bo/Dé/Version 1/b.hex");
  expect(settle(sorting).questions).toEqual([
    { code: "whichAssignment", handIns: ["Ada", "Bo"], choices: ["Dé", "Simon"] },
  ]);
  expect(toMark(sorting)).toEqual({ Ada: "whichAssignment", Bo: "whichAssignment" });
  expect(toMark(pick(sorting, "simon"))).toEqual({ Ada: [memory], Bo: "noProgram" });
  expect(pick(sorting, "Chess")).toBeUndefined();
});

test("programs that several students share are one question, which one may answer apart", async () => {
  const sorting = await sortingOf(
    ...["Ada/microbit-2026-01-05-Simon.mkcd", "Ada/microbit-2026-02-01-Dice.mkcd", "Ada/main.py"],
    ...["Bo/Simon.hex", "Bo/Simon.py", "Bo/Snake.hex", "Bo/Snake.py", "Cy.hex"],
  );
  expect(settle(sorting).questions).toMatchObject([
    { handIns: ["Ada", "Bo"], choices: ["Simon", "Dice", "Snake"] },
  ]);
  expect(toMark(pick(pick(sorting, "Bo/Snake"), "Simon"))).toEqual({
    Ada: ["Ada/main.py", "Ada/microbit-2026-01-05-Simon.mkcd"],
    Bo: ["Bo/Snake.hex", "Bo/Snake.py"],
    Cy: ["Cy.hex"],
  });
});

test("a group splits into its students, and so do numbered downloads", async () => {
  const sorting = await sortingOf("A/Ada.hex", "A/Ada.py", "A/Bo.hex", "Bo.hex", "Bo (1).hex");
  expect(Object.values(toMark(split(split(sorting, "Bo"), "A"))).sort()).toEqual([
    ["A/Ada.hex", "A/Ada.py"],
    ["A/Bo.hex"],
    ["Bo (1).hex"],
    ["Bo.hex"],
  ]);
});

test("a teacher chooses a version, moves a file, merges and renames", async () => {
  let sorting = await sortingOf("Ada/jeu.hex", "Ada/jeu (1).hex", "Bo.hex", "b.py", "Readme.md");
  sorting = chooseFile(sorting, "Ada/jeu.hex");
  sorting = moveFile(merge(sorting, "b", "Bo"), "Readme.md", "Bo");
  expect(toMark(rename(sorting, "Bo", "Ada"))).toEqual({
    Ada: ["Ada/jeu.hex"],
    "Ada (2)": ["Bo.hex", "b.py", "Readme.md"],
  });
  expect(toMark(moveFile(sorting, "Ada/jeu (1).hex", "Cy")).Cy).toEqual(["Ada/jeu (1).hex"]);
  expect(settle(moveFile(sorting, "b.py")).strays).toEqual(["b.py"]);
});
