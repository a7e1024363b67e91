import { marksLines } from "../../../../desktop/src/views/marks/marks-lines";
import { plainText } from "../../../support/text";

const reason = { en: "…", fr: "…" };
const handIn = (student, ...verdicts) => ({
  ...{ name: student, student, files: [], setAside: [] },
  judgements: verdicts.map((verdict, i) => ({ id: `id${i}`, verdict, reason })),
});
const CLASS = {
  outOf: 20,
  criteria: [
    { id: "id0", weight: 1, title: { en: "It starts", fr: "Il démarre, puis montre son menu" } },
    { id: "id1", weight: 1, title: { en: "It stops", fr: "Il s'arrête" } },
  ],
  handIns: [handIn("Ada", "fail", "fail"), handIn("Bo", "pass", "review")],
  similar: [],
  strays: [],
};

test("the table gives each failed criterion a line, by its title in the language of the call", () => {
  const lines = marksLines(CLASS, "fr", 64).map((line) => plainText(line).trimEnd());
  expect(lines.slice(0, 5)).toEqual([
    "Élève  Note / 20  À revoir  Bloqué  Échoué",
    "Ada            0                    Il démarre, puis montre",
    "                                      son menu",
    "                                    Il s'arrête",
    "Bo            10        10",
  ]);
  expect(lines.join("\n")).not.toMatch(/id\d/);
});
