import { Game } from "../explore/game";
import { playRight } from "../explore/scripts";
import type { Technique } from "../explore/game";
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
  readonly outcome: Outcome | undefined;
}

// How many rounds beyond the assignment's are played before a game counts as endless.
const EXTRA_ROUNDS = 2;

/** `easy-win` and `hard-win`: the message comes after as many rounds as the assignment says. */
export function playToWin(technique: Technique, level: Level, passes: number): Wins {
  const { menu } = technique.route;
  const rounds = menu.brief[level].rounds + EXTRA_ROUNDS;
  const games: Game[] = [];
  const outcome = confirmed((seed) => {
    let game = Game.start(technique, seed);
    const turn = playRight(game, rounds);
    // The later rounds may have more or fewer pictures than the first.
    if (
      (game.turns.length > 1 && (turn?.refused || turn?.state === "waiting")) ||
      turn?.state === "waiting"
    ) {
      const other = Game.start(
        { ...technique, reading: { ...technique.reading, keeps: "all" } },
        seed,
      );
      if (playRight(other, rounds)?.state === "won") game = other;
    }
    games.push(game);
    return judgeWin(game, level);
  }, passes);

  const last = games.at(-1);
  if (outcome?.verdict !== "pass" || !last || level === "hard") return { games, outcome };
  const again = last.again();
  if (again) playRight(again, rounds);
  const second = again && judgeWin(again, level);
  return { games, outcome: second?.verdict === "fail" ? softened(second, "secondGame") : outcome };
}

function judgeWin(game: Game, level: Level): Outcome | undefined {
  const { route } = game.technique;
  const { brief } = route.menu;
  const turn = game.turns.at(-1);
  if (!turn || turn.state === "stuck") return undefined;
  if (turn.refused || turn.state === "lost" || turn.state === "waiting") {
    return doubtful(evidenceOfTurn(game, turn, { type: "goesOn" }), "notUnderstood");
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
