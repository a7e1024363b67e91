import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { h } from "preact";
import { listFiles } from "../../desktop/src/storage/input-files";
import { makeCsv } from "../../common/csv";
import { makeHtmlPage } from "../../common/html-page";
import { INPUT_LIMITS, readAtMost, unpackZips } from "../../common/input-files";
import { filesOf, zipOf } from "../support/files";
import { fuzzOptions } from "../support/fuzz";

describe("a CSV file", () => {
  const rows = [["Zoé; B, C", 12.5, -3, undefined]];

  test("has the delimiter and the decimals of its language, and a mark for the accents", () => {
    expect(makeCsv(rows, "en")).toBe('\ufeff"Zoé; B, C",12.5,-3,\r\n');
    expect(makeCsv(rows, "fr")).toBe('\ufeff"Zoé; B, C";12,5;-3;\r\n');
  });

  test("holds no formula, whichever delimiter a spreadsheet cuts it at", () => {
    const text = fc.string({ unit: fc.constantFrom(...'=+-@＝,;"\t\r\n a') });
    const property = fc.property(text, text, fc.constantFrom("en", "fr"), (a, b, lang) => {
      const csv = makeCsv([[a, b]], lang).slice(1);
      expect(csv).not.toMatch(/(^|[,;\t\r\n])"*[=+\-@＝]/);
      const [cells] = parse(csv, { delimiter: lang === "en" ? "," : ";" });
      expect(cells).toHaveLength(2);
      for (const cell of cells) expect(cell).not.toMatch(/^\s*[=+\-@＝]/);
    });
    fc.assert(property, fuzzOptions(100));
  });

  test("holds no mark that turns the text around", () => {
    expect(makeCsv([["\u202e=Ada\u200f", "نور"]], "en")).toBe("\ufeff'=Ada,نور\r\n");
  });

  test("leaves ordinary text as it is", () => {
    expect(makeCsv([["Jean-Luc: A+B, -1"]], "fr")).toBe("\ufeffJean-Luc: A+B, -1\r\n");
  });
});

test("a page keeps users' text as text", () => {
  const name = '</title><script>alert("x")</script>';
  const page = makeHtmlPage({
    lang: "fr",
    title: name,
    css: "a>b{}",
    body: h("p", { title: name }, name),
  });
  expect(page).not.toContain("<script");
  expect(page).toContain("<style>a>b{}</style>");
  expect(page).toMatch(/^<!doctype html>\n<html lang="fr">/);
});

describe("zips", () => {
  const problemsOf = async (files) => {
    const unpacked = await unpackZips(filesOf(files));
    const read = await Promise.all(unpacked.map((file) => file.read()));
    return unpacked.map(({ path }, i) => [path, (read[i] as { error? }).error?.code]);
  };

  test("count as folders, and one that is damaged costs no other", async () => {
    const zip = zipOf({ "b10.ZIP": zipOf({ "x.hex": "x" }), "b2.zip": "no", "c.zip": zipOf({}) });
    expect(await problemsOf({ "class.zip": zip })).toEqual([
      ["class.zip/b2.zip", "damaged"],
      ["class.zip/b10.ZIP/x.hex", undefined],
      ["class.zip/c.zip/", undefined],
    ]);
  });

  test("give each file a plain path of its own", async () => {
    const zip = zipOf({ "a.hex": "1", "\u202ea.hex": "2" });
    expect((await problemsOf({ "z.zip": zip })).flat().filter(Boolean)).toEqual([
      "z.zip/a.hex",
      "z.zip/a(1).hex",
    ]);
  });

  test("are opened only so deep", async () => {
    let zip = zipOf({ "x.hex": "x" });
    for (let i = 1; i < INPUT_LIMITS.depth; i++) zip = zipOf({ "z.zip": zip });
    expect((await problemsOf({ "z.zip": zip }))[0][1]).toBeUndefined();
    expect((await problemsOf({ "z.zip": zipOf({ "z.zip": zip }) }))[0][1]).toBe("tooDeep");
  });

  test("and files past a limit are refused without being read", async () => {
    const huge = { path: "huge.zip", size: 2 ** 31, read: jest.fn() };
    const [refused] = await unpackZips([huge]);
    expect(await refused.read()).toMatchObject({ error: { code: "tooLarge" } });
    expect(await readAtMost(huge, 5)).toMatchObject({ error: { code: "tooLarge", limit: 5 } });
    expect(huge.read).not.toHaveBeenCalled();
  });
});

describe("paths on a disk", () => {
  const top = mkdtempSync(path.join(tmpdir(), "recre-"));
  const at = (name) => path.join(top, name);
  const pathsOf = (...names) => (listFiles(names.map(at)) as { value }).value.map((f) => f.path);
  beforeAll(() => {
    for (const folder of ["6B/ada", "6B/bob", "6B/eve"]) mkdirSync(at(folder), { recursive: true });
    for (const file of ["ada/game.hex", "bob/game.hex", ".DS_Store"])
      writeFileSync(at(`6B/${file}`), "");
    symlinkSync(at("6B"), at("6B/ada/loop"), "junction");
  });
  afterAll(() => rmSync(top, { recursive: true }));

  test("give a folder's files and empty folders, without litter or a loop", () => {
    expect(pathsOf("6B", "6B/")).toEqual(["6B/ada/game.hex", "6B/bob/game.hex", "6B/eve/"]);
  });

  test("keep files of one name apart", () => {
    expect(pathsOf("6B/ada/game.hex")).toEqual(["game.hex"]);
    expect(pathsOf("6B/ada/game.hex", "6B/bob/game.hex")).toEqual(["ada/game.hex", "bob/game.hex"]);
  });

  test("must exist", () => {
    expect(listFiles([at("6C")])).toEqual({
      ok: false,
      error: { code: "missing", file: at("6C") },
    });
  });
});
