import { readFileSync } from "node:fs";
import fc from "fast-check";
import { LANGUAGES } from "../../../common/language";
import { parseMemoryRubric, USUAL_RUBRIC, WEIGHTS } from "../../../memory/marking/rubric";
import { markOf } from "../../../classroom/mark";
import { MAX_RUBRIC_LENGTH } from "../../../classroom/rubric";
import { explainRubricProblem } from "../../../classroom/rubric-words";
import { VERDICTS } from "../../../classroom/verdict";
import { fuzzOptions } from "../../support/fuzz";

const HEADER = "format: recre-rubric\nversion: 1\n";
const SAMPLE = readFileSync("test/fixtures/rubric-1/rubric.yaml", "utf8");

function parsed(text: string) {
  const result = parseMemoryRubric(text);
  if (!result.ok) throw new Error(explainRubricProblem(result.error, "en"));
  return result.value;
}

describe("a rubric", () => {
  test("with nothing but its header is the usual one", () => {
    expect(parsed(HEADER)).toEqual(USUAL_RUBRIC);
    expect(parsed(`${HEADER}weights:\nbrief:\n  easy:\n`)).toEqual(USUAL_RUBRIC);
  });

  test("of version 1 opens whole", () => {
    const weights: Record<string, number> = { ...WEIGHTS, blocks: 1, order: 2, score: 0.5 };
    delete weights.python;
    const pictures = ["Heart", "Duck", "House", "Square"];
    expect(parsed(SAMPLE)).toEqual({
      outOf: 20,
      weights,
      brief: {
        easy: { shown: 2, rounds: 3, pictures },
        hard: { shown: 4, rounds: 3, pictures: [...pictures, "Ghost", "Umbrella"] },
        seconds: 3,
        mistakes: 3,
        messages: { incorrect: "Faux", gameOver: "Perdu", win: "Bravo!", exit: "Salut" },
      },
    });
  });

  test.each([
    ["Windows line ends", SAMPLE.replaceAll("\n", "\r\n")],
    ["a byte order mark", `\ufeff${SAMPLE}`],
    ["no-break spaces", SAMPLE.replaceAll(": ", "\u00a0:\u00a0")],
    ["a decimal comma", SAMPLE.replace("0.5", "0,5")],
    ["icons as the editor names them", SAMPLE.replace("Ghost", "ghost")],
  ])("reads the same with %s", (_, text) => {
    expect(parsed(text)).toEqual(parsed(SAMPLE));
  });

  test("may be JSON", () => {
    const json = JSON.stringify({ format: "recre-rubric", version: 1, outOf: 100 }, null, "\t");
    expect(parsed(json)).toEqual({ ...USUAL_RUBRIC, outOf: 100 });
  });

  const bad = (field: string) => ({ code: "badValue", field });
  test.each([
    ["", { code: "notARubric" }],
    ["name,mark\nAda,12: [", { code: "notARubric" }],
    ["format: recre-rubric\nversion: 2", { code: "newer", version: 2 }],
    ["format: recre-rubric", bad("version")],
    [HEADER + "#".repeat(MAX_RUBRIC_LENGTH), { code: "tooLong" }],
    [`${HEADER}weights:\n  menu: 1\n  menu: 2`, { code: "repeated", line: 5 }],
    [`${HEADER}weights:\n\tmenu: 1`, { code: "tab", line: 4 }],
    [`${HEADER}outOf:10\ndrop: []`, { code: "syntax", line: 3 }],
    [`${HEADER}weights:\n  menus: 1`, { code: "unknownField", field: "weights.menus" }],
    [`${HEADER}weights:\nmenu: 1`, { code: "unknownField", field: "menu" }],
    [`${HEADER}weights:\n  menu: -1`, bad("weights.menu")],
    [`${HEADER}weights:\n  menu:`, bad("weights.menu")],
    [`${HEADER}outOf: .nan`, bad("outOf")],
    [`${HEADER}drop: [pyhton]`, bad("drop")],
    [`${HEADER}drop: [${Object.keys(WEIGHTS)}]`, { code: "nothingToMark" }],
    [`${HEADER}brief: {easy: {rounds: 1.5}}`, bad("brief.easy.rounds")],
    [`${HEADER}brief: {easy: {pictures: [Heart, Duck, Unicorn]}}`, bad("brief.easy.pictures")],
    [`${HEADER}brief: {easy: {pictures: [Heart, Duck, heart]}}`, bad("brief.easy.pictures")],
    [`${HEADER}brief: {easy: {pictures: [Heart, Duck, "No"]}}`, bad("brief.easy.pictures")],
    [`${HEADER}brief: {messages: {win: Gagné}}`, bad("brief.messages.win")],
    [`${HEADER}brief: {messages: {win: Correct}}`, bad("brief.messages")],
  ])("is refused with its cause: %#", (text, error) => {
    expect(parseMemoryRubric(text)).toMatchObject({ ok: false, error });
  });

  test("once damaged, is either usable or refused in a sentence", () => {
    const piece = fc.oneof(
      fc.string({ maxLength: 6 }),
      fc.constantFrom(
        "\n",
        "\t",
        ": ",
        "[",
        "{",
        "*a",
        "&a ",
        "!",
        "---\n",
        "__proto__: ",
        "1e999",
      ),
    );
    const edit = fc.tuple(fc.nat(SAMPLE.length), fc.nat(20), piece);
    fc.assert(
      fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
        const text = edits.reduce(
          (before, [at, cut, put]) => before.slice(0, at) + put + before.slice(at + cut),
          SAMPLE,
        );
        const result = parseMemoryRubric(text);
        if (result.ok) {
          const all = Object.keys(result.value.weights).map((id) => ({
            id,
            verdict: "pass" as const,
          }));
          expect(markOf(all, result.value).mark).toBeCloseTo(result.value.outOf, 1);
        } else {
          for (const lang of LANGUAGES)
            expect(explainRubricProblem(result.error, lang)).toMatch(/\.$/);
        }
      }),
      fuzzOptions(300),
    );
  });
});

describe("a mark", () => {
  const rubric = { outOf: 20, weights: { a: 4, b: 3, c: 2, d: 1 } };
  const findings = VERDICTS.map((verdict, index) => ({ id: "abcd".charAt(index), verdict }));

  test("keeps what awaits review and what is blocked apart from what is lost", () => {
    expect(markOf(findings, rubric)).toEqual({
      mark: 8,
      outOf: 20,
      lost: 6,
      review: 4,
      blocked: 2,
    });
  });

  test("can be out of another total, to two decimals", () => {
    expect(markOf(findings, { outOf: 10, weights: { a: 1, b: 2 } })).toMatchObject({
      mark: 3.33,
      lost: 6.67,
      review: 0,
    });
  });

  test("of the usual rubric counts in whole points", () => {
    expect(markOf([{ id: "menu", verdict: "pass" }], USUAL_RUBRIC).mark).toBe(1);
  });
});
