import { scoreLines } from "../../../desktop/src/views/scores";
import { scoreOf } from "../../../games/core/ranking";
import { botCommands, newSession } from "../../support/matches";

test.each([
  ["en", "victory", "tier 12"],
  ["fr", "victoire", "palier 12"],
] as const)("a dungeon win reads as one, unlike a fall to the boss (%s)", (lang, win, fall) => {
  const { match } = newSession("dungeon", {}, "1");
  match.playAll(botCommands("dungeon", {}, "1"));
  const won = scoreOf(match);
  const lines = scoreLines([won, { ...won, status: "lost", score: 1100 }], lang);
  expect(lines.slice(1).map((line) => JSON.stringify(line))).toEqual([
    expect.stringContaining(win),
    expect.stringContaining(fall),
  ]);
});
