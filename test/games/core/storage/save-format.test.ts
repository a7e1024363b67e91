import { readFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { gameNamed, GAMES } from "../../../../games/catalogue";
import { Match } from "../../../../games/core/match";
import { Session } from "../../../../games/core/session";
import { parseSave } from "../../../../games/core/storage/save-format";
import { Canvas } from "../../../../desktop/src/terminal/canvas";
import { fileProblem } from "../../../../games/core/messages/files";
import { viewOf } from "../../../../desktop/src/views/game-view";
import { fuzzOptions } from "../../../support/fuzz";
import { FIXTURES } from "../../../support/paths";

const fixture = (name) => path.join(FIXTURES, "v1", name);
const RULES = GAMES.map(({ rules }) => rules);

describe.each(RULES.map(({ name }) => name))("a damaged %s save", (game) => {
  const text = readFileSync(fixture(`${game}.json`), "utf8");

  let view;
  beforeAll(async () => (view = await viewOf(gameNamed(game))));

  /** Either the save is refused in a sentence, or it is a game that can be drawn and played. */
  function tryOut(damaged) {
    const read = parseSave(damaged, "a.json", RULES);
    if (read.ok === false) return expect(fileProblem(read.error, "fr")).toMatch(/^a\.json /);
    const definition = gameNamed(read.value.game);
    const match = Match.restore(definition.rules, read.value);
    const session = new Session(definition, { match }, "en");
    view.page(match.state, [], "en");
    view.openScreen("en").draw(Canvas.blank(80, 24), {
      state: match.state,
      seed: "",
      log: [],
      keys: [],
      listening: true,
    });
    if (match.status === "playing")
      expect(session.play([session.advise().move]).error).toBeUndefined();
  }

  test("with any one value changed never throws", () => {
    const values = [...text.matchAll(/-?\d+|true|false|null|"[^"]*"/g)];
    const other = fc.oneof(
      fc.integer({ min: -2, max: 120 }),
      fc.constantFrom(2 ** 53, 0.5, "__proto__"),
      fc.jsonValue({ maxDepth: 1 }),
    );
    fc.assert(
      fc.property(fc.constantFrom(...values), other, ({ 0: old, index }, value) => {
        tryOut(text.slice(0, index) + JSON.stringify(value) + text.slice(index + old.length));
      }),
      fuzzOptions(120),
    );
  });

  test("cut anywhere is called truncated", () => {
    fc.assert(
      fc.property(fc.nat(text.trimEnd().length - 1), (length) => {
        expect(parseSave(text.slice(0, length), "a.json", RULES)).toMatchObject({
          error: { code: "truncated" },
        });
      }),
      fuzzOptions(60),
    );
  });
});
