import type { BoardPlan } from "../../../../../games/snakes/rules/board";
import type { Style } from "../../../terminal/style";
import { paint, type Line, type Span } from "../../../terminal/text";
import type { Language } from "../../../../../common/language";
import { SNAKES_WORDS } from "../../../../../games/snakes";
import { firstTile, TILES_A_ROW } from "./picture";
import { fixed } from "../../../../../common/format";

/** From the least visited to the most. The shades alone tell them apart where there is no colour. */
const HEATS: readonly { shade: string; ascii: string; style: Style }[] = [
  { shade: "·", ascii: ".", style: "cyan" },
  { shade: "░", ascii: ":", style: "cyan" },
  { shade: "▒", ascii: "+", style: "green" },
  { shade: "▓", ascii: "*", style: "yellow" },
  { shade: "█", ascii: "#", style: "red" },
];

/** The board as it winds in play, each tile shaded by its visits, and then the key to the shades. */
export function heatMap(
  plan: BoardPlan,
  visits: readonly number[],
  lang: Language,
  ascii: boolean,
): Line[] {
  // Each shade takes an equal number of tiles. On an even scale, one hot tile would hide the rest.
  const sorted = visits.filter((count) => count > 0).sort((a, b) => a - b);
  const levels = HEATS.map(({ style, ...marks }, i) => ({
    upTo: sorted[Math.ceil((sorted.length * (i + 1)) / HEATS.length) - 1] ?? 0,
    patch: paint(style, (ascii ? marks.ascii : marks.shade).repeat(3)),
  }));
  const shown = (count: number): string => fixed(count, lang, 2);
  // Tiles that differ only by rounding must not look different.
  const levelOf = (count: number): (typeof levels)[number] | undefined => {
    return levels.find(({ upTo }) => count <= upTo || shown(count) === shown(upTo));
  };

  const patchOf = (tile: number): Span => {
    const count = visits[tile] ?? 0;
    const to = plan.jumps.find((jump) => jump.from === tile)?.to;
    if (count > 0) return levelOf(count)?.patch ?? paint("plain", "");
    return paint("plain", to === undefined ? "   " : to > tile ? " ↑ " : " ↓ ");
  };

  const rows: Line[] = [];
  for (let first = firstTile(plan); first <= plan.lastTile; first += TILES_A_ROW) {
    const cells = Array.from({ length: TILES_A_ROW }, (_, i) => {
      const tile = first + i;
      if (tile > plan.lastTile) return [" ".repeat(7)];
      return [paint("faint", String(tile).padStart(4)), patchOf(tile)];
    });
    rows.unshift((rows.length % 2 === 0 ? cells : cells.reverse()).flat());
  }
  const used = levels.filter((level) => levelOf(level.upTo) === level);
  const key = used.flatMap(({ patch, upTo }) => ["  ", patch, ` ${shown(upTo)}`]);
  return [...rows, "", [SNAKES_WORDS[lang].analysis.upTo, ...key]];
}
