import { distance, KEYPAD, type Field } from "../rules/field";
import { hasSafeTeleport } from "../rules/placement";
import { takeStep } from "../rules/steps";
import type { Daleks, DaleksState } from "../rules/types";
import type { Advice, Bot } from "../../core/bot";
import { Grid } from "./grid";
import { Judge } from "./judge";
import { landingsOn, riskOf } from "./landing";
import { adviseInLevel, type LevelReason } from "./level";
import { nearby } from "./nearby";
import { search, standStill, type Plan } from "./search";
import { Tree, ZAP } from "./tree";

/** Why the bot advises a move. */
export type DaleksReason =
  /** A plan of so many turns, this one included, destroys every Dalek with no teleport. */
  | { readonly code: "clears"; readonly turns: number; readonly zaps: number }
  /** The zap destroys so many Daleks. */
  | { readonly code: "zaps"; readonly daleks: number }
  /** No step is safe, and the teleport is fatal with this chance, from 0 to 1. */
  | { readonly code: "cornered"; readonly risk: number }
  | { readonly code: "allCrash" | "crushes" | "lures" | "evades" | "doomed" }
  | LevelReason;

type DaleksAdvice = Advice<Daleks, DaleksReason>;

/** The work allowed for one move when the next teleport may kill. More gains next to nothing. */
const FULL_BUDGET = 300_000;

/** The work allowed when it cannot: less is at stake, and such games are far longer. */
const LIGHT_BUDGET = 50_000;

/** Looks for a walk that clears the wave, or else for the one that ends in the best teleport. */
export const daleksBot: Bot<Daleks, DaleksReason> = { advise };

function advise(state: DaleksState): DaleksAdvice {
  if (state.par !== undefined) return adviseInLevel(state, state.par);
  const { field } = state;
  const inSight = nearby(field);
  const seesAll = inSight === field;
  const budget = hasSafeTeleport(state) ? LIGHT_BUDGET : FULL_BUDGET;
  const tree = treeFor(field);

  tree.plant(inSight, budget);
  if (seesAll && standStill(tree, budget).ending === "cleared") {
    return { move: { type: "hold" }, reason: { code: "allCrash" } };
  }

  tree.plant(inSight, budget);
  const judge = new Judge(tree, state, seesAll ? undefined : landingsOn(tree.grid, field));
  const plan = search(tree, judge, budget);
  const [action] = plan.actions;
  if (action === undefined) return escape(state, tree.grid);
  if (action === ZAP) {
    const daleks = inSight.daleks.filter((dalek) => distance(dalek, field.doctor) === 1).length;
    return { move: { type: "zap" }, reason: { code: "zaps", daleks } };
  }
  const move = { type: "step", direction: KEYPAD[action] ?? 5 } as const;
  const step = takeStep(inSight, move.direction, judge.mayPush);
  if (step.ok && step.value.crushed) return { move, reason: { code: "crushes" } };
  return { move, reason: seesAll ? purposeOf(plan) : { code: "evades" } };
}

function purposeOf({ actions, ending }: Plan): DaleksReason {
  if (ending !== "cleared") return { code: ending === "teleport" ? "lures" : "evades" };
  const zaps = actions.filter((action) => action === ZAP).length;
  return { code: "clears", turns: actions.length, zaps };
}

/** The move of a cornered Doctor. With nowhere to land, the rules let him wait for the end. */
function escape(state: DaleksState, grid: Grid): DaleksAdvice {
  const landings = landingsOn(grid, state.field);
  const isSafe = hasSafeTeleport(state);
  if (landings.safe > 0) {
    const risk = isSafe ? 0 : riskOf(landings);
    return { move: { type: "teleport" }, reason: { code: "cornered", risk } };
  }
  const canLand = !isSafe && landings.empty > 0;
  return {
    move: canLand ? { type: "teleport" } : { type: "step", direction: 5 },
    reason: { code: "doomed" },
  };
}

/** Kept between moves for its memory alone: nothing in it outlives a search. */
let lastTree: Tree | undefined;

function treeFor({ width, height }: Field): Tree {
  if (lastTree?.grid.width !== width || lastTree.grid.height !== height) {
    lastTree = new Tree(new Grid(width, height));
  }
  return lastTree;
}
