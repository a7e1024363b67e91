import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { compareClass, fragmentsIn } from "../../../classroom/likeness/compare-class";
import { fingerprintOf } from "../../../classroom/likeness/fingerprint";
import { MAX_CODE_LENGTH, nodesOf } from "../../../classroom/likeness/tree";
import { typescriptTree } from "../../../classroom/likeness/typescript-tree";
import { MEMORY_ASSIGNMENT } from "../../../memory/marking/assignment";
import { fuzzOptions } from "../../support/fuzz";
import { FIXTURES, ROOT } from "../../support/paths";

const FOLDER = path.join(FIXTURES, "class/correct");
const ALL = readdirSync(FOLDER).map((name) => ({
  name,
  text: readFileSync(path.join(FOLDER, name), "utf8"),
}));
const SOLUTIONS = ALL.filter(({ name }) => name.endsWith(".ts"));
const OURS = readFileSync(path.join(ROOT, "main.ts"), "utf8");
const { solution } = MEMORY_ASSIGNMENT;

const sample = (name) => SOLUTIONS.find((one) => one.name === name).text;
const pairOf = (a, b, given = {}) =>
  compareClass({
    programs: [
      { name: "a", text: a },
      { name: "b", text: b },
    ],
    ...given,
  })[0];
const likeness = (a, b, given?) => pairOf(a, b, given)?.likeness;
const printOf = (text) => fingerprintOf(fragmentsIn(text));
const partsOf = (text) => text.split(/^(?=function|input\.|basic\.forever)/m);
const padded = (text, idle) =>
  text.replace(/^ +(basic\.\w+\([^`\n]*\)|\w+ \+?= [^[`\n]+)$/gm, `$&\n${idle}`);

function renamed(text) {
  const nodes = nodesOf(typescriptTree(text));
  const names = new Set(nodes.filter(({ kind }) => kind === "name").map(({ label }) => label));
  return text.replace(/"[^"]*"|\.\w+|\w+/g, (word) => (names.has(word) ? `été_${word}` : word));
}

const reworded = (text) =>
  text
    .replace(/"([^"\n]*)"/g, (all, inside) => (inside ? `"my ${inside}"` : all))
    .replace(/\b[2-9]\d*\b/g, (number) => `${Number(number) + 7}`)
    .replace(/IconNames\.\w+/g, "IconNames.Duck");

test("independent solutions are not listed, whole or half done, nor Python that does not convert", () => {
  expect(SOLUTIONS.length).toBeGreaterThan(20);
  const programs = [1, 0.75, 0.5, 0.25].flatMap((share) =>
    ALL.map(({ name, text }) => ({ name, text: text.slice(0, text.length * share) })),
  );
  expect(compareClass({ programs, solution }).filter(({ a, b }) => a !== b)).toEqual([]);
});

test.each([
  ["other names", renamed],
  ["other texts, numbers and icons", reworded],
  ["a pause after each statement", (text) => padded(text, "basic.pause(1)")],
  ["a counter that nothing reads", (text) => `let n0 = 0\n${padded(text, "n0 = n0 + 1")}`],
  ["calls of an empty function", (text) => `function n0() {}\n${padded(text, "n0()")}`],
  ["branches never taken", (text) => padded(text, "if (1 > 2) { led.plot(0, 0) }")],
  [
    "other comments, layout and spelling",
    (text) =>
      text
        .replace(/\{$/gm, "{ // it's mine\n /* really\n \"mine */")
        .replace(/"(\w*)"/g, "'$1'")
        .replace(/\+= 1$/gm, "++")
        .replace(/ == /g, "===")
        .replace(/^ +/gm, "\t")
        .replace(/\n/g, "\r\n"),
  ],
])("every solution is wholly like its copy with %s", (_, disguise) => {
  for (const { name, text } of SOLUTIONS) {
    expect(disguise(text)).not.toBe(text);
    expect([name, likeness(text, disguise(text))]).toEqual([name, 1]);
  }
});

const [ONE, TWO, THREE] = ["led.plot(x, y); x += 1", "f(y); g()", "y = x * 2; basic.showNumber(y)"];
test.each([
  [`if (x == 1) {${ONE}} else {${TWO}}`, `if (1 != x) {${TWO}} else {${ONE}}`],
  [`if (x < y && x) {${ONE}} else {${TWO}}`, `if (!x || x >= y) {${TWO}} else {${ONE}}`],
  [
    `if (x == "a") {${ONE}} else if (x == "b") {${TWO}} else {${THREE}}`,
    `if (x == 2) {${THREE}} else if (x == 0) {${ONE}} else if (x == 1) {${TWO}}`,
  ],
  [`if (x == 1) {${ONE}} else {${TWO}}`, `switch (x) { case 1: ${ONE}; break; default: ${TWO} }`],
  [`if (x == 1) {${ONE}}`, `const MENU = 1; if (x == MENU) { if (true) {${ONE}} }`],
  [`${ONE}; ${TWO}`, `${ONE}; x = x; y += 0; for (let i = 0; i < 3; i++) {} if (y) {} ${TWO}`],
  [`for (let i = 0; i <= 4; i++) f(i)`, `let k = 0; while (k < 5) { f(k); k = k + 1 }`],
])("%s has the fingerprint of %s", (one, other) => {
  const [a, b, c] = [one, other, THREE].map((body) => printOf(`function h(x, y) { ${body} }`));
  expect(a).toEqual(b);
  expect(a).not.toEqual(c);
});

test("a copy is found in any order, and among added code", () => {
  const copies = fc.constantFrom(...SOLUTIONS).chain(({ text }) => {
    const parts = partsOf(reworded(renamed(text)));
    return fc.tuple(fc.constant(text), fc.shuffledSubarray(parts, { minLength: parts.length }));
  });
  const property = fc.property(copies, ([text, parts]) => {
    const padding = "function f(x) { return x * 3 % 7 - led.brightness() }\n".repeat(40);
    expect(likeness(text, padding + parts.join("\n"))).toBeGreaterThan(0.8);
  });
  fc.assert(property, fuzzOptions(20));
});

test.each(["starter", "template"])(
  "a %s is left out, and a copy of the rest is still found",
  (as) => {
    const [starter, one, other] = ["handlers.ts", "fixed.ts", "polling.ts"].map(sample);
    const [a, b] = [one, other].map((text) => `${starter}\n${partsOf(text)[1]}`);
    const given = { [as]: starter };
    expect(likeness(a, b)).toBeGreaterThan(0.7);
    expect(likeness(a, b, given)).toBeUndefined();
    expect(likeness(starter, starter, given)).toBeUndefined();
    const copy = renamed(`${one}\n${starter}`);
    expect(likeness(`${starter}\n${one}`, copy, given)).toBeGreaterThan(0.9);
  },
);

const STOPWATCH = `
let start = 0
let running = false
input.onButtonPressed(Button.A, function () {
  start = input.runningTime()
  running = true
  basic.showIcon(IconNames.Yes)
})
input.onButtonPressed(Button.B, function () {
  if (running) {
    running = false
    basic.showNumber(Math.idiv(input.runningTime() - start, 1000))
  }
})
input.onGesture(Gesture.Shake, function () {
  let hand = randint(1, 3)
  if (hand == 1) basic.showIcon(IconNames.Square)
  else if (hand == 2) basic.showIcon(IconNames.SmallSquare)
  else basic.showIcon(IconNames.Scissors)
})`;

test("a copy that the whole class shares is listed, and short programs are not", () => {
  const all = (text) => compareClass({ programs: [..."abcde"].map((name) => ({ name, text })) });
  expect(all(sample("fixed.ts"))).toHaveLength(10);
  expect(all(STOPWATCH)).toEqual([]);
  expect(all("")).toEqual([]);
});

test("the lines that two programs share are told in each, but for what was added", () => {
  const text = sample("fixed.ts");
  const [inFirst, inSecond] = pairOf(text, `/* one\ntwo */\nbasic.pause(0)\n${text}`).lines;
  expect(inFirst.length).toBeGreaterThan(40);
  expect(inSecond).toEqual(inFirst.map((line) => line + 3));
});

test("the memory assignment holds the fingerprint of main.ts: if not, build again", () => {
  expect(solution).toEqual(printOf(OURS));
});

test("a disguised copy of our own solution is listed with it, even alone", () => {
  const programs = [{ name: "Ada", text: padded(reworded(renamed(OURS)), "basic.pause(0)") }];
  expect(compareClass({ programs, solution })).toMatchObject([
    { a: "Ada", b: "recre", likeness: 1, isSolution: true },
  ]);
});

test.each(["/*", "(", "(a=", "a+", "{", '"\\'])(
  "a huge run of %j costs the class nothing",
  (piece) => {
    const text = sample("fixed.ts");
    const huge = { name: "c", text: piece.repeat(MAX_CODE_LENGTH / 10) };
    const programs = [huge, { name: "a", text }, { name: "b", text }];
    expect(compareClass({ programs })).toMatchObject([{ a: "a", b: "b", likeness: 1 }]);
  },
);

test("brackets that the parser would read for years are given up", () => {
  expect(fragmentsIn(`x = ${"(a = ".repeat(50)}1${")".repeat(50)}`)).toEqual([]);
});
