// The levels as stops along a path, which winds down the page from left to right and back.

import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { GameWithLevels } from "../../../../games/core/definition";
import type { Language } from "../../../../common/language";
import type { LevelProgress } from "../../../../games/core/levels/progress";
import { LEVEL_WORDS } from "../../../../games/core/levels/words";
import { useRoom } from "../../games/room";
import { levelAddress } from "../../play/game-address";
import { Icon } from "../../ui/icon";
import { Stars } from "../../ui/stars";
import { unbroken } from "../../ui/typography";

/** The least width of a stop, in pixels, and how many stand in a row. */
const STOP_WIDTH = 104;
const COLUMNS = { fewest: 2, most: 5 };

/** How far down its row the path runs, as a part of the row's height. levels.css agrees. */
const PATH_HEIGHT = 0.3;

interface TrailProps {
  readonly game: GameWithLevels;
  readonly progress: readonly LevelProgress[];
  /** The stop to point at. */
  readonly next: LevelProgress | undefined;
  readonly lang: Language;
}

/** Every level with its stars, each a link that plays it. */
export function Trail({ game, progress, next, lang }: TrailProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  const fitting = Math.floor((useRoom(box)?.width ?? 0) / STOP_WIDTH);
  const columns = Math.min(COLUMNS.most, Math.max(COLUMNS.fewest, fitting));
  const rows = Math.ceil(progress.length / columns);
  const walked = next ? next.number : progress.length;
  return (
    <div class="trail" ref={box}>
      <div class="trail-land">
        <svg viewBox={`0 0 ${columns} ${rows}`} preserveAspectRatio="none" aria-hidden="true">
          <path class="trail-road" d={pathThrough(progress.length, columns)} />
          <path class="trail-walked" d={pathThrough(walked, columns)} />
          <path class="trail-dots" d={pathThrough(progress.length, columns)} />
        </svg>
        <ol style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}>
          {progress.map((stop, i) => {
            const { column, row } = placeOf(i, columns);
            const { level, number, stars, assisted } = stop;
            return (
              <li style={{ gridArea: `${row + 1} / ${column + 1}` }}>
                <a
                  class={stars > 0 ? "trail-stop trail-won" : "trail-stop"}
                  href={levelAddress(game, level)}
                  aria-current={stop === next ? "step" : undefined}
                >
                  <b>{number}</b> <span class="trail-title">{unbroken(level.title[lang])}</span>{" "}
                  <Stars count={stars} />
                  {assisted && (
                    <span class="trail-assisted">
                      <Icon name="hint" />
                      <span class="sr-only"> ({LEVEL_WORDS[lang].assisted})</span>
                    </span>
                  )}
                </a>
              </li>
            );
          })}
        </ol>
      </div>
    </div>
  );
}

function placeOf(index: number, columns: number): { column: number; row: number } {
  const [row, along] = [Math.floor(index / columns), index % columns];
  return { row, column: row % 2 === 0 ? along : columns - 1 - along };
}

/** The path through the first stops, where one unit is one stop. It bends outside the titles. */
function pathThrough(stops: number, columns: number): string {
  return Array.from({ length: stops }, (_, i) => {
    const { column, row } = placeOf(i, columns);
    const [x, y] = [column + 0.5, row + PATH_HEIGHT];
    if (i === 0) return `M${x} ${y}`;
    if (i % columns !== 0) return `H${x}`;
    const outside = column === 0 ? x - 0.72 : x + 0.72;
    return `C${outside} ${y - 1} ${outside} ${y} ${x} ${y}`;
  }).join("");
}
