// A position in words and figures, for every view.

import { cellUnits } from "./rules/energy";
import { totalCrates } from "./rules/orders";
import type { TrainState } from "./rules/types";
import type { TrainWords } from "./words";

/** What the gauges show, then the figures that a plan needs. */
export function describe(state: TrainState, words: TrainWords): string[] {
  const { labels } = words;
  const { energy, load } = gaugeReadings(state, words);
  return [`${labels.energy} ${energy}. ${labels.load} ${load}.`, ...planningFacts(state, words)];
}

/** The figures that a plan needs, which no picture gives exactly. */
export function planningFacts(state: TrainState, words: TrainWords): string[] {
  return [
    `${words.labels.cell} ${state.position}. ${costs(state, words)}`,
    progress(state, words),
    ...whereabouts(state, words),
  ];
}

/** The energy and the load, each against its maximum. */
export function gaugeReadings(
  state: TrainState,
  words: TrainWords,
): { energy: string; load: string } {
  return {
    energy: `${words.energy(state, state.unitsLeft)}/${state.settings.energy}`,
    load: `${state.load}/${state.settings.capacity}`,
  };
}

/** What is delivered, and what is spent against par. */
export function progress(state: TrainState, { labels, energy }: TrainWords): string {
  const { par } = state;
  const figure = par ? energy(state, par.units) : `(${labels.noPar})`;
  return [
    `${labels.delivered} ${state.delivered}/${totalCrates(state)}.`,
    `${labels.spent} ${energy(state, state.unitsSpent)}.`,
    `${labels.par} ${figure}${par?.proven === false ? ` (${labels.bestFound})` : ""}.`,
  ].join(" ");
}

/** What the next cell and the crane cost. */
export function costs(state: TrainState, words: TrainWords): string {
  const cell = words.energy(state, cellUnits(state.settings, state.load));
  return words.costs(cell, state.settings.craneCost);
}

/** The exact cells of the crates, then of the charging points and the warehouse. */
export function whereabouts(state: TrainState, { labels, lot }: TrainWords): [string, string] {
  const lots = state.lots.map(({ position, crates }) => lot(position, crates)).join(", ");
  const chargers = state.chargers.join(", ");
  return [
    `${labels.lots} ${lots || labels.none}.`,
    `${labels.warehouse} ${state.length - 1}. ${labels.chargers} ${chargers || labels.none}.`,
  ];
}
