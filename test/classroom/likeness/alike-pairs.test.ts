import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { alikePairs } from "../../../classroom/likeness/alike-pairs";
import { sharedLines } from "../../../classroom/likeness/shared-lines";
import { MAX_CODE_LENGTH, tokensOf } from "../../../classroom/likeness/tokens";
import { FIXTURES } from "../../support/paths";

const FOLDER = path.join(FIXTURES, "class/correct");
const SOLUTIONS = readdirSync(FOLDER)
  .filter((name) => name.endsWith(".ts"))
  .map((name) => ({ name, text: readFileSync(path.join(FOLDER, name), "utf8") }));
const solution = (name) => SOLUTIONS.find((one) => one.name === name).text;
const likeness = (a, b, template?) =>
  alikePairs(
    [
      { name: "a", text: a },
      { name: "b", text: b },
    ],
    template,
  )[0]?.likeness;
const partsOf = (text) => text.split(/^(?=function|input\.|basic\.forever)/m);

function renamed(text) {
  const names = new Set(
    tokensOf(text)
      .filter(({ isName }) => isName)
      .map((token) => token.text),
  );
  return text.replace(/"[^"]*"|\.\w+|\w+/g, (word) => (names.has(word) ? `été_${word}` : word));
}

test("independent solutions are not listed, whole or half done", () => {
  expect(SOLUTIONS.length).toBeGreaterThan(7);
  for (const share of [1, 0.5, 0.25]) {
    for (const { name, text } of SOLUTIONS) {
      const others = SOLUTIONS.filter((other) => other.name !== name);
      const listed = others.filter((other) =>
        likeness(text.slice(0, text.length * share), other.text),
      );
      expect([name, listed.map((other) => other.name)]).toEqual([name, []]);
    }
  }
});

test("names, comments, layout and quotes change nothing", () => {
  for (const { text } of SOLUTIONS) {
    const copy = renamed(text)
      .replace(/\{$/gm, "{ // it's mine\n /* really\n \"mine */")
      .replace(/"(\w*)"/g, "'$1'")
      .replace(/\+= 1$/gm, "++")
      .replace(/ == /g, "===")
      .replace(/^ +/gm, "\t")
      .replace(/\n/g, "\r\n");
    expect(likeness(text, copy)).toBeGreaterThanOrEqual(0.97);
  }
});

test("a copy is found in any order, and among added code", () => {
  const copies = fc.constantFrom(...SOLUTIONS).chain(({ text }) => {
    const parts = partsOf(renamed(text));
    return fc.tuple(fc.constant(text), fc.shuffledSubarray(parts, { minLength: parts.length }));
  });
  const property = fc.property(copies, ([text, parts]) => {
    const padding = "function f(x) { return x * 3 % 7 - led.brightness() }\n".repeat(40);
    expect(likeness(text, padding + parts.join("\n"))).toBeGreaterThan(0.75);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test("starter code is discounted, and a copy of what was added to it is still found", () => {
  const [starter, one, other] = ["handlers.ts", "fixed.ts", "polling.ts"].map(solution);
  const [a, b] = [one, other].map((text) => `${starter}\n${partsOf(text)[1]}`);
  expect(likeness(a, b)).toBeGreaterThan(0.7);
  expect(likeness(a, b, starter)).toBeUndefined();
  expect(likeness(starter, starter, starter)).toBeUndefined();
  expect(likeness(`${starter}\n${one}`, renamed(`${one}\n${starter}`), starter)).toBeGreaterThan(
    0.9,
  );
});

test("a copy that the whole class shares is listed, and tiny programs are not", () => {
  const all = (text) => [..."abcde"].map((name) => ({ name, text }));
  expect(alikePairs(all(solution("fixed.ts")))).toHaveLength(10);
  expect(alikePairs(all('basic.forever(function () { basic.showString("D") })'))).toEqual([]);
  expect(alikePairs(all(""))).toEqual([]);
});

test("the lines that two programs share are told in each", () => {
  const code = "if (a > 3 && b < 4) {\n  c = a * b + randint(1, 9)\n}";
  const [inFirst, inSecond] = sharedLines(code, `/* one\ntwo */\nled.plot(0, 0)\n${code}`);
  expect([[...inFirst], [...inSecond]]).toEqual([
    [0, 1],
    [3, 4],
  ]);
});

test.each(["/*", "A", " ", '"\\'])("a huge run of %j is read, as far as the limit", (piece) => {
  const texts = tokensOf(`first\n${piece.repeat(MAX_CODE_LENGTH)}*/\nlast`).map(({ text }) => text);
  expect([texts[0], texts.includes("last")]).toEqual(["first", false]);
});
