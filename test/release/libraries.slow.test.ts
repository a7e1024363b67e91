// The libraries of release 1.0 against today's built ones: the compiler holds each export's recorded
// declaration against the one that the package now gives.

import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { scratch } from "../support/command";

const ROOT = path.join(__dirname, "../..");
const readJson = (file) => JSON.parse(readFileSync(path.join(ROOT, file), "utf8"));
const { entries, types } = readJson("test/fixtures/release-1.0/libraries.json");
const { exports: today } = readJson("package.json");

const OPTIONS = {
  strict: true,
  noEmit: true,
  skipLibCheck: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.Preserve,
  types: [],
};

// What each generic type is tried with.
const ARGUMENTS = { Step: "<L.Train>", Result: "<number, L.Problem>" };

function unpackTypes() {
  const folder = scratch();
  for (const [name, text] of Object.entries<string>(types)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
  symlinkSync(path.join(ROOT, "node_modules"), path.join(folder, "node_modules"), "junction");
  return folder;
}

function exportsOf(file) {
  const program = ts.createProgram([file], OPTIONS);
  const checker = program.getTypeChecker();
  return checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
    .map(({ name }) => name);
}

/** Lines that compile only if today's export can stand wherever the released one did. */
function claimsAbout(name, isValue) {
  if (isValue) return [`fits<Open<typeof Now.${name}>, Open<typeof Then.${name}>>();`];
  const [now, then] = ["Now", "Then"].map(
    (side) => `${side}.${name}${(ARGUMENTS[name] ?? "").replaceAll("L.", `${side}.`)}`,
  );
  return [`fits<${now}, ${then}>();`, `fits<${then}, ${now}>();`];
}

// Two classes with private members never fit each other, so only their public sides are compared.
const HELPERS = `
  type Public<T> = { [Key in keyof T]: T[Key] };
  type Open<T> = T extends new (...args: infer A) => infer I ? (...args: A) => Public<I>
    : T extends (...args: infer A) => infer R ? (...args: A) => Public<R> : T;
  declare function fits<A extends B, B>(): void;`;

describe.each(Object.keys(entries))("the export %s", (entry) => {
  const { values } = entries[entry];

  test("still has every function and class", () => {
    const library = jest.requireActual<object>(path.join(ROOT, today[entry].default));
    expect(values.filter((name) => library[name] === undefined)).toEqual([]);
  });

  test("still has every type, with the same shape", () => {
    const folder = unpackTypes();
    const then = path.join(folder, entries[entry].types);
    const now = path.join(ROOT, today[entry].types.replace(/\.d\.ts$/, ""));
    const names = exportsOf(`${then}.d.ts`);
    expect(names.length).toBeGreaterThan(values.length);
    const lines = [
      `import * as Then from ${JSON.stringify(then)}; import * as Now from ${JSON.stringify(now)};`,
      ...names.flatMap((name) => claimsAbout(name, values.includes(name))),
      HELPERS,
    ];
    const file = path.join(folder, "claims.ts");
    writeFileSync(file, lines.join("\n"));
    const faults = ts.getPreEmitDiagnostics(ts.createProgram([file], OPTIONS));
    expect(faults.map((f) => ts.flattenDiagnosticMessageText(f.messageText, "\n"))).toEqual([]);
  });
});
