import type { Style } from "../../terminal/style";
import { padded, paint, widthOf, type Line } from "../../terminal/text";
import type { Language } from "../../../../common/language";
import { WINDOW } from "../widgets";
import { percent } from "./figures";

/** One column of bars: whole values, lowest first, whose shares add up to 1. */
export interface Series {
  readonly title: string;
  readonly shares: readonly { readonly value: number; readonly share: number }[];
}

/** A row of bars: the values from `from` to `to`, both included. */
interface Bin {
  readonly from: number;
  readonly to: number;
}

const MAX_ROWS = 16;

/** A tail this thin shares one last row, so that a few rare values do not squash the rest. */
const TAIL = 0.01;

const COLOURS: readonly Style[] = ["cyan", "yellow", "magenta"];

/** Histograms side by side, on the same rows and to the same scale. Without `art`, only figures. */
export function histogram(
  heading: string,
  all: readonly Series[],
  lang: Language,
  art: boolean,
): Line[] {
  const bins = binsFor(all);
  const labelWidth = Math.max(...[heading, ...bins.map(labelOf)].map(widthOf));
  const columnWidth = Math.floor((WINDOW.width - 1 - labelWidth) / all.length) - 2;
  const shareWidth = widthOf(percent(1, lang)) + 1;
  const largest = Math.max(...bins.flatMap((bin) => all.map((series) => shareIn(series, bin))));

  const titles = all.map(({ title }) => `  ${padded(title, columnWidth)}`).join("");
  const rows = bins.map((bin): Line => {
    const bars = all.flatMap((series, column) => {
      const share = shareIn(series, bin);
      const length = Math.round(((columnWidth - shareWidth) * share) / largest);
      const bar = art && share > 0 ? "█".repeat(length) || "·" : "";
      const last = column === all.length - 1;
      return [
        `  ${percent(share, lang).padStart(shareWidth - 1)}${last && !bar ? "" : " "}`,
        paint(COLOURS[column] ?? "plain", last ? bar : padded(bar, columnWidth - shareWidth)),
      ];
    });
    return [labelOf(bin).padStart(labelWidth), ...bars];
  });
  return [paint("strong", (heading.padStart(labelWidth) + titles).trimEnd()), ...rows];
}

function binsFor(all: readonly Series[]): Bin[] {
  const lowest = Math.min(...all.map(({ shares }) => shares[0]?.value ?? Infinity));
  const highest = Math.max(...all.map(({ shares }) => shares.at(-1)?.value ?? 0));
  const usual = Math.max(...all.map(startOfTail));
  const size = roundSize((usual - lowest + 1) / (MAX_ROWS - 2));

  const bins: Bin[] = [];
  let from = Math.floor(lowest / size) * size;
  for (; from <= usual; from += size) bins.push({ from, to: from + size - 1 });
  return from <= highest ? [...bins, { from, to: Infinity }] : bins;
}

function startOfTail({ shares }: Series): number {
  let seen = 0;
  return shares.find(({ share }) => (seen += share) >= 1 - TAIL)?.value ?? 0;
}

/** The first of 1, 2, 5, 10, 20, 50… that is at least `least`. */
function roundSize(least: number): number {
  for (let power = 1; ; power *= 10) {
    const size = [power, 2 * power, 5 * power].find((size) => size >= least);
    if (size) return size;
  }
}

function shareIn({ shares }: Series, { from, to }: Bin): number {
  return shares.reduce(
    (sum, bar) => sum + (bar.value >= from && bar.value <= to ? bar.share : 0),
    0,
  );
}

function labelOf({ from, to }: Bin): string {
  if (to === Infinity) return `${from}+`;
  return from === to ? `${from}` : `${from}-${to}`;
}
