import { countEn, countFr } from "../../../common/format";
import { cellsWith, type Levels, type Puzzle } from "../../core/levels/level";
import { fail, ok } from "../../../common/result";
import type { Position } from "../rules/field";
import { CHALLENGES } from "./challenges";
import { LESSONS } from "./lessons";
import { MAX_POSITIONS, solve, type Situation } from "./solve";

const [DOCTOR, DALEK, HEAP] = ["@", "D", "#"];

/** The turns over par that still earn two stars. */
const SPARE_TURNS = 2;

/** Daleks puzzles: one field to clear in the fewest turns, with no teleport and so no luck. */
export const DALEKS_LEVELS: Levels = {
  game: "daleks",
  numbers: { zappers: { key: { en: "zappers", fr: "zappeurs" }, min: 0, max: 9, default: 0 } },
  tiles: [
    { name: { en: "empty cell", fr: "case vide" }, symbols: ".", aliases: "·_-" },
    { name: { en: "Doctor", fr: "Docteur" }, symbols: DOCTOR, count: { min: 1, max: 1 } },
    {
      name: { en: "Dalek", fr: "Dalek" },
      symbols: DALEK,
      aliases: "▲Δ",
      count: { min: 1, max: 30 },
    },
    {
      name: { en: "scrap heap", fr: "ferraille" },
      symbols: HEAP,
      aliases: "*▒",
      count: { min: 0, max: 50 },
    },
  ],
  width: { min: 3, max: 30 },
  height: { min: 3, max: 20 },
  freeSettings: ["name", "safeMoves"],
  shipped: [...LESSONS, ...CHALLENGES],
  solve(puzzle) {
    const solution = solve(situationOf(puzzle));
    return solution.code === "wins" ? ok({ par: solution.turns, proven: true }) : fail(solution);
  },
  twoStarLimit: (par) => par + SPARE_TURNS,
  words: {
    en: {
      cost: (turns) => countEn(turns, "turn"),
      goal: "Destroy every Dalek in as few turns as you can, with no teleport.",
      commands: {
        t: "nothing: a level has no teleport",
        z: "zap the Daleks next to you, if the level gives you a zapper",
      },
      tooBig: `The search stops after ${MAX_POSITIONS} positions: use a smaller field or fewer Daleks.`,
    },
    fr: {
      cost: (turns) => countFr(turns, "tour"),
      goal: "Détruis tous les Daleks en un minimum de tours, sans téléportation.",
      commands: {
        t: "rien : un niveau n'a pas de téléportation",
        z: "zapper les Daleks voisins, si le niveau te donne un zappeur",
      },
      tooBig: `La recherche s'arrête après ${MAX_POSITIONS} positions : il faut une carte plus petite ou moins de Daleks.`,
    },
  },
};

/** How a puzzle starts. A map that is still being drawn may have its Doctor off the field. */
export function situationOf(puzzle: Puzzle): Situation {
  const cells = (symbol: string): Position[] =>
    cellsWith(puzzle, symbol).map(({ x, y }) => ({ x, y }));
  const { rows, numbers } = puzzle;
  const [doctor = { x: -1, y: -1 }] = cells(DOCTOR);
  const size = { width: rows[0]?.length ?? 0, height: rows.length };
  return {
    field: { ...size, doctor, daleks: cells(DALEK), heaps: cells(HEAP) },
    zappers: numbers.zappers ?? 0,
  };
}
