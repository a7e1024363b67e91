import { readFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { gameNamed } from "../../../../games/catalogue";
import { openLevel } from "../../../../games/core/levels/open";
import { parseLevel } from "../../../../games/core/levels/parse";
import { levelProblem } from "../../../../games/core/levels/problem-words";
import { makeLevel, MAX_LEVEL_LENGTH, puzzleText } from "../../../../games/core/levels/text";
import { fail, ok } from "../../../../common/result";
import { fuzzOptions } from "../../../support/fuzz";
import { problemOf, valueOf } from "../../../support/rules";
import { DALEKS, levelOf, TRAIN } from "../../../support/levels";
import { ROOT } from "../../../support/paths";

const read = (file) => readFileSync(path.join(ROOT, file), "utf8");
const FIELD = ["D...D", "..#..", "..@.."];
const CLEAN = levelOf("title: Café", "zappers: 2", ...FIELD);

/** What `--level FILE` makes of a file. */
function readOption(bytes, given = {}, game = "daleks") {
  const open = (file) => (bytes ? ok(bytes) : fail({ code: "missing", file }));
  return gameNamed(game).fileOptions.read({ level: "mine.txt", ...given }, open, "en");
}

describe("a level's text", () => {
  test("of version 1 opens whole, in either language", () => {
    expect(valueOf(openLevel(DALEKS, read("test/fixtures/levels/daleks-v1.txt")))).toMatchObject({
      title: { en: "Between two fires", fr: "Entre deux feux" },
      numbers: { zappers: 1 },
      rows: ["D.......D", ".........", "...#.....", ".....@...", ".........", "..D......"],
      par: 3,
    });
    expect(valueOf(openLevel(TRAIN, read("test/fixtures/levels/train-v1.txt")))).toMatchObject({
      idea: { en: "Three lots and two trips: which one should be split?" },
      numbers: { energy: 45, capacity: 10, moveCost: 1, craneCost: 3 },
      rows: ["G...7...+...6....+.7....W"],
      proven: true,
    });
  });

  test.each([DALEKS, TRAIN])("of the example of $game can be won", (levels) => {
    const text = read(`examples/levels/${levels.game}.txt`);
    expect(valueOf(openLevel(levels, text)).proven).toBe(true);
  });

  test("takes the game's usual numbers where it gives none", () => {
    expect(valueOf(parseLevel(TRAIN, levelOf("G.3..W")))).toEqual({
      title: {},
      idea: {},
      numbers: { energy: 100, capacity: 20, moveCost: 1, craneCost: 5 },
      rows: ["G.3..W"],
    });
  });

  test.each([
    ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
    ["CR", CLEAN.replaceAll("\n", "\r")],
    ["a BOM, blank lines and margins", `\ufeff\n${CLEAN.replaceAll("\n", " \t\n\n   ")}`],
    ["comments", `// for Monday\n${CLEAN}// the end`],
    ["a loose header", CLEAN.replace("recre-level version 1", "Récré – Niveau : v1")],
    ["French keys and spaces", CLEAN.replace("zappers: 2", "Jeu : Daleks\nZAPPEURS\u00a0= 2")],
    ["a decomposed accent", CLEAN.normalize("NFD")],
    ["the numbers last", levelOf(...FIELD, "zappers:2", "Title :  Café")],
    ["a word processor's dots", CLEAN.replace("...", "…")],
    ["spaces, tabs, lower case", CLEAN.replace("D...D", "d . .\t. d")],
    ["the terminal's own glyphs", CLEAN.replace("D...D", "▲···Δ").replace("#", "▒")],
  ])("reads the same with %s", (_, text) => {
    expect(valueOf(parseLevel(DALEKS, text))).toEqual({
      title: { en: "Café" },
      idea: {},
      numbers: { zappers: 2 },
      rows: FIELD,
    });
  });

  test("keeps a title as plain text on one line", () => {
    const { title } = valueOf(parseLevel(DALEKS, levelOf("titre: \x1b[2J<b>a: b\u202e", ...FIELD)));
    expect(title).toEqual({ fr: "[2J<b>a: b" });
  });

  test("has the same puzzle whatever its title and idea", () => {
    const [level, other] = DALEKS.shipped;
    const puzzle = (each) => puzzleText(makeLevel(DALEKS, each));
    expect(puzzle({ ...level, title: { fr: "Autre" }, idea: {} })).toBe(puzzle(level));
    expect(puzzle({ ...level, numbers: { zappers: 1 } })).not.toBe(puzzle(level));
    expect(puzzle({ ...level, rows: other.rows })).not.toBe(puzzle(level));
  });
});

describe("a bad level", () => {
  const wide = ".".repeat(29);
  test.each([
    [DALEKS, "", "noHeader", 1, /starts with the line "recre-level version 1"/],
    [DALEKS, "\n\n{\\rtf1", "noHeader", 3, /plain text/],
    [DALEKS, "recre-level version 2\nnew: 1", "newer", 1, /version 2 .* reads version 1/],
    [DALEKS, levelOf("game: train", "G.3..W"), "otherGame", 2, /for "train", not for daleks/],
    [DALEKS, levelOf(...FIELD, "par: 1"), "unknownKey", 5, /no "par".*title, idea, zappers/],
    [DALEKS, levelOf("zappers: 1", "zappeurs: 1"), "repeatedKey", 3, /twice/],
    [DALEKS, levelOf("zappers: 10"), "badValue", 2, /from 0 to 9/],
    [DALEKS, levelOf("zappers: 1,5"), "badValue", 2, /"1,5"/],
    [DALEKS, levelOf(`title: ${"a".repeat(41)}`), "badValue", 2, /at most 40/],
    [DALEKS, levelOf("title: a"), "noMap", undefined, /Doctor \(@\)/],
    [DALEKS, levelOf("D..", ".X.", "..@"), "unknownSymbol", 3, /"X" is not a symbol/],
    [DALEKS, levelOf("# a comment", ...FIELD), "unknownSymbol", 2, /start with \/\//],
    [DALEKS, levelOf("D  D", "..", ".@"), "blankCells", 2, /empty cell is written "."/],
    [DALEKS, levelOf("D..D", "..#..", "..@.."), "unevenRow", 2, /length 4 and others 5/],
    [DALEKS, levelOf("D.D", ".@."), "badSize", 2, /3 by 2/],
    [DALEKS, levelOf(`D${wide}D`, `.${wide}.`, `@${wide}.`), "badSize", 2, /3 to 30 columns/],
    [DALEKS, levelOf("D.D", "...", "..."), "tooFew", 2, /no Doctor/],
    [DALEKS, levelOf("...", "...", ".@."), "tooFew", 2, /no Dalek/],
    [DALEKS, levelOf("D.D", "@..", ".@."), "tooMany", 4, /One Doctor \(@\) too many/],
    [DALEKS, levelOf("D....", ".....", "....@"), "cannotWin", undefined, /cannot be won/],
    [DALEKS, CLEAN + "/".repeat(MAX_LEVEL_LENGTH), "tooLong", undefined, /at most 20000/],
    [TRAIN, levelOf("..3..W"), "misplaced", 2, /garage \(G\) must be on the map's first cell/],
    [TRAIN, levelOf("G.3.W", "....W"), "misplaced", 2, /warehouse/],
    [TRAIN, levelOf("G..+..W"), "tooFew", 2, /lot of crates \(1-9\)/],
    [TRAIN, levelOf("G.10..W"), "unknownSymbol", 2, /"0"/],
    [TRAIN, levelOf(`G3${".".repeat(98)}W`), "badSize", 2, /length is 101/],
    [TRAIN, levelOf("crane cost: 0", "G.3..W"), "badValue", 2, /from 1 to/],
    [TRAIN, levelOf("energy: 20", "G.3..W"), "cannotWin", undefined, /cannot be won/],
    [TRAIN, levelOf("energy: 9", "G3+..........+W"), "cannotWin", undefined, /cannot be won/],
  ])("is refused by its line (%#)", (levels, text, code, line, sentence) => {
    const problem = problemOf(openLevel(levels, text));
    expect([problem.code, problem.line]).toEqual([code, line]);
    const [en, fr] = (["en", "fr"] as const).map((lang) =>
      levelProblem(levels, problem, lang, "a.txt"),
    );
    expect(en).toMatch(sentence);
    expect(en.startsWith(line ? `a.txt, line ${line}: ` : "a.txt: ")).toBe(true);
    expect(fr.startsWith(line ? `a.txt, ligne ${line} : ` : "a.txt : ")).toBe(true);
  });

  test.each([DALEKS, TRAIN])("of $game never throws, and what is read reads back", (levels) => {
    const clean = makeLevel(levels, levels.shipped[5]);
    const piece = fc.oneof(
      fc.constantFrom(..."\n :=.@D#GW+1/…"),
      fc.string({ unit: "binary", maxLength: 3 }),
    );
    const edits = fc.array(fc.tuple(fc.nat(clean.length), fc.nat(3), piece), { maxLength: 3 });
    const seen = { read: 0, refused: 0 };
    const property = fc.property(edits, (changes) => {
      const text = changes.reduce(
        (old, [at, cut, put]) => old.slice(0, at) + put + old.slice(at + cut),
        clean,
      );
      const level = parseLevel(levels, text);
      seen[level.ok ? "read" : "refused"]++;
      if ("error" in level)
        return !/undefined|\n/.test(levelProblem(levels, level.error, "fr", "a"));
      const tidy = makeLevel(levels, level.value);
      const inFrench = valueOf(parseLevel(levels, makeLevel(levels, level.value, "fr")));
      return makeLevel(levels, inFrench) === tidy;
    });
    fc.assert(property, fuzzOptions(500));
    expect(Math.min(seen.read, seen.refused)).toBeGreaterThan(50);
  });
});

describe("--level", () => {
  test("reads UTF-8 and UTF-16 alike, and never a wrong letter", () => {
    const fromUtf8 = valueOf(readOption(Buffer.from(CLEAN)));
    expect(fromUtf8.given.level).toContain("title: Café");
    expect(valueOf(readOption(Buffer.from(`\ufeff${CLEAN}`, "utf16le")))).toEqual(fromUtf8);
    expect(problemOf(readOption(Buffer.from(CLEAN, "latin1"))).message).toMatch(/UTF-8/);
  });

  test.each(["9", "turn-back", "Turn back", "DEMI-TOUR"])(
    "takes %s for a shipped level",
    (level) => {
      const { given } = valueOf(readOption(undefined, { level }, "train"));
      expect(given).toMatchObject({
        energy: 26,
        lots: 1,
        level: makeLevel(TRAIN, TRAIN.shipped[8]),
      });
    },
  );

  test.each(["0", "21", "nope", ""])("says that %j is neither a level nor a file", (level) => {
    expect(problemOf(readOption(undefined, { level })).message).toMatch(/neither.*1 to 20/);
  });

  test.each([
    ["daleks", { rules: "bsd" }, "--rules"],
    ["daleks", { width: "12" }, "--width"],
    ["train", { moveCost: "2" }, "--move-cost"],
    ["train", { length: "60" }, "--length"],
    ["train", { anyLayout: true }, "--any-layout"],
  ])("in %s does not silently drop %j", (game, given, option) => {
    const { message } = problemOf(readOption(undefined, { level: "1", ...given }, game));
    expect(message).toBe(`${option} cannot go with --level: the level decides it.`);
  });
});
