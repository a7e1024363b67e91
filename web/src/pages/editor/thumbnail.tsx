import type { VNode } from "preact";
import { isTrack, type Level, type Levels } from "../../../../games/core/levels/level";

const COLOURS = ["#5b3fd6", "#ef476f", "#8a8798", "#2fc9a7"];

/** A level's map as dots, a colour for each kind of piece. It tells untitled levels apart. */
export function Thumbnail({ levels, level }: { levels: Levels; level: Level }): VNode {
  const cells = [...level.rows.join("")];
  // A track is folded into a square.
  const columns = isTrack(levels)
    ? Math.ceil(Math.sqrt(cells.length))
    : (level.rows[0]?.length ?? 1);
  const dotsOf = (symbols: string): string =>
    cells
      .map((symbol, i) =>
        symbols.includes(symbol) ? `M${i % columns} ${Math.floor(i / columns)}h.01` : "",
      )
      .join("");
  const [empty, ...pieces] = levels.tiles;
  return (
    <svg
      viewBox={`-1 -1 ${columns + 1} ${Math.ceil(cells.length / columns) + 1}`}
      stroke-linecap="round"
      aria-hidden="true"
    >
      <path d={dotsOf(empty.symbols)} stroke="#cfc3ff" stroke-width="0.3" />
      {pieces.map(({ symbols }, i) => (
        <path d={dotsOf(symbols)} stroke={COLOURS[i % COLOURS.length]} stroke-width="0.95" />
      ))}
    </svg>
  );
}
