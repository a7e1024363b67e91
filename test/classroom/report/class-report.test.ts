import { inEachLanguage } from "../../../common/language";
import { parse } from "csv-parse/sync";
import { classJson } from "../../../desktop/src/views/marks/class-json";
import { marksLines } from "../../../desktop/src/views/marks/marks-lines";
import { spansOf, widthOf } from "../../../desktop/src/terminal/text";
import { parseOutOf, type MarkedClass } from "../../../classroom/marking/marked";
import { parseLeds } from "../../../microbit/watch/leds";
import { isClassCsv, makeClassCsv } from "../../../classroom/report/class-csv";
import { isClassReport, makeClassReport } from "../../../classroom/report/class-report";
import { storyOf } from "../../../classroom/report/film";
import { figuresOf, mostFailed, reviewCount } from "../../../classroom/report/summary";

const HOSTILE = '=1+1<img src=x onerror="alert(1)">';
const IDS = ["compiles", "menu", "score"];
const HEART = parseLeds(".#.#. ##### ##### .###. ..#..");

/** A bar of three LEDs comes in from the right and goes out on the left. */
const SCROLL = [4, 3, 2, 1, 0].map((x, i) => [3000 + 150 * i, (1 + 32 + 1024) << x] as const);
const REPLAY = {
  ...{ seed: 1, from: 0, duration: 4000 },
  frames: [[0, HEART], [2000, 1], [2010, 0], ...SCROLL, [3750, 0]] as const,
  actions: [{ at: 1900, type: "press", contact: "AB", hold: 100 }] as const,
};

function handIn(name, verdicts, more = {}) {
  const judgements = verdicts.split(" ").map((verdict, i) => {
    const reason = inEachLanguage((lang) => `${lang}: it showed ${HOSTILE}`);
    return { id: IDS[i], verdict, reason, replay: verdict === "fail" ? REPLAY : undefined };
  });
  const code = { text: `basic.showString('${HOSTILE}')`, isConverted: false };
  return { name, student: name, files: [`${name}.hex`], setAside: [], judgements, code, ...more };
}

const CLASS: MarkedClass = {
  outOf: 10,
  criteria: IDS.map((id, i) => ({
    id,
    weight: i === 0 ? 2 : 1,
    title: inEachLanguage(() => `The ${id}`),
  })),
  handIns: [
    handIn("Zoé", "pass fail review"),
    handIn(HOSTILE, "fail blocked blocked", { setAside: [HOSTILE], comment: HOSTILE }),
    handIn("Bob", "pass fail review", { rulings: { score: "pass" }, comment: "Bien;\nvu" }),
  ],
  similar: [{ a: "Zoé", b: HOSTILE, likeness: 0.57 }],
  strays: [HOSTILE],
};

test("the CSV file shows what awaits review apart, and follows the teacher's rulings", () => {
  const csv = makeClassCsv(CLASS, "fr");
  const [header, zoe, hostile, bob] = parse(csv, { delimiter: ";", bom: true });
  expect(header.slice(0, 8)).toEqual([
    "Élève",
    "Note",
    "Sur",
    "À revoir",
    "Bloqué",
    ...IDS.map((id) => `The ${id}`),
  ]);
  expect(zoe.slice(0, 8)).toEqual(["Zoé", "5", "10", "2,5", "0", "réussi", "échoué", "à revoir"]);
  expect(hostile.slice(0, 5)).toEqual([`'${HOSTILE}`, "0", "10", "0", "5"]);
  expect(hostile[8]).toBe("Zoé (57 %)");
  expect(bob).toEqual([
    "Bob",
    "7,5",
    "10",
    "0",
    "0",
    "réussi",
    "échoué",
    "réussi",
    "",
    "",
    "Bien; vu",
    "Bob",
  ]);
  expect([isClassCsv(csv.slice(1)), isClassCsv("Élève;Classe")]).toEqual([true, false]);
});

test("a program that could not be played is listed with its reason wherever the class is shown", () => {
  const why = "It is MicroPython.";
  const judgements = IDS.map((id, i) => {
    return i === 0
      ? { id, verdict: "fail", reason: inEachLanguage(() => why) }
      : { id, verdict: "blocked", reason: inEachLanguage(() => ""), blockedBy: IDS[0] };
  });
  const views = (some) => {
    const marked = {
      ...CLASS,
      handIns: [...CLASS.handIns, handIn("Mu", "", { judgements: some })],
    };
    const [overview] = makeClassReport(marked, "en").split("<article");
    return [JSON.stringify(marksLines(marked, "en", 80)), makeClassCsv(marked, "en"), overview];
  };
  for (const view of views(judgements)) expect(view).toContain(why);
  const mostlyPlayed = judgements.with(2, {
    id: IDS[2],
    verdict: "pass",
    reason: inEachLanguage(() => ""),
  });
  for (const view of views(mostlyPlayed)) expect(view).not.toContain(why);
});

test("the class's figures count the verdicts that stand, and take no unmarked hand-in for a zero", () => {
  const unmarked = handIn("Tom", "review review review", {
    trouble: inEachLanguage(() => "damaged"),
  });
  const withTom = { ...CLASS, handIns: [...CLASS.handIns, unmarked] };
  expect(figuresOf(withTom, "en")).toEqual([
    "4 hand-ins, of which 1 not marked",
    "Mean: 4.17 / 10",
    "Median: 5 / 10",
  ]);
  expect(makeClassCsv(withTom, "en")).toContain("\r\nTom,,10,10,0,");
  const ruled = (rulings) => classJson({ ...CLASS, handIns: [{ ...unmarked, rulings }] }, "en");
  expect(ruled({ menu: "fail" })).toMatchObject({ submissions: [{ mark: undefined }] });
  expect(ruled({ compiles: "pass", menu: "fail", score: "fail" })).toMatchObject({
    submissions: [{ mark: 5 }],
  });
  expect(reviewCount(withTom)).toBe(1);
  expect(mostFailed(CLASS).map(({ id, count }) => [id, count])).toEqual([
    ["menu", 2],
    ["compiles", 1],
  ]);
});

test("the report keeps users' text as text, and names no classmate on a student's page", () => {
  const report = makeClassReport(CLASS, "en");
  expect(report).not.toMatch(/<img|<script|https?:/);
  expect(isClassReport(report)).toBe(true);
  const [overview, ...pages] = report.split("<article");
  expect(overview).toContain("57%");
  expect(pages).toHaveLength(3);
  expect(pages[0]).toContain("5 / 10");
  expect(pages[0]).toContain("2.5 pt to review");
  expect(pages[1]).not.toContain("Zoé");
  expect(pages[2]).toContain("Decided by the teacher. The marker said “review”.");
  expect(new Set(report.match(/@keyframes marks-[\w-]+/g)).size).toBe(3 * 3 + 1);
});

test("a replay's strip leaves out flickers, and joins the frames of a scrolling text", () => {
  expect(storyOf(REPLAY)).toMatchObject([
    { at: 0, duration: 2000, columns: [6, 15, 30, 15, 6] },
    { at: 1900, contact: "AB" },
    { at: 3000, duration: 1000, columns: [7, 0, 0, 0, 0] },
  ]);
});

test.each(["en", "fr"] as const)("the terminal's table and sheet fit 80 columns in %s", (lang) => {
  const one = { ...CLASS, handIns: CLASS.handIns.slice(0, 1) };
  const [table, sheet] = [CLASS, one].map((marked) => marksLines(marked, lang, 80));
  const textOf = (lines) =>
    lines
      .map((line) =>
        spansOf(line)
          .map(({ text }) => text)
          .join(""),
      )
      .join("\n");
  expect(Math.max(...[...table, ...sheet].map(widthOf))).toBeLessThanOrEqual(80);
  expect(textOf(table)).toMatch(/^Zoé +5 +2[.,]5 +The menu$/m);
  expect(textOf(sheet)).toMatch(
    new RegExp(`^(fail|échoué) +menu ?: The menu\\n +${lang}: it showed`, "m"),
  );
});

test("the JSON has the promised fields", () => {
  expect(classJson(CLASS, "fr")).toMatchObject({
    submissions: [
      {
        name: "Zoé",
        mark: 5,
        outOf: 10,
        review: 2.5,
        criteria: [{ id: "compiles", verdict: "pass", reason: `fr: it showed ${HOSTILE}` }, {}, {}],
      },
      {},
      {},
    ],
    similar: [{ a: "Zoé", b: HOSTILE, likeness: 0.57 }],
  });
});

test("marks can be out of a number with a point or a comma", () => {
  const typed = ["100", " 12,5", "7.5", "0", "-5", "1e3", "", "1001", "1,000"];
  expect(typed.map(parseOutOf)).toEqual([100, 12.5, 7.5, ...Array(6).fill(undefined)]);
});

test("of very many pairs, the table and the report show the first and count the rest", () => {
  const marked = { ...CLASS, similar: Array(501).fill(CLASS.similar[0]) };
  const [table, report] = [
    JSON.stringify(marksLines(marked, "en", 80)),
    makeClassReport(marked, "en"),
  ];
  expect([table.split("57%").length - 1, report.split("<b>57%").length - 1]).toEqual([20, 500]);
  expect(table).toContain("and 481 more");
  expect(report).toContain("and 1 more");
});
