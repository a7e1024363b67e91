import type { Sight } from "../../../microbit/marking/play/recording";
import { alike } from "../../../microbit/marking/play/recording";
import { textOf } from "../../../microbit/marking/play/shapes";
import { appeared } from "../../../microbit/marking/play/watch";
import { summarise } from "../../../microbit/marking/seen";
import type { Game, Turn } from "../explore/game";
import { canGoOn } from "../explore/scripts";
import { broken, doubtful, holds, type Evidence, type Outcome } from "./outcome";
import { evidenceOfTurn } from "./turns";

/** A number on the LEDs, and how the game stood at that moment. */
interface Figure {
  readonly value: number;
  readonly sight: Sight;
  /** Whether it was called a score, came alone at the game's end, or came alone during play. */
  readonly kind: "named" | "final" | "passing";
  readonly game: Game;
  readonly turn: Turn;
  /** Right picks so far, those of them in rounds that were cleared, and those rounds. */
  readonly picks: number;
  readonly banked: number;
  readonly rounds: number;
  readonly hasErred: boolean;
}

const SCORE_WORDS = /scor|point|pts?\b|punct|\bsc?\W*\d|\bp\W*\d|\d\W*p\b/i;
const OTHER_WORDS =
  /round|level|lvl|manche|niveau|tour|life|live|\bvies?\b|left|err|miss|\b[rl]\W*\d/i;

/** `score`: it rises by 1 for each right pick, or for each right round. */
export function judgeScore(games: readonly Game[]): Outcome | undefined {
  const all = games.flatMap(figuresOf);
  // MakeCode's own "game over" shows a score of 0 in a program that keeps its score elsewhere.
  const isBuiltIn = ({ turn }: Figure): boolean =>
    turn.answer.some(({ text }) => text === " GAMEOVER ");
  const own = all.filter((figure) => !isBuiltIn(figure));
  const figures = all.some((figure) => isBuiltIn(figure) && figure.value !== 0) ? all : own;
  const ofKind = (kind: Figure["kind"]): Figure[] => figures.filter((one) => one.kind === kind);
  const [named, final, passing] = [ofKind("named"), ofKind("final"), ofKind("passing")];
  const candidates = named.length > 0 ? [named] : [[...passing, ...final], final, passing];

  const fitting = candidates.find(fits);
  const best = fitting?.findLast(({ hasErred }) => !hasErred) ?? fitting?.at(-1);
  const faults = candidates
    .slice(named.length > 0 ? 0 : 1)
    .flatMap((some) => clearFault(some) ?? []);
  if (best && faults.length === 0) return holds(evidenceOf(best));
  if (faults[0])
    return best ? doubtful(evidenceOf(faults[0]), "scoreUnclear") : broken(evidenceOf(faults[0]));
  if (figures[0]) return doubtful(evidenceOf(figures[0]), "scoreUnclear");

  const [game] = games;
  const turn = game?.turns.at(-1);
  if (!game || !turn) return undefined;
  const picks = game.turns.reduce((sum, { picked }) => sum + picked.length, 0);
  const expected = { type: "score", picks, rounds: game.turns.length } as const;
  const action = {
    type: "rounds",
    setting: game.technique.route.setting,
    count: game.turns.length,
  } as const;
  return doubtful({ ...evidenceOfTurn(game, turn, expected), action }, "scoreUnseen");
}

const countsPicks = ({ value, banked, picks, hasErred, kind }: Figure): boolean =>
  value === picks || ((hasErred || kind === "named") && value >= banked && value <= picks);
const countsRounds = ({ value, rounds }: Figure): boolean => value === rounds;

function fits(figures: readonly Figure[]): boolean {
  const rises = new Set(figures.map(({ value }) => value)).size > 1;
  return rises && (figures.every(countsPicks) || figures.every(countsRounds));
}

/** A figure that is surely a score and surely wrong. A bare number may count lives or rounds. */
function clearFault(figures: readonly Figure[]): Figure | undefined {
  const clean = figures.filter(({ hasErred }) => !hasErred);
  const isOff = (figure: Figure): boolean => !countsPicks(figure) && !countsRounds(figure);
  if (!clean[0] || clean.every(countsPicks) || clean.every(countsRounds)) {
    // Points may be taken away for a mistake, but not given.
    const most = ({ picks, rounds }: Figure): number => (clean.every(countsPicks) ? picks : rounds);
    return figures.find(
      (one) =>
        one.kind !== "passing" && one.value > most(one) && (clean[0] || one.kind === "named"),
    );
  }
  const [{ kind, value }] = [clean[0]];
  const isMultiple = (count: "picks" | "rounds"): boolean =>
    clean.every((one) => one.value * (clean[0]?.[count] ?? 0) === value * one[count]);
  const isStuck =
    figures.every((one) => one.value === value) &&
    (kind === "final" ? figures.length > clean.length : value === 0);
  const isSure = kind === "named" || isStuck || isMultiple("picks") || isMultiple("rounds");
  return isSure ? (clean.find(isOff) ?? clean.at(-1)) : undefined;
}

function figuresOf(game: Game): Figure[] {
  // A countdown or a round's number comes before the first round too, where there is no score yet.
  const prelude = numbersIn(appeared(game.opening)).filter(
    ({ value, isNamed }) => value !== 0 && !isNamed,
  );
  const figures: Figure[] = [];
  const count = { picks: 0, banked: 0, rounds: 0, hasErred: false };
  for (const turn of game.turns) {
    const solution = game.technique.backwards ? turn.round.toReversed() : turn.round;
    for (const [place, view] of turn.views.entries()) {
      const isLast = place === turn.views.length - 1;
      if (turn.picked[place] === solution[place]) count.picks++;
      else count.hasErred = true;
      if (isLast && !count.hasErred && turn.state !== "stuck") {
        count.rounds++;
        count.banked = count.picks;
      }
      const isEnd = isLast && ["won", "lost", "ended"].includes(turn.state);
      const numbers = numbersIn(appeared(view));
      const bare = numbers.filter(({ isNamed }) => !isNamed);
      if (isLast && turn.state === "round") bare.length = Math.max(0, bare.length - prelude.length);
      for (const { value, sight, isNamed } of [...numbers.filter((one) => one.isNamed), ...bare]) {
        const kind = isNamed ? "named" : isEnd ? "final" : "passing";
        if (kind !== "passing" || !count.hasErred)
          figures.push({ ...count, value, sight, kind, game, turn });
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
    const before = distinct[index - 1];
    const isAlone = /^\W*\d+\W*$/.test(text);
    const label =
      isAlone && before && !/\d/.test(textOf(before) ?? "") ? (before.text ?? "") + text : text;
    const named = /(?:scor[a-z]*|points?|pts?)[^\w-]*(-?\d+)/i.exec(label)?.[1];
    const digits = named ?? /(?<![a-z])-\d+|\d+/i.exec(text)?.[0];
    const isNamed = SCORE_WORDS.test(label);
    if (digits === undefined || (!isNamed && OTHER_WORDS.test(label))) return [];
    return [{ value: Number(digits), sight, isNamed }];
  });
}

function evidenceOf({ game, turn, sight, picks, rounds }: Figure): Evidence {
  return {
    ...evidenceOfTurn(game, turn, { type: "score", picks, rounds }),
    shown: summarise([sight]),
  };
}
