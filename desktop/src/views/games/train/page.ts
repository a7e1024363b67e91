import { gaugeReadings, planningFacts } from "../../../../../games/train/describe";
import { fullUnits } from "../../../../../games/train/rules/energy";
import type { TrainState } from "../../../../../games/train/rules/types";
import { Canvas } from "../../../terminal/canvas";
import { padded, paint, type Line } from "../../../terminal/text";
import type { Language } from "../../../../../common/language";
import { TRAIN_WORDS } from "../../../../../games/train";
import type { Page } from "../../view";
import { gauge, reserveGauge, WINDOW } from "../../widgets";
import { drawRailway, railwayHeight } from "./railway";

const GAUGE_WIDTH = 18;

/** The train in line play: the railway and gauges, then the figures that a plan needs. */
export function page(state: TrainState, lang: Language): Page {
  const words = TRAIN_WORDS[lang];
  const { labels } = words;
  const canvas = Canvas.blank(WINDOW.width, railwayHeight(state));
  drawRailway(canvas, state, words);
  const { energy, load } = gaugeReadings(state, words);
  return {
    picture: [...canvas.toLines(), "", gauges(state, lang)],
    description: [`${labels.energy} ${energy}. ${labels.load} ${load}.`],
    facts: planningFacts(state, words),
  };
}

/** The energy and load gauges, side by side. */
export function gauges(state: TrainState, lang: Language): Line {
  const words = TRAIN_WORDS[lang];
  const { labels } = words;
  const { settings } = state;
  const { energy, load } = gaugeReadings(state, words);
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
