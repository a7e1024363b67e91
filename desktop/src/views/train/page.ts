import { cellUnits, fullUnits } from "../../../../games/train/rules/energy";
import { totalCrates } from "../../../../games/train/rules/orders";
import type { TrainState } from "../../../../games/train/rules/types";
import { Canvas } from "../../terminal/canvas";
import { padded, paint, type Line } from "../../terminal/text";
import type { Language } from "../../../../games/core/language";
import { energyText, TRAIN_WORDS } from "../messages/train";
import type { Page } from "../view";
import { gauge, reserveGauge, STAGE } from "../widgets";
import { drawRailway, RAILWAY_HEIGHT } from "./railway";

const GAUGE_WIDTH = 18;

/** The train in line play: the railway and gauges, then the figures that a plan needs. */
export function page(state: TrainState, lang: Language): Page {
  const words = TRAIN_WORDS[lang];
  const { labels } = words;
  const canvas = Canvas.blank(STAGE.width, RAILWAY_HEIGHT);
  drawRailway(canvas, state, words);
  const { energy, load } = levels(state, lang);
  return {
    picture: [...canvas.toLines(), "", gauges(state, lang)],
    description: [`${labels.energy} ${energy}. ${labels.load} ${load}.`],
    facts: [
      `${labels.cell} ${state.position}. ${costs(state, lang)}`,
      progress(state, lang),
      ...whereabouts(state, lang),
    ],
  };
}

/** The energy and load gauges, side by side. */
export function gauges(state: TrainState, lang: Language): Line {
  const { labels } = TRAIN_WORDS[lang];
  const { settings } = state;
  const { energy, load } = levels(state, lang);
  const width = energy.length + load.length > 22 ? GAUGE_WIDTH / 2 : GAUGE_WIDTH;
  return [
    `${labels.energy} `,
    ...reserveGauge(state.unitsLeft, fullUnits(settings), width),
    paint("strong", ` ${padded(energy, 11)} `),
    `${labels.load} `,
    ...gauge(state.load, settings.capacity, width, "yellow"),
    paint("strong", ` ${load}`),
  ];
}

/** What is delivered, and what is spent against par. */
export function progress(state: TrainState, lang: Language): string {
  const { labels } = TRAIN_WORDS[lang];
  const { par } = state;
  const figure = par ? energyText(state, par.units, lang) : `(${labels.noPar})`;
  return [
    `${labels.delivered} ${state.delivered}/${totalCrates(state)}.`,
    `${labels.spent} ${energyText(state, state.unitsSpent, lang)}.`,
    `${labels.par} ${figure}${par?.proven === false ? ` (${labels.bestFound})` : ""}.`,
  ].join(" ");
}

/** What the next cell and the crane cost. */
export function costs(state: TrainState, lang: Language): string {
  const cell = energyText(state, cellUnits(state.settings, state.load), lang);
  return TRAIN_WORDS[lang].costs(cell, state.settings.craneCost);
}

/** The exact cells of the crates, then of the charging points and the warehouse. */
export function whereabouts(state: TrainState, lang: Language): [string, string] {
  const { labels, lot } = TRAIN_WORDS[lang];
  const lots = state.lots.map(({ position, crates }) => lot(position, crates)).join(", ");
  const chargers = state.chargers.join(", ");
  return [
    `${labels.lots} ${lots || labels.none}.`,
    `${labels.warehouse} ${state.length - 1}. ${labels.chargers} ${chargers || labels.none}.`,
  ];
}

function levels(state: TrainState, lang: Language): { energy: string; load: string } {
  return {
    energy: `${energyText(state, state.unitsLeft, lang)}/${state.settings.energy}`,
    load: `${state.load}/${state.settings.capacity}`,
  };
}
