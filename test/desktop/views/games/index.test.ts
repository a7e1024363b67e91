import fc from "fast-check";
import { gameNamed, GAMES } from "../../../../games/catalogue";
import { Canvas } from "../../../../desktop/src/terminal/canvas";
import { widthOf, wrap } from "../../../../desktop/src/terminal/text";
import {
  ENEMY_PORTRAITS,
  PORTRAIT_HEIGHT,
} from "../../../../desktop/src/views/games/dungeon/portraits";
import { view as daleksView } from "../../../../desktop/src/views/games/daleks";
import { view as trainView } from "../../../../desktop/src/views/games/train";
import { view as snakesView } from "../../../../desktop/src/views/games/snakes";
import { helpPage } from "../../../../desktop/src/views/help";
import { LANGUAGES } from "../../../../common/language";
import { DUNGEON_WORDS } from "../../../../games/dungeon";
import { viewOf } from "../../../../desktop/src/views/game-view";
import { fuzzOptions } from "../../../support/fuzz";
import { botCommands, newSession } from "../../../support/matches";
import { plainText } from "../../../support/text";

const textOf = (lines) => lines.map(plainText).join("\n");

function drawn(draw, state, { columns = 80, rows = 24, ascii = false, events = [] } = {}) {
  const canvas = Canvas.blank(columns, rows, ascii);
  draw(canvas, { state, seed: "7", log: [events], keys: [["q", "quit"]], listening: true });
  return textOf(canvas.toLines());
}

describe.each(GAMES.map(({ rules }) => rules.name))("%s", (game) => {
  const commands = botCommands(game, {}, "7", 40);
  let view;
  beforeAll(async () => (view = await viewOf(gameNamed(game))));

  test.each(LANGUAGES)(
    "a whole game is told and drawn in %s, in 80 columns and in ASCII",
    (lang) => {
      const session = newSession(game, {}, "7", lang);
      const screen = view.openScreen(lang);
      for (const command of commands) {
        const [played] = session.run(command).played;
        const { after, events, move } = played;
        const { picture = [], description = [], facts = [] } = view.page(after, events, lang);
        for (const line of picture) expect(widthOf(line)).toBeLessThanOrEqual(80);
        const story = session.words.narrate(events, after);
        expect(story).not.toEqual([]);

        const frame = [...screen.animate(played)].at(-1);
        const shown = drawn(frame?.draw ?? screen.draw.bind(screen), after, {
          ascii: true,
          events,
        });
        expect(shown).toMatch(/^[ -~\n]+q quit/);
        expect(textOf([...picture, ...description, ...facts, ...story, shown])).not.toMatch(
          /undefined|NaN|\[object/,
        );
        // A hint can be typed as it is shown, up to the words in brackets.
        const typed = session.words.move(move).replace(/ \(.*/, "");
        expect(session.game.rules.parseMoves(typed)).toEqual({ ok: true, value: [move] });
      }
    },
  );

  test("keeps its keys in sight in a window of any size", () => {
    const { match } = newSession(game);
    const screen = view.openScreen("fr");
    const size = (least) => fc.integer({ min: least, max: 150 });
    fc.assert(
      fc.property(size(screen.smallest.columns), size(screen.smallest.rows), (columns, rows) => {
        const shown = drawn(screen.draw.bind(screen), match.state, { columns, rows });
        expect(shown).toContain("q quit");
      }),
      fuzzOptions(12),
    );
  });

  test.each(LANGUAGES)("its help fits one page in %s", (lang) => {
    const { words, usages } = newSession(game, {}, "7", lang);
    expect(helpPage(words.about, usages, 76).length).toBeLessThanOrEqual(20);
  });
});

describe("the Daleks field", () => {
  function show(field) {
    const { match } = newSession("daleks");
    return textOf(
      daleksView.page({ ...match.state, field: { heaps: [], ...field } }, [], "en").picture,
    );
  }

  test("marks the neighbouring cells that are deadly, and no others", () => {
    const shown = show({
      width: 5,
      height: 3,
      doctor: { x: 1, y: 1 },
      daleks: [{ x: 3, y: 0 }],
      heaps: [{ x: 2, y: 0 }],
    });
    expect(
      shown
        .split("\n")
        .slice(1, 4)
        .map((row) => row.slice(0, 13)),
    ).toEqual(["│ · · ▒ ▲ · │", "│ · @ × · · │", "│ · · · · · │"]);
  });

  test("scrolls with the Doctor, and points at the Daleks out of sight", () => {
    const doctor = { x: 500, y: 500 };
    const rows = show({
      width: 1000,
      height: 1000,
      doctor,
      daleks: [
        { x: 0, y: 500 },
        { x: 500, y: 999 },
      ],
    }).split("\n");
    const row = rows.find((line) => line.slice(0, 63).includes("@"));
    expect(row[0]).toBe("←");
    expect(rows.at(-1).indexOf("↓")).toBe(row.indexOf("@"));
    expect(rows.join("")).not.toMatch(/[→↑]/);
  });
});

test("a track of 100 shows every cell, lot and charging point in 80 columns", () => {
  const { match } = newSession("train", { length: 100 });
  const state = {
    ...match.state,
    position: 20,
    lots: [
      { position: 8, crates: 7 },
      { position: 98, crates: 3 },
    ],
    chargers: [55],
  };
  const rows = textOf(trainView.page(state, [], "en").picture).split("\n");
  const zero = rows[3].indexOf("╩");
  expect([rows[2][zero + 20], rows[4][zero + 8], rows[9][zero + 5], rows[10][zero + 48]]).toEqual([
    "▼",
    "7",
    "+",
    "3",
  ]);
  expect((rows[3] + rows[9]).match(/[╩╧+]/g)).toHaveLength(100);
  expect(rows[11].slice(zero + 45)).toBe("95");
});

test("the snakes board winds up from the bottom left", () => {
  const { match } = newSession("snakes", { board: { lastTile: 29, jumps: [] } });
  const rows = textOf(snakesView.page(match.state, [], "en").picture).split("\n");
  expect([1, 3, 5].map((row) => rows[row].match(/\d+/g).join(" "))).toEqual([
    "20 21 22 23 24 25 26 27 28 29",
    "19 18 17 16 15 14 13 12 11 10",
    "0 1 2 3 4 5 6 7 8 9",
  ]);
});

test("each of the twelve enemies has its own name and a portrait that fits", () => {
  expect(new Set(ENEMY_PORTRAITS.map(textOf)).size).toBe(12);
  for (const lang of LANGUAGES) expect(new Set(DUNGEON_WORDS[lang].enemies).size).toBe(12);
  for (const portrait of ENEMY_PORTRAITS) {
    expect(portrait).toHaveLength(PORTRAIT_HEIGHT);
    expect(Math.max(...portrait.map(widthOf))).toBeLessThanOrEqual(36);
  }
});

test("French punctuation never starts a line", () => {
  expect(wrap("Tape « aide » : vite !", 12)).toEqual(["Tape", "« aide » :", "vite !"]);
});
