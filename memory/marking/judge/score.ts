import { summarise } from "../../../classroom/seen";
import type { Game } from "../explore/game";
import { figuresOf, type Figure } from "./figures";
import { broken, doubtful, holds, type Evidence, type Outcome } from "./outcome";
import { evidenceOfTurn } from "./turns";

/** `score`: it rises by 1 for each right pick, or for each right round. */
export function judgeScore(games: readonly Game[]): Outcome | undefined {
  const figures = withoutUnusedScore(games.flatMap(figuresOf));
  const ofKind = (kind: Figure["kind"]): Figure[] => figures.filter((one) => one.kind === kind);
  const [named, final, passing] = [ofKind("named"), ofKind("final"), ofKind("passing")];
  const kinds = named.length > 0 ? [named] : [final, passing];

  const fitting = [...kinds, kinds.flat()].find(fits);
  const best = fitting?.findLast(({ mistakes }) => mistakes === 0) ?? fitting?.at(-1);
  const [fault] = kinds.flatMap((some) => clearFault(some) ?? []);
  // Numbers of one kind may be the score, and those of the other kind something else.
  const isAmbiguous =
    best && (fault?.kind === "passing" || !final.some(countsPicks)) && named.length === 0;
  if (fault)
    return isAmbiguous ? doubtful(evidenceOf(fault), "scoreUnclear") : broken(evidenceOf(fault));
  const odd = named.length === 0 && final.find((one) => one.mistakes === 0 && isOff(one));
  if (odd) return doubtful(evidenceOf(odd), "scoreUnclear");
  if (best) return holds(evidenceOf(best));
  if (figures[0]) return doubtful(evidenceOf(figures[0]), "scoreUnclear");

  const [game] = games;
  const turn = game?.turns.at(-1);
  if (!game || !turn) return undefined;
  const picks = game.turns.reduce((sum, { picked }) => sum + picked.length, 0);
  const evidence = evidenceOf({ game, turn, picks, rounds: game.turns.length, mistakes: 0 });
  return doubtful(evidence, "scoreUnseen");
}

/** MakeCode's own "game over" shows a score of 0 in a program that keeps its score elsewhere. */
function withoutUnusedScore(figures: readonly Figure[]): readonly Figure[] {
  const isBuiltIn = ({ turn }: Figure): boolean =>
    turn.answer.some(({ text }) => text === " GAMEOVER ");
  const isUsed = figures.some((figure) => isBuiltIn(figure) && figure.value !== 0);
  return isUsed ? figures : figures.filter((figure) => !isBuiltIn(figure));
}

/** The right picks of a round that is unfinished, or that went wrong, may not have been added. */
function countsPicks({ value, banked, picks, mistakes, kind }: Figure): boolean {
  return (
    value === picks || ((mistakes > 0 || kind === "named") && value >= banked && value < picks)
  );
}

function countsRounds({ value, rounds }: Figure): boolean {
  return value === rounds;
}

function isOff(figure: Figure): boolean {
  return !countsPicks(figure) && !countsRounds(figure);
}

function fits(figures: readonly Figure[]): boolean {
  const rises = new Set(figures.map(({ value }) => value)).size > 1;
  return rises && (figures.every(countsPicks) || figures.every(countsRounds));
}

/** A figure that is surely a score and surely wrong. A number alone may count lives or rounds. */
function clearFault(figures: readonly Figure[]): Figure | undefined {
  const clean = figures.filter(({ mistakes }) => mistakes === 0);
  const [first] = clean;
  const isByPicks = clean.every(countsPicks);
  if (!first || isByPicks || clean.every(countsRounds)) {
    // Points may be taken away for a mistake, but not given.
    const isTooHigh = ({ value, picks, rounds }: Figure): boolean =>
      value > (isByPicks ? picks : rounds);
    return figures.find((one) => isTooHigh(one) && (first !== undefined || one.kind === "named"));
  }
  const isMultipleOf = (count: "picks" | "rounds"): boolean =>
    (first.kind === "final" || clean.some((one) => one[count] !== first[count])) &&
    clean.every((one) => one.value * first[count] === first.value * one[count]);
  const isStuck =
    figures.every(({ value }) => value === first.value) &&
    (first.kind === "final"
      ? figures.length > clean.length
      : first.value <= 1 && clean.some(({ picks, banked }) => picks === banked));
  // No count of lives or rounds follows the picks of a whole game this far.
  const isRightElsewhere = clean.some(
    ({ game, value }) => value > 3 && clean.every((one) => one.game !== game || countsPicks(one)),
  );
  const isSure =
    first.kind === "named" ||
    isStuck ||
    isRightElsewhere ||
    isMultipleOf("picks") ||
    isMultipleOf("rounds");
  return isSure ? (clean.find(isOff) ?? clean.at(-1)) : undefined;
}

function evidenceOf(
  figure: Pick<Figure, "game" | "turn" | "picks" | "rounds" | "mistakes"> & Partial<Figure>,
): Evidence {
  const { game, turn, sight, picks, rounds, mistakes } = figure;
  return {
    ...evidenceOfTurn(game, turn, { type: "score", picks, rounds }),
    action: { type: "scored", setting: game.technique.route.setting, picks, mistakes },
    shown: summarise(sight ? [sight] : turn.answer),
  };
}
