import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "../build-cli";
import { HOME } from "../scratch-home";
import { run, type Figure } from "./measure";

const BOTS = 30;
const GAMES = 20;
const MAX_SECONDS = 60;

/** Times a contest between copies of these bots, taken in turn. */
function timed(game: string, sources: readonly string[]): { value: string; seconds: number } {
  const folder = path.join(HOME, `bots-${game}-${sources.length}`);
  mkdirSync(folder, { recursive: true });
  for (let i = 0; i < BOTS; i++) {
    const source = path.join(ROOT, "examples", sources[i % sources.length] ?? "");
    writeFileSync(path.join(folder, `bot${i}${path.extname(source)}`), readFileSync(source));
  }
  const options = `--games ${GAMES} --jobs 2 --seed bench --json`;
  const { output, seconds } = run(`contest ${game} --bots ${folder} ${options}`);
  const ranking: { meanTurns: number; forfeitReason?: string }[] = JSON.parse(output).ranking;
  // A bot that forfeits is quick, and would flatter the figure.
  const forfeit = ranking.find(({ forfeitReason }) => forfeitReason)?.forfeitReason;
  if (forfeit) throw new Error(forfeit);
  const turns = ranking.reduce((sum, { meanTurns }) => sum + meanTurns, 0) / ranking.length;
  return { value: `${seconds.toFixed(1)} s, at ${turns.toFixed(0)} turns a game`, seconds };
}

/** A class's contest in each game: the starters, half in Python and half in JavaScript. */
export function contests(): Figure[] {
  const starters = ["daleks", "train", "dungeon"].map((game): Figure => {
    const { value, seconds } = timed(game, [`bots/${game}/starter.py`, `bots/${game}/starter.js`]);
    const what = `Contest of ${game}, ${BOTS} starter bots by ${GAMES} games`;
    return { what, value, target: `under ${MAX_SECONDS} s`, holds: seconds < MAX_SECONDS };
  });
  const { value } = timed("daleks", ["bot/mybot.py"]);
  return [...starters, { what: `Contest of daleks, ${BOTS} copies of mybot.py`, value }];
}
