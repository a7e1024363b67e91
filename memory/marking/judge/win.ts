import { TAP } from "../../../microbit/watch/grip";
import { Game, type Technique } from "../explore/game";
import { GLIMPSE_MS } from "../explore/round";
import { EXTRA_ROUNDS, playRight } from "../explore/scripts";
import { says } from "../messages";
import type { Level } from "../rubric";
import {
  broken,
  confirmed,
  doubtful,
  holds,
  softened,
  type Evidence,
  type Outcome,
} from "./outcome";
import { evidenceOfTurn } from "./turns";

/** Games played without a mistake, and what they say of winning. */
export interface Wins {
  readonly games: readonly Game[];
  /** Undefined if no game could be played through. */
  readonly outcome?: Outcome;
}

/** `easy-win` and `hard-win`: the message comes after as many rounds as the assignment says. */
export function playToWin(technique: Technique, level: Level): Wins {
  const rounds = technique.route.menu.brief[level].rounds + EXTRA_ROUNDS;
  const games: Game[] = [];
  const outcome = confirmed((seed) => {
    const game = playThrough(technique, seed, rounds);
    games.push(game);
    return judgeWin(game, level);
  }, 2);

  const last = games.at(-1);
  if (outcome?.verdict !== "pass" || !last || level === "hard") return { games, outcome };
  const again = last.again();
  if (again) playRight(again, rounds);
  const second = again && judgeWin(again, level);
  return { games, outcome: second?.verdict === "fail" ? softened(second, "secondGame") : outcome };
}

/** Plays right. A later round may have more pictures than the first, fewer, or briefer ones. */
function playThrough(technique: Technique, seed: number, rounds: number): Game {
  const game = Game.start(technique, seed);
  const turn = playRight(game, rounds);
  if (turn?.state !== "waiting" && !(turn?.refused && game.turns.length > 1)) return game;
  for (const change of [{ keeps: "all" }, { shortest: GLIMPSE_MS }] as const) {
    const other = Game.start({ ...technique, reading: { ...technique.reading, ...change } }, seed);
    if (playRight(other, rounds)?.state === "won") return other;
  }
  return game;
}

function judgeWin(game: Game, level: Level): Outcome | undefined {
  const { route, grip, list } = game.technique;
  const { brief } = route.menu;
  const turn = game.turns.at(-1);
  if (!turn || turn.state === "stuck") return undefined;
  if (turn.refused || turn.state === "lost" || turn.state === "waiting") {
    const evidence = evidenceOfTurn(game, turn, {
      type: turn.state === "waiting" && !turn.refused ? "nextRound" : "taken",
    });
    // With A and B to move and a tap of A+B to pick, there is no other way to mean a picture.
    const isSure = turn.isPlain && grip === TAP && list.grip === TAP && list.movers.length === 2;
    const isAnswered = turn.refused || turn.state === "lost" || game.turns.length > 1;
    return isSure && isAnswered ? broken(evidence) : doubtful(evidence, "notUnderstood");
  }

  const count = game.turns.length;
  const evidence: Evidence = {
    ...evidenceOfTurn(game, turn, { type: "win", level }),
    action: { type: "rounds", setting: route.setting, count },
  };
  if (turn.state !== "won") return broken(evidence);
  if (count !== brief[level].rounds)
    return count === 1 ? doubtful(evidence, "oneRound") : broken(evidence);
  const isCutShort = game.turns.some(({ picked, round }) => picked.length < round.length);
  if (isCutShort) return doubtful(evidence, "notUnderstood");
  return says(turn.answer, brief.messages.win)
    ? holds(evidence)
    : doubtful(evidence, "otherWording");
}
