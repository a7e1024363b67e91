// The numbers that a game shows, any of which may be its score.
import { alike, type Sight } from "../../../microbit/watch/recording";
import { textOf } from "../../../microbit/watch/shapes";
import { appeared } from "../../../microbit/watch/watch";
import type { Game, Turn } from "../explore/game";
import { canGoOn } from "../explore/scripts";

/** How a game stands. */
export interface Tally {
  /** Right picks, those of them in rounds that were cleared, and those rounds. */
  picks: number;
  banked: number;
  rounds: number;
  mistakes: number;
}

/** A number on the LEDs, and how the game stood at that moment. */
export interface Figure extends Readonly<Tally> {
  readonly value: number;
  readonly sight: Sight;
  /** Whether it was called a score, came alone at the game's end, or came alone during play. */
  readonly kind: "named" | "final" | "passing";
  readonly game: Game;
  readonly turn: Turn;
}

const SCORE_WORDS = /scor|point|pts?\b|punct|\bsc?\W*\d|\bp\W*\d|\d\W*p\b/i;
const OTHER_WORDS =
  /round|level|lvl|manche|niveau|tour|life|live|\bvies?\b|left|err|miss|incorr|\b[rl]\W*\d/i;

/** The numbers of one game, up to its end, but for those that plainly count something else. */
export function figuresOf(game: Game): Figure[] {
  // A countdown or a round's number comes before the first round too, where there is no score yet.
  const prelude = numbersIn(appeared(game.opening)).filter(
    (one) => one.value !== 0 && !one.isNamed,
  );
  const figures: Figure[] = [];
  const tally: Tally = { picks: 0, banked: 0, rounds: 0, mistakes: 0 };
  for (const turn of game.turns) {
    const solution = game.technique.backwards ? turn.round.toReversed() : turn.round;
    for (const [place, view] of turn.views.entries()) {
      const isLast = place === turn.views.length - 1;
      if (turn.picked[place] === solution[place]) tally.picks++;
      else tally.mistakes++;
      if (isLast && tally.mistakes === 0 && turn.state !== "stuck") {
        tally.rounds++;
        tally.banked = tally.picks;
      }
      const numbers = numbersIn(appeared(view));
      const bare = numbers.filter(({ isNamed }) => !isNamed);
      if (isLast && turn.state === "round") bare.length = Math.max(0, bare.length - prelude.length);
      for (const { value, sight, isNamed } of [...numbers.filter((one) => one.isNamed), ...bare]) {
        const kind = isNamed ? "named" : isLast && !canGoOn(turn) ? "final" : "passing";
        // Just after a mistake, a number alone is as likely to be the lives that are left.
        if (kind === "passing" && tally.mistakes > 0) continue;
        figures.push({ ...tally, value, sight, kind, game, turn });
      }
    }
    if (!canGoOn(turn)) break;
  }
  return figures;
}

function numbersIn(sights: readonly Sight[]): { value: number; sight: Sight; isNamed: boolean }[] {
  const distinct = sights.filter((sight, index) => !alike(sight, sights[index - 1]));
  return distinct.flatMap((sight, index) => {
    const text = textOf(sight) ?? "";
    // A number that comes alone is named by the words just before it.
    const before = distinct[index - 1]?.text ?? "";
    const label = /^\W*\d+\W*$/.test(text) && !/\d/.test(before) ? before + text : text;
    const named = /(?:scor[a-z]*|points?|pts?)[^\w-]*(-?\d+)/i.exec(label)?.[1];
    const digits = named ?? /(?<![a-z])-\d+|\d+/i.exec(text)?.[0];
    const isNamed = SCORE_WORDS.test(label);
    // "+1 point" tells a gain, and not the score.
    if (digits === undefined || /^\W*[+-]1\b/.test(text) || (!isNamed && OTHER_WORDS.test(label)))
      return [];
    return [{ value: Number(digits), sight, isNamed }];
  });
}
