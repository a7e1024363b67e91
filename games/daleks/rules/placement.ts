import { shuffled, type Dice } from "../../../common/dice";
import type { Step } from "../../core/game";
import {
  cellAt,
  cellNumber,
  distance,
  surroundings,
  type Dalek,
  type Field,
  type Position,
} from "./field";
import { VARIANTS, type DaleksSettings } from "./settings";
import type { Daleks, DaleksState } from "./types";

/** Deals the first wave. */
export function firstWave(settings: DaleksSettings, dice: Dice): Step<Daleks> {
  const { width, height } = settings;
  const empty: DaleksState = {
    settings,
    field: { width, height, doctor: { x: 0, y: 0 }, daleks: [], heaps: [] },
    wave: settings.wave - 1,
    credits: 0,
    zappers: 0,
    safeTeleports: null,
    teleports: 0,
    turns: 0,
  };
  return nextWave(empty, dice);
}

/** Clears the field, places everyone anew and hands out the wave's equipment. */
export function nextWave(state: DaleksState, dice: Dice): Step<Daleks> {
  const variant = VARIANTS[state.settings.rules];
  const wave = state.wave + 1;
  const count = Math.min(wave * variant.daleksPerWave, variant.maxDaleks);
  const field = populate(state.field, count, variant.safeStart ? 2 : 1, dice);
  const gained = variant.safeTeleportsPerWave;
  return {
    state: {
      ...state,
      field,
      wave,
      zappers: state.zappers + variant.zappersPerWave,
      safeTeleports: gained === null ? null : (state.safeTeleports ?? 0) + gained,
    },
    events: [{ type: "wave", wave, daleks: field.daleks.length }],
  };
}

/** Places the Doctor, then up to `count` Daleks at least `gap` cells from him. */
function populate(field: Field, count: number, gap: number, dice: Dice): Field {
  const doctor = randomCell(field, dice);
  const daleks: Dalek[] = [];
  for (const number of shuffled(dice, field.width * field.height)) {
    const cell = cellAt(field, number);
    if (distance(cell, doctor) >= gap) daleks.push(cell);
    if (daleks.length === count) break;
  }
  // In the middle of the smallest field, the Doctor leaves no room for a single Dalek.
  if (daleks.length === 0) return populate(field, count, gap, dice);
  return { ...field, doctor, daleks, heaps: [] };
}

function randomCell(field: Field, dice: Dice): Position {
  return cellAt(field, dice.between(0, field.width * field.height - 1));
}

/** Whether the next teleport is sure to land out of the Daleks' reach. */
export function hasSafeTeleport({ safeTeleports }: DaleksState): boolean {
  return safeTeleports === null || safeTeleports > 0;
}

/** A test of the cells on which the next teleport may land. */
function landingTest(state: DaleksState): (cell: Position) => boolean {
  const { field } = state;
  const numbersOf = (cells: readonly Position[]): Set<number> =>
    new Set(cells.map((cell) => cellNumber(field, cell)));
  const [taken, daleks] = [numbersOf([field.doctor, ...field.heaps]), numbersOf(field.daleks)];
  return (cell) => {
    const mustBeClear = hasSafeTeleport(state) ? surroundings(field, cell) : [cell];
    return (
      !taken.has(cellNumber(field, cell)) &&
      !mustBeClear.some((near) => daleks.has(cellNumber(field, near)))
    );
  };
}

/** Whether this is a level. It has no luck in it: no teleport, and no other wave. */
export function isLevel({ settings }: DaleksState): boolean {
  return settings.level !== undefined;
}

/** Whether a teleport has anywhere to land. */
export function canTeleport(state: DaleksState): boolean {
  if (isLevel(state)) return false;
  const { field } = state;
  const cells = field.width * field.height;
  // A Dalek bars nine cells at most, so only a crowded field needs a search.
  if (9 * field.daleks.length + field.heaps.length + 1 < cells) return true;
  const mayLand = landingTest(state);
  for (let number = 0; number < cells; number++) {
    if (mayLand(cellAt(field, number))) return true;
  }
  return false;
}

// A few draws nearly always find a cell, and looking round each is quicker than indexing them all.
const QUICK_DRAWS = 8;

/** Where a teleport lands, each allowed cell being as likely; undefined if there is none. */
export function drawLanding(state: DaleksState, dice: Dice): Position | undefined {
  if (!canTeleport(state)) return undefined;
  const { field } = state;
  for (let draw = 0; draw < QUICK_DRAWS; draw++) {
    const cell = randomCell(field, dice);
    const daleks = field.daleks.filter((dalek) => distance(dalek, cell) <= 1);
    if (landingTest({ ...state, field: { ...field, daleks } })(cell)) return cell;
  }

  const mayLand = landingTest(state);
  // On average this takes no more draws than there are barred cells.
  for (;;) {
    const cell = randomCell(field, dice);
    if (mayLand(cell)) return cell;
  }
}
