import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { GAMES } from "../../games/catalogue";
import type { GameDefinition } from "../../games/core/definition";
import { dealMatch } from "../../games/core/opening";
import { makeSave } from "../../games/core/storage/save-format";
import { HOME } from "../scratch-home";
import { run, type Figure } from "./measure";

const PUPILS = 300;
const MAX_MOVES = 300;

/** The save of a game that our bot plays to its end, or for as long as a pupil would. */
function playedSave(game: GameDefinition, pupil: number): string {
  const dealt = dealMatch(game, { name: `Pupil ${pupil}` }, `class-${pupil % 10}`);
  if (!dealt.ok) throw new Error(dealt.error.code);
  const { match } = dealt.value;
  while (match.status === "playing" && match.moves.length < MAX_MOVES) {
    match.play(game.bot?.advise(match.state).move);
  }
  return makeSave(match.toSave());
}

/** `recre rank` on ten classes of thirty, each with its own seed. */
export function classResults(): Figure[] {
  return GAMES.filter(({ has }) => has.scoreTable).map((game) => {
    const folder = path.join(HOME, `results-${game.rules.name}`);
    mkdirSync(folder, { recursive: true });
    for (let pupil = 0; pupil < PUPILS; pupil++) {
      writeFileSync(path.join(folder, `${pupil}.json`), playedSave(game, pupil));
    }
    const { output, seconds } = run(`rank ${folder} --json`);
    const results: { verified: boolean; moves: number }[] = JSON.parse(output).results;
    const verified = results.filter((result) => result.verified).length;
    const moves = results.reduce((sum, result) => sum + result.moves, 0);
    return {
      what: `Ranking ${PUPILS} results of ${game.rules.name}`,
      value: `${seconds.toFixed(1)} s for ${moves} moves, ${verified} verified`,
      target: "all verified",
      holds: verified === PUPILS,
    };
  });
}
