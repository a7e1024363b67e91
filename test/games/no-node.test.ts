// games/ as a browser gets it: one bundle, run where there is no require, process or Buffer.

import { readdirSync } from "node:fs";
import path from "node:path";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";
import { ROOT } from "../support/paths";

const FILES = (readdirSync(path.join(ROOT, "games"), { recursive: true }) as string[])
  .filter((file) => file.endsWith(".ts"))
  .map((file) => `./games/${file.replaceAll(path.sep, "/")}`);

const PLAYER = `
  ${FILES.map((file) => `import "${file}";`).join("")}
  import { gameNamed } from "./games/catalogue";
  import { dealMatch, loadMatch } from "./games/core/opening";
  import { Session } from "./games/core/session";
  import { MapStore } from "./games/core/storage/map-store";
  import { listSavedGames, readSavedGame } from "./games/core/storage/saved-games";
  import { readScores } from "./games/core/storage/scores";

  globalThis.play = async (name, given) => {
    const game = gameNamed(name);
    const storage = { home: new MapStore(), files: new MapStore() };
    const first = new Session(game, dealMatch(game, given, "7").value, "fr", storage);
    const step = (session) => session.play([session.advise().move]);
    step(first);
    const afterOne = first.match.state;
    step(first);
    first.run("undo");
    first.run("save");
    const [saved] = listSavedGames(storage.home, name);
    const save = readSavedGame(storage.home, game.rules, saved).value;
    const second = new Session(game, loadMatch(game, save, "en"), "en", storage);
    const loaded = { state: second.match.state, moves: second.match.moves.length };
    while (second.match.status === "playing") step(second);
    await second.finish();
    const scores = readScores(storage.home).value.map(({ score }) => score);
    return JSON.stringify({ afterOne, left: first.match.state, loaded, score: second.match.score, scores });
  };`;

const { outputFiles, metafile } = buildSync({
  stdin: { contents: PLAYER, resolveDir: ROOT },
  absWorkingDir: ROOT,
  bundle: true,
  platform: "browser",
  write: false,
  metafile: true,
});
const browser = { TextEncoder, TextDecoder, play: undefined };
runInNewContext(outputFiles[0].text, browser);

test("games/ imports nothing of ours but common/", () => {
  const ours = Object.keys(metafile.inputs).filter((file) => !/node_modules|<stdin>/.test(file));
  expect(ours.filter((file) => !/^(games|common)\//.test(file))).toEqual([]);
  expect(ours.length).toBeGreaterThanOrEqual(FILES.length);
});

test.each([
  ["daleks", { rules: "bsd", wave: 4, width: 12, height: 9 }],
  ["train", {}],
  ["dungeon", {}],
])("%s is played, undone, saved, loaded and scored", async (game, given) => {
  const { afterOne, loaded, score, scores } = JSON.parse(await browser.play(game, given));
  expect(loaded).toEqual({ state: afterOne, moves: 1 });
  expect(score).toBeGreaterThan(0);
  expect(scores).toEqual([score]);
});

test("snakes, which has no undo or table, is played, saved and loaded", async () => {
  const { left, loaded, score, scores } = JSON.parse(await browser.play("snakes", { players: 2 }));
  expect(loaded).toEqual({ state: left, moves: 2 });
  expect(score).toBeGreaterThan(0);
  expect(scores).toEqual([]);
});
