import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "../build-cli";
import { HOME } from "../scratch-home";
import { run, type Figure } from "./measure";

/** A class's bots, the games that each plays, and the time that their contest may take. */
export const [BOTS, GAMES, MAX_SECONDS] = [30, 20, 60];

/** Times a contest between copies of one of the examples. */
function timed(game: string, example: string, bots = BOTS): { value: string; seconds: number } {
  const folder = path.join(HOME, `bots-${game}-${path.parse(example).name}-${bots}`);
  mkdirSync(folder, { recursive: true });
  const source = readFileSync(path.join(ROOT, "examples", example));
  for (let i = 0; i < bots; i++) writeFileSync(path.join(folder, `bot${i}.py`), source);
  const options = `--games ${GAMES} --jobs 2 --seed bench --json`;
  const { output, seconds } = run(`contest ${game} --bots ${folder} ${options}`);
  const ranking: { meanTurns: number; forfeitReason?: string }[] = JSON.parse(output).ranking;
  // A bot that forfeits is quick, and would flatter the figure.
  const forfeit = ranking.find(({ forfeitReason }) => forfeitReason)?.forfeitReason;
  if (forfeit) throw new Error(forfeit);
  const turns = ranking.reduce((sum, { meanTurns }) => sum + meanTurns, 0) / ranking.length;
  return { value: `${seconds.toFixed(1)} s, at ${turns.toFixed(0)} turns a game`, seconds };
}

/** A class's contest in each game: the starters in Python, which is the slower to start. */
export function contests(): Figure[] {
  const starters = ["daleks", "train", "dungeon"].map((game): Figure => {
    const { value, seconds } = timed(game, `bots/${game}/starter.py`);
    const what = `Contest of ${game}, ${BOTS} starter bots by ${GAMES} games`;
    return { what, value, target: `under ${MAX_SECONDS} s`, holds: seconds < MAX_SECONDS };
  });
  const { value } = timed("daleks", "bot/mybot.py");
  return [...starters, { what: `Contest of daleks, ${BOTS} copies of mybot.py`, value }];
}

/** Ten classes in one contest. */
export function contestTenClasses(): Figure[] {
  const { value, seconds } = timed("train", "bots/train/starter.py", 10 * BOTS);
  const what = `Contest of train, ${10 * BOTS} starter bots by ${GAMES} games`;
  return [{ what, value, target: `${10 * MAX_SECONDS} s`, holds: seconds <= 10 * MAX_SECONDS }];
}
