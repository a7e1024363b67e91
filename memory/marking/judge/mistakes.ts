import { Game, type Technique, type Turn } from "../explore/game";
import { canGoOn, playToLose, playUpTo, playWrong, recover } from "../explore/scripts";
import { says } from "../messages";
import type { Level } from "../rubric";
import {
  blocked,
  broken,
  confirmed,
  doubtful,
  gravest,
  holds,
  softened,
  type Outcome,
} from "./outcome";
import { evidenceOfTurn } from "./turns";

/** Games with mistakes made on purpose, and what they say of `incorrect` and `game-over`. */
export interface Losses {
  /** Those in which every pick is known to be right or wrong. */
  readonly games: readonly Game[];
  readonly incorrect: Outcome | undefined;
  readonly gameOver: Outcome | undefined;
}

interface Loss {
  readonly game: Game;
  readonly mistakes: readonly Turn[];
}

/** Makes mistakes at each place in a round, in early rounds and late ones, together and apart. */
export function playWithMistakes(technique: Technique, level: Level): Losses {
  const { mistakes: allowed, [level]: wanted } = technique.route.menu.brief;
  const games: Game[] = [];
  const losing = (cleared: number, place: number): ((seed: number) => Loss) =>
    remembered((seed) => {
      const game = playUpTo(technique, seed, cleared);
      if (place === technique.asked - 1) games.push(game);
      return { game, mistakes: playToLose(game, allowed, place) };
    });
  const lastPicks = losing(Math.max(0, wanted.rounds - 2), technique.asked - 1);
  const otherPicks = Array.from({ length: technique.asked - 1 }, (_, place) =>
    losing(place === technique.asked - 2 ? wanted.rounds - 1 : 0, place),
  );
  const roundsApart = (seed: number): Loss => {
    const game = Game.start(technique, seed);
    const first = playWrong(game);
    const goesOn = allowed > 1 && canGoOn(first) && recover(game);
    return { game, mistakes: goesOn ? [first, ...playToLose(game, allowed - 1)] : [] };
  };

  const incorrect = gravest(
    [lastPicks, ...otherPicks].map((play) => confirmed((seed) => judgeIncorrect(play(seed)))),
  );
  const isSilent = incorrect?.verdict === "fail";
  const ending = confirmed((seed) => judgeEnd(lastPicks(seed), isSilent));
  if (ending?.verdict !== "pass") return { games, incorrect, gameOver: ending };

  // These games may well be won before their last mistake, so they are not tried for long.
  const briefly = (play: (seed: number) => Loss): Outcome | undefined =>
    confirmed((seed) => (seed > 2 ? undefined : judgeEnd(play(seed), isSilent)));
  // Where no mistake is ever answered, only a round's last pick is known to make just one.
  const isAnswered = lastPicks(1).mistakes.some(({ refused }) => refused);
  const elsewhere = isSilent && !isAnswered ? undefined : gravest(otherPicks.map(briefly));
  const gameOver = gravest([
    ending,
    isSilent && elsewhere && elsewhere.verdict !== "pass" ? blocked("incorrect") : elsewhere,
    briefly(roundsApart),
    confirmed((seed) => judgeAfterEnd(lastPicks(seed), isSilent, level === "easy")),
  ]);
  return { games, incorrect, gameOver };
}

/** Plays each seed once, however many criteria ask about it. */
function remembered(play: (seed: number) => Loss): (seed: number) => Loss {
  const losses: Loss[] = [];
  return (seed) => (losses[seed] ??= play(seed));
}

function judgeIncorrect({ game, mistakes }: Loss): Outcome | undefined {
  const { messages, mistakes: allowed } = game.technique.route.menu.brief;
  const outcomes = mistakes.map((turn, index) => {
    if (turn.state === "stuck") return undefined;
    const evidence = evidenceOfTurn(
      game,
      turn,
      { type: "message", message: "incorrect" },
      index + 1,
    );
    if (says(turn.answer, messages.incorrect)) return holds(evidence);
    if (turn.refused) return doubtful(evidence, "otherWording");
    const isEnd = turn.state === "lost" || (turn.state === "ended" && index > 0);
    if (!isEnd) return broken(evidence);
    return index === 0 && allowed > 1 ? blocked("game-over") : doubtful(evidence, "lastMistake");
  });
  return gravest(outcomes);
}

function judgeEnd({ game, mistakes }: Loss, isSilent: boolean): Outcome | undefined {
  const { messages, mistakes: allowed } = game.technique.route.menu.brief;
  const turn = mistakes.at(-1);
  if (!turn || turn.state === "stuck") return undefined;
  const count = mistakes.length;
  if (count < allowed) {
    if (turn.state === "won" || (turn.state === "crashed" && isSilent))
      return isSilent ? blocked("incorrect") : undefined;
    const early = evidenceOfTurn(game, turn, { type: "goesOn" }, count);
    // Unanswered, several wrong picks went into the one turn.
    return !turn.refused && count > 1 ? doubtful(early, "notUnderstood") : broken(early);
  }

  const evidence = evidenceOfTurn(game, turn, { type: "message", message: "gameOver" }, count);
  if (turn.state === "lost") {
    return says(turn.answer, messages.gameOver)
      ? holds(evidence)
      : doubtful(evidence, "otherWording");
  }
  // A wrong pick that got no answer may have been taken as right.
  const unanswered = mistakes
    .slice(0, turn.state === "ended" ? -1 : undefined)
    .some(({ refused }) => !refused);
  return unanswered && isSilent && turn.state !== "ended" ? blocked("incorrect") : broken(evidence);
}

/** After a loss, checks that the game is really over, and that the next one counts from nought. */
function judgeAfterEnd(
  { game, mistakes }: Loss,
  isSilent: boolean,
  triesAgain: boolean,
): Outcome | undefined {
  const allowed = game.technique.route.menu.brief.mistakes;
  const ending = judgeEnd({ game, mistakes }, isSilent);
  const last = mistakes.at(-1);
  if (ending?.verdict !== "pass" || !last) return ending;

  const goesOn = broken({
    ...evidenceOfTurn(game, last, { type: "gameEnded" }, allowed),
    until: undefined,
  });
  if (game.resume()) {
    // A new game may start at once. It then takes as many mistakes as the first.
    const next = judgeEnd({ game, mistakes: playToLose(game, allowed) }, isSilent);
    return next?.verdict === "fail" ? goesOn : ending;
  }
  if (game.isInList()) {
    const turn = playWrong(game);
    if (turn.refused || turn.state === "round") {
      return broken(evidenceOfTurn(game, turn, { type: "gameEnded" }, allowed + 1));
    }
    return ending;
  }
  const again = triesAgain ? game.again() : undefined;
  const second = again && judgeEnd({ game: again, mistakes: playToLose(again, allowed) }, isSilent);
  return second?.verdict === "fail" ? softened(second, "secondGame") : ending;
}
