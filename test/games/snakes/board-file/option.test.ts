import { snakes } from "../../../../games/snakes";

describe("--board", () => {
  const FILES = {
    "ladders.txt": "4 14\n9 31",
    "snakes.txt": "16 0",
    "upside-down/snakes.txt": "1 16",
    "titled.csv": "Room 12\n4,14",
    "hundred.csv": "4,14\n99,78",
  };
  const open = (name) => ({ ok: true, value: Buffer.from(FILES[name]) }) as const;
  function give(given, lang: "en" | "fr" = "en") {
    const result = snakes.fileOptions.read(given, open, lang);
    return ("value" in result ? result.value : result.error) as Record<string, unknown>;
  }

  test("given twice joins the files, and sums them up", () => {
    const board = ["ladders.txt", "snakes.txt"];
    expect(give({ board, players: 3 })).toEqual({
      given: {
        players: 3,
        board: {
          lastTile: 99,
          jumps: [
            { from: 4, to: 14 },
            { from: 9, to: 31 },
            { from: 16, to: 0 },
          ],
        },
      },
      notice:
        "ladders.txt, snakes.txt: 2 ladders and 1 snake, on tiles 0 to 99. The first leads from 4 to 14.",
    });
    expect(give({ board }, "fr").notice).toContain(
      "2 échelles et 1 serpent, sur les cases 0 à 99.",
    );
  });

  test("says which line with a number it took as a title", () => {
    expect(give({ board: "titled.csv" }).notice).toContain("Taken as a title: titled.csv, line 1.");
  });

  test.each(["recre", ["recre"]])("takes one of our boards as %j, with no summary", (board) => {
    expect(give({ board })).toEqual({ given: { board: "recre" } });
  });

  test.each([
    [["ladders.txt", "titled.csv"], /^titled.csv, line 2: tile 4 already has/],
    [["ladders.txt", "upside-down/snakes.txt"], /snakes.txt: line 1: "1 16" is given as a snake/],
    [["recre", "snakes.txt"], /^recre is a whole board/],
    ["hundred.csv", /^hundred.csv, line 2: .* --last 100\.$/],
  ])("%j is refused by file and line", (board, message) => {
    expect(give({ board }).message).toMatch(message);
  });

  test("opens a longer board with the --last that it asks for", () => {
    expect(give({ board: "hundred.csv", last: "100" }).notice).toContain("on tiles 0 to 100");
  });
});
