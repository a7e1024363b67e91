import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { snakes } from "../../../../games/snakes";
import { parseBoardFile } from "../../../../games/snakes/board-file";
import { BOARD_FILE_WORDS } from "../../../../games/snakes/board-file/words";
import { fuzzOptions } from "../../../support/fuzz";
import { ROOT } from "../../../support/paths";

const JUMPS = [
  { from: 4, to: 14 },
  { from: 16, to: 0 },
];

/** The jumps and lines of a file, or its problem. */
function read(file: string | Uint8Array) {
  const result = parseBoardFile(typeof file === "string" ? Buffer.from(file) : file);
  return ("value" in result ? result.value : result.error) as Record<string, unknown>;
}

const ENCODINGS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a BOM": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16 LE": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16 BE": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "Windows-1252": (text) => Buffer.from(text, "latin1"),
};

describe("a board file", () => {
  test.each([
    ["commas", "4,14\n16,0\n"],
    ["semicolons and CRLF", "4;14\r\n16;0\r\n"],
    ["tabs and CR", "4\t14\r16\t0"],
    ["a sep= line", "sep=|\n4|14\n16|0"],
    ["quotes and spaces", '"4","14"\n 16 , 0 '],
    ["decimal points", "4.0,14.00\n16.0,0.0"],
    ["decimal commas", "4,0;14,0\n16,0;0,0"],
    ["quoted decimal commas", '"4,0","14,0"\n"16,0","0,0"'],
    ["empty rows and columns", ";;;\n;4;;14;\n\n  \n;16;;0;\n;;;\n"],
    ["a header", "From,To\n4,14\n16,0"],
    ["a header of letters", "A,B\n4,14\n16,0"],
    ["a header that numbers the columns", "Column1,Column2\n4,14\n16,0"],
    ["a title of two words, then a header", "Noël,Pâques\nfrom,to\n4,14\n16,0"],
    ["a title of two words, then arrows", "Noël,Pâques\n4 -> 14\n16 -> 0"],
    ["remarks under a header", "kind,from,to,note\nladder,4,14,\nsnake,16,0,see tile 3"],
    ["spaces", "  4   14\n16 0"],
    ["spaces and decimals", "4.0 14.0\n16.0 0.0"],
    ["mixed separators", "4 14\n16,0"],
    ["arrows", "4 -> 14\n16=>0"],
    ["dashes and colons", "4-14\n16: 0"],
    ["sentences", "Ladder from 4 to 14\nde 16 à 0"],
    ["kinds and remarks, with no header", "ladder,4,14\n16,0,bad luck"],
    ["a count", "2\n4 14\n16 0"],
    ["a Markdown table", "| to | from |\n|---|---|\n| 14 | 4 |\n| 0 | 16 |"],
    ["such a title, then a header", "Road to Rome, from class 3\nfrom,to\n4,14\n16,0"],
    ["a title that names one end", "Fin d'année\n4,14\n16,0"],
    ["a title that is the game's name", "Snakes\n4,14\n16,0"],
    [
      "a title, a date and a header",
      "Plateau des 6e B\nFait le 12/03/2026\n\nDépart;Arrivée\n4;14\n16;0",
    ],
    ["a dated title", "Plateau du 12 mars 2026\n4 14\n16 0"],
    ["a column of ids", "n°;départ;arrivée\n1;4;14\n2;16;0"],
    ["a column of lengths", "from,to,length\n4,14,10\n16,0,-16"],
    ["spaced columns", "id end start\n1 14 4\n2 0 16"],
    ["two tables", "Échelles\nde;à\n4;14\n\nSerpents\nà;de\n0;16"],
    ["two tables side by side", "ladder start,ladder end,,snake start,snake end\n4,14,,,\n,,,16,0"],
    ["comments", "# my board\n4 14 # up we go\n# and now down\n16 0"],
  ])("is read with %s", (_, file) => {
    expect(read(file).jumps).toEqual(JUMPS);
  });

  test.each([
    "to,from",
    "End,Start",
    "Case d'arrivée,Case de départ",
    "À,De",
    "a,de",
    "to;from",
    "EndTile,StartTile",
    "end_pos,start_pos",
    "dst,src",
    "Goes to,Starts from",
    "to from",
    "End field,Start field",
    "to (0-99),from (0-99)",
  ])("is read from right to left under the header %s", (header) => {
    expect(read(`${header}\n14,4\n0,16`).jumps).toEqual(JUMPS);
  });

  test.each(Object.keys(ENCODINGS))("keeps the accents of its header in %s", (encoding) => {
    for (const header of ["Arrivée;Départ", "ARRIVÉE;DÉPART", "À;De"]) {
      expect(read(ENCODINGS[encoding](`${header}\n14;4\n0;16`)).jumps).toEqual(JUMPS);
    }
  });

  test("gives each jump the line that an editor shows", () => {
    const file = 'sep=;\r\n"A title\r\non two lines"\r\n\r\n4;14\r\n;\r\n16;0';
    expect(read(file).lines).toEqual([5, 7]);
  });

  test("may end in thousands of empty rows", () => {
    expect(read(`4;14\n16;0\n${";\n".repeat(65_000)}`).jumps).toEqual(JUMPS);
  });

  test("from the examples makes a playable board", () => {
    const { jumps } = read(readFileSync(join(ROOT, "examples/boards/short.csv")));
    expect(jumps).toHaveLength(8);
    expect(snakes.rules.checkSettings({ board: { lastTile: 39, jumps } }).ok).toBe(true);
  });
});

describe("a wrong board file", () => {
  test.each([
    ["4,l4\n16,0", "notATile", 1, "l4"],
    ["four,14\n16,0", "notATile", 1, "four"],
    ["1O,2O\n16,0", "notATile", 1, "1O"],
    ["#REF!,#REF!\n16,0", "unclearHeader", 1, "#REF!,#REF!"],
    ["4,14\n1,\n16,0", "oneValue", 2, "1"],
    ["4,14\n16", "oneValue", 2, "16"],
    ["4;14\n16,5\n20;2", "oneValue", 2, "16,5"],
    ["4 14\n16 -1", "notATile", 2, "-1"],
    ["1 4 14\n2 16 0", "extraValue", 1, "14"],
    ["id,from,to\n1,4,\n2,16,0", "oneValue", 2, "4"],
    ["id,from,to\n1,4,14,16", "extraValue", 2, "16"],
    ["Room 12 class 6\n4,14", "unclearLine", 1, "Room 12 class 6"],
    ["Cases 1 à 30\n4 14", "unclearLine", 1, "Cases 1 à 30"],
    ["# 4 14\n16 0", "unclearLine", 1, "# 4 14"],
    ["4 14\nand one on 16", "unclearLine", 2, "and one on 16"],
    ["head,tail\n4,14", "snakeGoesUp", 2, "4,14"],
    ["Ladders\n4 14\nSnakes\n0 16", "snakeGoesUp", 4, "0 16"],
    ["type,from,to\nladder,14,4", "ladderGoesDown", 2, "ladder,14,4"],
    ["top,bottom\n14,4", "unclearHeader", 1, "top,bottom"],
    ["Fin juin, début juillet\n4,14", "unclearHeader", 1, "Fin juin,début juillet"],
    [
      "Where it ends up, where it starts\n14,4",
      "unclearHeader",
      1,
      "Where it ends up,where it starts",
    ],
    ["from,to\nabc,def\n16,0", "notATile", 2, "abc"],
    ["from,to\nx,14\nfrom,to\n16,0", "notATile", 2, "x"],
    ["4,x\nfrom,to\n16,0", "notATile", 1, "x"],
    ["4,14\n\n16,-1", "notATile", 3, "-1"],
    ["4;14,5", "notATile", 1, "14,5"],
    ["4;1,000", "notATile", 1, "1,000"],
    ["4,14\n16,0,3", "extraValue", 2, "3"],
    ["snake,6,16", "snakeGoesUp", 1, "snake,6,16"],
    ["from,to,note\n4,14,up\n16,x,down", "notATile", 3, "x"],
    ['4,14\n\n"16,0\n20,2', "openQuote", 3, '"16,0'],
    ["nach,von\n14,4", "unclearHeader", 1, "nach,von"],
    ["Mein Brett\nnach Feld;von Feld\n14;4", "unclearHeader", 2, "nach Feld;von Feld"],
    ["hasta\tdesde\n1\n14\t4", "unclearHeader", 1, "hasta\tdesde"],
    ["到,从\n14,4", "unclearHeader", 1, "到,从"],
    ["Ladders\nnach,von\n14,4", "unclearHeader", 2, "nach,von"],
    ["destination,tile\n14,4", "unclearHeader", 1, "destination,tile"],
  ])("%j is refused by its line", (file, code, line, value) => {
    expect(read(file)).toEqual({ code, line, value });
  });

  test.each(["", "\ufeff\n;;\n", "My board\nfrom,to\n"])("%j has no jumps", (file) => {
    expect(read(file)).toEqual({ code: "noJumps" });
  });

  test("is refused if its count is not met", () => {
    expect(read("Title\n4\n16,0")).toEqual({ code: "oneValue", line: 2, value: "4" });
  });

  test.each(['{"jumps": [{"from": 4, "to": 14}]}', "[[4, 14],\n[16, 0]]"])("%j is JSON", (file) => {
    expect(read(file)).toEqual({ code: "json" });
  });

  test("is recognised as a workbook and not text", () => {
    expect(read("PK\x03\x04\x14\0\x06\0[Content_Types].xml")).toEqual({ code: "notText" });
  });

  test("is refused if a row has more than 1,000 characters", () => {
    expect(read(`4,14,${"x".repeat(995)}`).jumps).toHaveLength(1);
    expect(read(`4,14,${"x".repeat(996)}`)).toMatchObject({ code: "tooLong", line: 1 });
  });

  test("is not read past 2,000 rows", () => {
    expect(read("4,14\n".repeat(2000)).jumps).toHaveLength(2000);
    expect(read("4,14\n".repeat(2001))).toEqual({ code: "tooManyRows", most: 2000 });
  });

  test("is explained with the line, the value and the remedy", () => {
    const problem = { code: "notATile", line: 3, value: "1O" } as const;
    expect(BOARD_FILE_WORDS.en.problem(problem)).toBe(
      'line 3: "1O" is not a tile number. Write a whole number, such as 14.',
    );
    expect(BOARD_FILE_WORDS.fr.problem(problem)).toBe(
      "ligne 3 : « 1O » n'est pas un numéro de case. Écris un nombre entier, par exemple 14.",
    );
  });
});

describe("fuzzed board files", () => {
  const tile = fc.integer({ min: 0, max: 999 });
  const saved = fc.record({
    jumps: fc.array(fc.record({ from: tile, to: tile }), { minLength: 1 }),
    title: fc.constantFrom([], ["Plateau de l'été"], ["Our board 2", ""]),
    header: fc.constantFrom([], ["from", "to"], ["Départ", "Arrivée"]),
    reversed: fc.boolean(),
    separator: fc.constantFrom(",", ";", "\t", ", ", " ", " | "),
    quote: fc.constantFrom("", '"'),
    lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
    encoding: fc.constantFrom(...Object.keys(ENCODINGS)),
  });

  function save({ jumps, title, header, reversed, separator, quote, lineEnd, encoding }) {
    const rows = [header, ...jumps.map(({ from, to }) => [from, to])].map((cells) => {
      const ordered = reversed && header.length > 0 ? cells.toReversed() : cells;
      return ordered.map((cell) => quote + cell + quote).join(separator);
    });
    return ENCODINGS[encoding]([...title, ...rows].join(lineEnd));
  }

  test("give back the jumps that were saved", () => {
    const property = fc.property(saved, (file) => {
      expect(read(save(file)).jumps).toEqual(file.jumps);
    });
    fc.assert(property, fuzzOptions(300));
  });

  test("name the line of one spoilt cell, wherever it is", () => {
    const junk = fc.constantFrom("", "x", "1O", "-3", "2.5", "#N/A");
    const end = fc.constantFrom("from", "to");
    const property = fc.property(saved, fc.nat(), end, junk, (file, nth, side, cell) => {
      const row = nth % file.jumps.length;
      // A first number that stands alone and equals the number of jumps below it is a count.
      fc.pre(
        !(row === 0 && cell === "" && Object.values(file.jumps[0]).includes(file.jumps.length - 1)),
      );
      const jumps = file.jumps.with(row, { ...file.jumps[row], [side]: cell });
      expect(read(save({ ...file, jumps })).line).toBe(file.title.length + 2 + row);
    });
    fc.assert(property, fuzzOptions(300));
  });

  test("never lose a line of two numbers without a word", () => {
    const piece = fc.constantFrom(
      ..."4|17|9|,|;| | | -> |\n|\n|\n4,14\n|to|from|snake|title|#".split("|"),
    );
    const property = fc.property(fc.array(piece, { maxLength: 14 }), (pieces) => {
      const text = pieces.join("");
      const { lines, titleLines } = read(text) as Record<string, number[]>;
      if (!lines) return;
      for (const [i, line] of text.split("\n").entries()) {
        if (/\d\D+\d/.test(line)) expect([...lines, ...titleLines]).toContain(i + 1);
      }
    });
    fc.assert(property, fuzzOptions(500));
  });

  test("of junk give jumps, or a short refusal", () => {
    const piece = fc.constantFrom(...'4,;\t"\n\r x\x1b', "to", "from", "sep=", "é".repeat(200));
    const text = fc.array(piece, { maxLength: 30 }).map((pieces) => Buffer.from(pieces.join("")));
    const property = fc.property(fc.oneof(text, fc.uint8Array()), (bytes) => {
      const result = parseBoardFile(bytes);
      if ("value" in result) return expect(result.value.jumps.length).toBeGreaterThan(0);
      for (const words of Object.values(BOARD_FILE_WORDS)) {
        expect(words.problem(result.error).length).toBeLessThan(170);
      }
    });
    fc.assert(property, fuzzOptions(500));
  });
});
