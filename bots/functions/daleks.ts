import { hashSeed, SeededDice } from "../../common/dice";
import { daleks } from "../../games/daleks/rules";
import { distance, type Position } from "../../games/daleks/rules/field";
import type { DaleksState } from "../../games/daleks/rules/types";
import type { GameFunction, Parameter } from "./game-function";

const DIRECTIONS = Object.entries({
  north: "nord",
  "north-east": "nord-est",
  east: "est",
  "south-east": "sud-est",
  south: "sud",
  "south-west": "sud-ouest",
  west: "ouest",
  "north-west": "nord-ouest",
}).map(([value, fr]) => ({ value, label: { en: value, fr } }));

const DIRECTION: Parameter = { name: "direction", takes: DIRECTIONS };

/** The functions of Daleks. */
export const DALEKS_FUNCTIONS: readonly GameFunction<DaleksState>[] = [
  {
    name: "step",
    parameters: [DIRECTION],
    label: { en: "step {direction}", fr: "faire un pas : {direction}" },
    help: {
      en: 'Takes one step, such as "north" or "south-east". North is up.',
      fr: 'Fait un pas, par exemple "nord" ou "sud-est". Le nord est en haut.',
    },
    command: ([direction]) => String(direction),
  },
  {
    name: "wait",
    label: { en: "wait", fr: "attendre" },
    help: { en: "Stays in place for one turn.", fr: "Reste sur place pendant un tour." },
    command: () => "wait",
  },
  {
    name: "hold",
    label: { en: "hold", fr: "tenir" },
    help: {
      en: "Waits until a Dalek is about to reach the Doctor, or the wave is over.",
      fr: "Attend qu'un Dalek soit sur le point d'atteindre le Docteur, ou que la vague soit finie.",
    },
    command: () => "hold",
  },
  {
    name: "teleport",
    label: { en: "teleport", fr: "se téléporter" },
    help: { en: "Jumps to a random cell.", fr: "Saute sur une case tirée au sort." },
    command: () => "teleport",
  },
  {
    name: "zap",
    label: { en: "zap", fr: "zapper" },
    help: {
      en: "Uses a zapper on the Daleks next to the Doctor.",
      fr: "Utilise un zappeur sur les Daleks voisins du Docteur.",
    },
    command: () => "zap",
  },
  {
    name: "in_danger",
    gives: "boolean",
    label: { en: "in danger", fr: "en danger" },
    help: {
      en: "Whether the Doctor would be caught if he waited.",
      fr: "Dit si le Docteur serait pris en attendant.",
    },
    read: ({ state }) => !foresee(state, "wait").isSafe,
  },
  {
    name: "is_safe",
    parameters: [DIRECTION],
    gives: "boolean",
    label: { en: "{direction} is safe", fr: "{direction} est sans danger" },
    help: {
      en: "Whether the Doctor can take this step and not be caught.",
      fr: "Dit si le Docteur peut faire ce pas sans être pris.",
    },
    read: ({ state }, [direction]) => foresee(state, String(direction)).isSafe,
  },
  {
    name: "safe_directions",
    gives: "list",
    label: { en: "safe directions", fr: "directions sans danger" },
    help: { en: "The list of the steps that are safe.", fr: "La liste des pas sans danger." },
    read: ({ state }) =>
      DIRECTIONS.map(({ value }) => value).filter((way) => foresee(state, way).isSafe),
  },
  {
    name: "crashes_after",
    parameters: [DIRECTION],
    gives: "number",
    label: {
      en: "crashes after a step {direction}",
      fr: "Daleks détruits après un pas : {direction}",
    },
    help: {
      en: "How many Daleks would be destroyed after this step.",
      fr: "Le nombre de Daleks qui seraient détruits après ce pas.",
    },
    read: ({ state }, [direction]) => foresee(state, String(direction)).crashes,
  },
  {
    name: "nearest_dalek",
    gives: "number",
    label: { en: "steps to the nearest Dalek", fr: "distance du Dalek le plus proche" },
    help: {
      en: "How many steps away the nearest Dalek is, or 0 if none is left.",
      fr: "Le nombre de pas jusqu'au Dalek le plus proche, ou 0 s'il n'en reste aucun.",
    },
    read: ({ state: { field } }) =>
      field.daleks.map((dalek) => distance(dalek, field.doctor)).sort((a, b) => a - b)[0] ?? 0,
  },
  {
    name: "daleks_left",
    gives: "number",
    label: { en: "Daleks left", fr: "Daleks restants" },
    help: { en: "How many Daleks are on the field.", fr: "Le nombre de Daleks sur le terrain." },
    read: ({ state }) => state.field.daleks.length,
  },
  {
    name: "zappers",
    gives: "number",
    label: { en: "zappers", fr: "zappeurs" },
    help: { en: "How many zappers the Doctor has.", fr: "Le nombre de zappeurs du Docteur." },
    read: ({ state }) => state.zappers,
  },
  {
    name: "doctor",
    gives: "list",
    label: { en: "the Doctor's cell", fr: "case du Docteur" },
    help: {
      en: "The Doctor's cell, as [x, y]. The top left corner is [0, 0].",
      fr: "La case du Docteur, sous la forme [x, y]. Le coin en haut à gauche est [0, 0].",
    },
    read: ({ state }) => pairOf(state.field.doctor),
  },
  {
    name: "daleks",
    gives: "list",
    label: { en: "cells of the Daleks", fr: "cases des Daleks" },
    help: {
      en: "The list of the Daleks' cells, each as [x, y].",
      fr: "La liste des cases des Daleks, chacune sous la forme [x, y].",
    },
    read: ({ state }) => state.field.daleks.map(pairOf),
  },
  {
    name: "heaps",
    gives: "list",
    label: { en: "cells of the heaps", fr: "cases des tas" },
    help: {
      en: "The list of the heaps' cells, each as [x, y].",
      fr: "La liste des cases des tas, chacune sous la forme [x, y].",
    },
    read: ({ state }) => state.field.heaps.map(pairOf),
  },
];

function pairOf({ x, y }: Position): number[] {
  return [x, y];
}

/** What a step or a wait would lead to. The rules play it, on dice that are not the game's. */
function foresee(state: DaleksState, command: string): { isSafe: boolean; crashes: number } {
  const parsed = daleks.parseMoves(command);
  const [move] = parsed.ok ? parsed.value : [];
  const played = move && daleks.apply(state, move, new SeededDice(hashSeed("")));
  if (!played?.ok) return { isSafe: false, crashes: 0 };
  const { events } = played.value;
  return {
    isSafe: !events.some(({ type }) => type === "caught"),
    crashes: events.reduce((sum, event) => sum + (event.type === "crash" ? event.daleks : 0), 0),
  };
}
