import { readFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import {
  fileNameOf,
  makeProgramFile,
  parseProgramFile,
  PROGRAM_FORMAT,
} from "../../../../web/src/pages/workshop/program-format";
import { FIXTURES } from "../../../support/paths";
import { valueOf } from "../../../support/rules";

const sample = (name) => readFileSync(path.join(FIXTURES, "workshop", name), "utf8");
const { format, version, ...PROGRAM } = JSON.parse(sample("program-1.json"));
const FILE = sample("hand-in-1.py");

test("version 1 opens whole, from a browser and from a file, with any line ends", () => {
  expect([format, version, PROGRAM_FORMAT.parse(sample("program-1.json"))]).toEqual([
    "recre-program",
    1,
    PROGRAM,
  ]);
  for (const text of [FILE, FILE.replaceAll("\n", "\r\n"), FILE.trimEnd()]) {
    expect(valueOf(parseProgramFile(text))).toEqual({ ...PROGRAM, pupil: "Zoé Durand" });
  }
});

test("a file is the program, line for line, then one comment, whatever the names hold", () => {
  const name = fc.string({ unit: fc.constantFrom(..."a\n\r\"'\\#é") });
  fc.assert(
    fc.property(name, name, (name, pupil) => {
      const file = makeProgramFile({ ...PROGRAM, name }, pupil);
      expect(file.startsWith(PROGRAM.source)).toBe(true);
      expect(file.slice(PROGRAM.source.length)).toMatch(/^\n#.*\n$/);
      expect(valueOf(parseProgramFile(file))).toEqual({ ...PROGRAM, name, pupil });
    }),
    { seed: 1 },
  );
});

test.each([FILE.replace("forward(3)", "forward(4)"), `${FILE}forward(4)\n`])(
  "Python that was changed elsewhere wins over the blocks",
  (text) => {
    const { blocks, hasLostBlocks, source } = valueOf(parseProgramFile(text));
    expect([blocks, hasLostBlocks, source]).toEqual([
      undefined,
      true,
      expect.stringMatching(/\(4\)\n$/),
    ]);
  },
);

test("any other Python opens as it is, and a newer file is refused", () => {
  for (const source of ["print(1)", FILE.slice(0, -20)])
    expect(valueOf(parseProgramFile(source))).toEqual({ source });
  expect(parseProgramFile(FILE.replace('"version":1', '"version":2'))).toMatchObject({
    error: { code: "newer" },
  });
  expect(
    PROGRAM_FORMAT.parse(sample("program-1.json").replace(/"version": ?1/, '"version":2')),
  ).toBeUndefined();
});

test("a file's name keeps its accents, and loses what a system would refuse", () => {
  expect(["Zoé D'Arc", "../a:b?", " . "].map(fileNameOf)).toEqual([
    "Zoé D'Arc.py",
    "a b.py",
    "program.py",
  ]);
});
