import type { Leds } from "../../../microbit/watch/leds";
import { Game, type Technique } from "../explore/game";
import { EXTRA_ROUNDS, playWrong } from "../explore/scripts";
import type { Level } from "../rubric";
import { blocked, broken, confirmed, doubtful, gravest, holds, type Outcome } from "./outcome";
import { evidenceOfTurn } from "./turns";

type Shuffle = (round: readonly Leds[]) => Leds[];

const swapAt =
  (place: number): Shuffle =>
  (round) =>
    round.toSpliced(place, 2, ...round.slice(place, place + 2).reverse());

/** `order`: the right pictures in the wrong order do not count as right. */
export function judgeOrder(
  technique: Technique,
  level: Level,
  isSilent: boolean,
): Outcome | undefined {
  const count = technique.asked;
  const reverse: Shuffle = (round) => round.toReversed();
  const shuffles = count > 2 ? [reverse, swapAt(0), swapAt(count - 2)] : [reverse];
  const { rounds } = technique.route.menu.brief[level];
  return gravest(
    shuffles.map((shuffle) =>
      confirmed((seed) =>
        playShuffled(
          Game.start(technique, seed),
          shuffle,
          isSilent ? rounds + EXTRA_ROUNDS : 1,
          isSilent,
        ),
      ),
    ),
  );
}

/** Where mistakes get no message, only the end of the game tells how the picks were taken. */
function playShuffled(
  game: Game,
  shuffle: Shuffle,
  rounds: number,
  isSilent: boolean,
): Outcome | undefined {
  const asked = (picks: readonly Leds[]): string => picks.slice(0, game.technique.asked).join();
  if (asked(shuffle(game.round)) === asked(game.round)) return undefined;
  const first = game.play(shuffle(game.round));
  const evidence = evidenceOfTurn(game, first, { type: "notRight" });
  let turn = first;
  while (game.turns.length < rounds && turn.state === "round" && !turn.refused) {
    turn = game.play(shuffle(game.round));
  }
  if (turn.state === "stuck") return undefined;
  if (turn.refused || turn.state === "lost") return holds(evidence);
  if (!isSilent) {
    const isTaken = turn.state === "round" || turn.state === "won";
    return isTaken ? broken(evidence) : doubtful(evidence, "notUnderstood");
  }
  if (first.state === "waiting") return holds(evidence);
  return turn.state === "won" && !winsAnyway(game) ? broken(evidence) : blocked("incorrect");
}

/** Whether wrong pictures win the game as well, in which case the order is not what is at fault. */
function winsAnyway({ technique, trial, turns }: Game): boolean {
  return [0, technique.asked - 1].some((place) => {
    const game = Game.start(technique, trial.seed);
    return turns.some(() => playWrong(game, place).state === "won");
  });
}
