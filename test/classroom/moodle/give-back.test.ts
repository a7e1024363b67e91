import { inEachLanguage } from "../../../common/language";
import fc from "fast-check";
import { parse } from "csv-parse/sync";
import { strFromU8, unzipSync } from "fflate";
import { giveBack, isFeedbackZip } from "../../../classroom/moodle/give-back";
import { readWorksheet } from "../../../classroom/moodle/worksheet";
import { decodeText } from "../../../common/text";
import { fuzzOptions } from "../../support/fuzz";
import { valueOf } from "../../support/rules";

const text = inEachLanguage(() => "…");
const handIn = (student, id, verdicts, more = {}) => ({
  ...{ name: student, student, files: [], setAside: [], moodle: id && { name: student, id } },
  judgements: verdicts.map((verdict, i) => ({ id: `c${i}`, verdict, reason: text })),
  ...more,
});
const CLASS = {
  outOf: 20,
  criteria: [1, 3].map((weight, i) => ({ id: `c${i}`, weight, title: text })),
  handIns: [
    handIn("Zoé Roy", "7", ["pass", "review"], { comment: "=Bien <3" }),
    handIn("Tom Fay", "8", ["review", "review"], { trouble: text, rulings: { c0: "pass" } }),
    handIn("Groupe A", "9", ["pass", "pass"]),
    handIn("NOOR Bo", undefined, ["fail", "pass"]),
  ],
  similar: [{ a: "Zoé Roy", b: "NOOR Bo", likeness: 1 }],
  strays: [],
};
const HEADERS = {
  en: "Identifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback comments",
  fr: 'Identifiant,"Nom complet",Note,"Note maximale","Dernière modification (note)","Feedback par commentaires"',
};
const sheetIn = (lang, word, max) =>
  [
    `\ufeff${HEADERS[lang]}`,
    ...["Zoé Roy", "Tom Fay", "Ivy Lin", "Bo Noor"].map(
      (name, i) => `"${word}${7 + i}",${name},1,"${max}",-,"old, kept"`,
    ),
  ].join("\r\n");
const back = (csv) => giveBack(valueOf(readWorksheet(csv)), CLASS, "en");

test.each([
  ["en", "Participant ", "10.00", ["2.5", "7.5"]],
  ["fr", "Participant", "10,00", ["2,5", "7,5"]],
])(
  "a worksheet in %s gets marks out of its maximum, and nothing else changes",
  (lang, word, max, marks) => {
    const given = sheetIn(lang, word, max);
    const expected = parse(given, { bom: true });
    [expected[1][2], expected[4][2]] = marks;
    expected[1][5] = "'=Bien &lt;3";
    const { worksheet, students } = back(given);
    expect(parse(worksheet, { bom: true })).toEqual(expected);
    // The group's number is also Ivy's.
    expect(students).toEqual({
      ...{ onlyInWorksheet: ["Ivy Lin"], onlyInClass: ["Groupe A"] },
      ...{ notMarked: ["Tom Fay"], toReview: ["Zoé Roy"] },
    });
  },
);

test("each student's sheet is in their own folder, and names no other", () => {
  const { feedback } = back(sheetIn("en", "Participant ", "20"));
  const sheets = Object.entries(unzipSync(feedback));
  expect(sheets.map(([path]) => path)).toEqual(
    ["Zoé Roy_7", "Tom Fay_8", "Bo Noor_10"].map(
      (who) => `${who}_assignsubmission_file/feedback.html`,
    ),
  );
  expect(strFromU8(sheets[0][1])).toContain("Zoé Roy");
  expect(strFromU8(sheets[0][1])).not.toMatch(/Tom|NOOR/);
  expect(isFeedbackZip(decodeText(feedback))).toBe(true);
  expect(isFeedbackZip("PK Ada_1_assignsubmission_file/microbit-jeu.hex")).toBe(false);
});

test("a group's mark goes to its members, in a worksheet saved again with semicolons and mixed line ends", () => {
  const csv =
    "Identifier;Full name;Group;Grade;Last modified (grade)\r\nParticipant 1;Ada;Groupe A;;-\n;;;;\n";
  expect(back(csv).worksheet).toContain("Participant 1;Ada;Groupe A;20;-");
});

test.each([
  ["Student,Mark\nAda,3", "notAWorksheet"],
  [`${HEADERS.en},Scale`, "notPoints"],
  [`${HEADERS.en}\nAda,Ada,,20,-,`, "badRow"],
])("%j is refused", (csv, code) => expect(readWorksheet(csv)).toMatchObject({ error: { code } }));

test("a wrong row is told by its number in a spreadsheet, empty rows included", () => {
  const csv = `${HEADERS.en}\n\n,,,,,\nAda,Ada,,20,-,`;
  expect(readWorksheet(csv)).toMatchObject({ error: { code: "badRow", row: 4 } });
});

test("a damaged worksheet is refused, or comes back with its own lines and marks in range", () => {
  const sample = sheetIn("fr", "Participant", "10,00");
  const piece = fc.constantFrom("", '"', ",", ";", "\t", "\n", "\r", "9", "-", "e999", " ", "é");
  const edits = fc.array(fc.tuple(fc.nat(sample.length), fc.nat(4), piece), { maxLength: 3 });
  const property = fc.property(edits, (some) => {
    const read = readWorksheet(
      some.reduce((csv, [at, cut, put]) => csv.slice(0, at) + put + csv.slice(at + cut), sample),
    );
    if (!("value" in read)) return;
    const filled = valueOf(readWorksheet(giveBack(read.value, CLASS, "en").worksheet));
    const whoIn = ({ participants }) => participants.map(({ id, name }) => [id, name]);
    expect(whoIn(filled)).toEqual(whoIn(read.value));
    filled.participants.forEach(({ cells, maximum = CLASS.outOf }, i) => {
      if (cells[2] === read.value.participants[i].cells[2]) return;
      expect(Number(cells[2].replace(",", "."))).toBeLessThanOrEqual(maximum + 0.005);
    });
  });
  fc.assert(property, fuzzOptions(100));
});
