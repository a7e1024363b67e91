import type { ButtonName } from "../../../microbit/board/buttons";
import { awaitSight, gripsFrom, press, type Grip } from "../../../microbit/watch/grip";
import type { Sight } from "../../../microbit/watch/recording";
import { letterOf } from "../../../microbit/watch/shapes";
import type { Trial } from "../../../microbit/watch/trial";
import { appeared, watch, type View } from "../../../microbit/watch/watch";
import type { Level } from "../rubric";
import type { Menu } from "./menu";
import { roundQuiet, showsPictures, showsRound } from "./pictures";

/** The two difficulties. */
export const LEVELS: readonly Level[] = ["easy", "hard"];

/** The letter of each difficulty. */
export const LEVEL_LETTERS = { easy: "E", hard: "H" };

const WORDS = { easy: /\b(e|easy|facile)\b/i, hard: /\b(h|hard|difficile)\b/i };

/** The difficulties that a sight names. A text such as "A=E B=H" names both. */
function levelsOf(sight: Sight): Level[] {
  const letter = letterOf(sight);
  return LEVELS.filter(
    (level) => letter === LEVEL_LETTERS[level] || WORDS[level].test(sight.text ?? ""),
  );
}

/** Presses that may choose a difficulty, after A+B on D. */
export interface Recipe {
  readonly grip: Grip;
  readonly moves: readonly ButtonName[];
  /** For letters that go by on their own: the one to wait for. */
  readonly awaited?: Level;
  /** Whether A+B follows, if the menu has not come back by then. */
  readonly confirms: boolean;
  /** Whether it is known to work with no waiting between presses. */
  readonly isDirect?: boolean;
}

/** What following a recipe did. */
export interface Choice {
  readonly recipe: Recipe;
  readonly trial: Trial;
  /** When A+B was pressed on D, and all that appeared from then on. */
  readonly from: number;
  readonly sights: readonly Sight[];
  /** The difficulty that the LEDs gave as chosen, if they gave one. */
  readonly level: Level | undefined;
  /** Whether it led back to S, or straight into a game. */
  readonly works: boolean;
  /** The start of the game, for a program that starts one as soon as a difficulty is chosen. */
  readonly game: View | undefined;
}

const MOVES: readonly (readonly ButtonName[])[] = [
  ["B"],
  ["A"],
  ["B", "B"],
  ["A", "A"],
  [],
  ["AB"],
];

/** Tries ways of choosing a difficulty until it has one for each, and gives all that it tried. */
export function exploreDifficulty(menu: Menu): Choice[] {
  const tried: Choice[] = [];
  const isFound = (level: Level): boolean => tried.some((one) => one.works && one.level === level);
  const attempt = (recipe: Recipe): void => {
    if (LEVELS.every(isFound)) return;
    const choice = choose(menu, menu.open(1), recipe);
    tried.push(choice);
    if (!choice.works && recipe.confirms) attempt({ ...recipe, confirms: false });
  };

  for (const [index, grip] of gripsFrom(menu.walk.grip).entries()) {
    // The other grips get a brief try, and a full one only if they show something new.
    const named = levelsNamed(tried).length;
    const worked = tried.some(({ works }) => works);
    attempt({ grip, moves: ["B"], confirms: true });
    const isNew = levelsNamed(tried).length > named || tried.some(({ works }) => works) !== worked;
    if (index > 0 && !isNew && !grip.untilDrawn) continue;
    for (const moves of MOVES.slice(1)) attempt({ grip, moves, confirms: true });
    if (levelsNamed(tried).length < LEVELS.length) continue;
    for (const awaited of LEVELS) attempt({ grip, moves: [], awaited, confirms: true });
  }
  return tried;
}

/** The difficulties that were on the LEDs at some point of these choices. */
export function levelsNamed(choices: readonly Choice[]): Level[] {
  return [...new Set(choices.flatMap(({ sights }) => sights.flatMap(levelsOf)))];
}

/** Follows a recipe from the menu. Unless a game starts by itself, it ends on S. */
export function choose(menu: Menu, trial: Trial, recipe: Recipe): Choice {
  const { grip, moves, awaited, confirms } = recipe;
  const isOnD = menu.goTo(trial, "D");
  const from = trial.time;
  const sights: Sight[] = [];
  let level: Level | undefined;
  const push = (button: ButtonName, isLast: boolean): View => {
    let view = press(trial, button, grip);
    // What is still there may only be pausing, before the menu comes back or a game starts.
    if (!menu.isShowing(view) && (isLast || !recipe.isDirect)) {
      const isGame = isLast || showsPictures(view, menu.brief);
      view = watch(trial, isGame ? roundQuiet(menu.brief) : 2000, view.from);
    }
    level = levelChosen(view, sights.length === 0, level);
    sights.push(...appeared(view));
    return view;
  };

  let view = push("AB", false);
  const isOpen = (): boolean => !menu.isShowing(view) && !showsRound(view, menu.brief);
  // Some programs show nothing new until the first move.
  const isSilent = sights.every((sight) => menu.nameOf(sight) === "D");
  for (const [index, button] of moves.entries()) {
    if (isOpen() || button === "AB" || (isSilent && index === 0)) view = push(button, false);
  }
  if (awaited) awaitSight(trial, (sight) => levelsOf(sight).includes(awaited), 10_000);
  if (confirms && isOpen()) view = push("AB", true);

  const game = showsRound(view, menu.brief) && !menu.isShowing(view) ? view : undefined;
  const left = trial.time;
  const isOnS = game !== undefined || menu.goTo(trial, "S");
  const isStillIn = trial.recording.sights.some((one) => one.at > left && levelsOf(one).length > 0);
  return { recipe, trial, from, sights, level, works: isOnD && isOnS && !isStillIn, game };
}

/** The difficulty that the LEDs give as chosen after a view. Offering both is giving neither. */
function levelChosen(view: View, isFirst: boolean, before: Level | undefined): Level | undefined {
  const named = appeared(view)
    .map(levelsOf)
    .filter((levels) => levels.length > 0);
  const offered = new Set((isFirst ? appeared(view) : view.standing).flatMap(levelsOf));
  if (offered.size > 1 || named.at(-1)?.length === 2) return undefined;
  return named.at(-1)?.[0] ?? before;
}
