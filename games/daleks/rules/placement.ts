import { shuffled, type Dice } from "../../../common/dice";
import type { Step } from "../../core/game";
import {
  cellAt,
  cellNumber,
  distance,
  LONGEST_REACH,
  reachOf,
  within,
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
  const placed = populate(state.field, count, variant.safeStart ? 2 : 1, dice);
  // They were placed in a random order, so the first ones are as good a draw as any.
  const daleks = placed.daleks.map((dalek, i): Dalek => {
    return i < fastIn(state.settings, wave) ? { ...dalek, fast: true } : dalek;
  });
  const field = { ...placed, daleks };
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

/** How many of a wave's Daleks are fast. */
export function fastIn({ rules }: DaleksSettings, wave: number): number {
  return (wave - 1) * VARIANTS[rules].fastPerWave;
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
export function landingTest(state: DaleksState): (cell: Position) => boolean {
  const { field } = state;
  const barred = new Uint8Array(field.width * field.height);
  const bar = ({ x, y }: Position, reach: number): void => {
    const [left, right] = [Math.max(0, x - reach), Math.min(field.width - 1, x + reach)];
    for (let row = Math.max(0, y - reach); row <= y + reach; row++) {
      barred.fill(1, row * field.width + left, row * field.width + right + 1);
    }
  };
  for (const piece of [field.doctor, ...field.heaps]) bar(piece, 0);
  for (const dalek of field.daleks) bar(dalek, hasSafeTeleport(state) ? reachOf(dalek) : 0);
  return (cell) => barred[cellNumber(field, cell)] === 0;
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
  // A Dalek bars 25 cells at most, so only a crowded field needs a search.
  if (25 * field.daleks.length + field.heaps.length + 1 < cells) return true;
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
    const daleks = within(LONGEST_REACH, cell, field.daleks);
    if (landingTest({ ...state, field: { ...field, daleks } })(cell)) return cell;
  }

  const mayLand = landingTest(state);
  // On average this takes no more draws than there are barred cells.
  for (;;) {
    const cell = randomCell(field, dice);
    if (mayLand(cell)) return cell;
  }
}
