// The map being drawn, and the pieces to draw with. A tap, a stroke of the mouse and keys all work.

import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Language } from "../../../../common/language";
import { withSymbol, type Cell } from "../../../../games/core/levels/edit";
import { isTrack, symbolOf, tileOf, type Levels } from "../../../../games/core/levels/level";
import { PLAY_WORDS } from "../../../../games/core/messages/play";
import type { LevelArt } from "../../games/view";
import type { Draft } from "./draft";
import { EDITOR_WORDS } from "./words";

/** A track is shown folded, with so many cells to a line. */
const TRACK_COLUMNS = 10;

const ARROWS: Readonly<Record<string, readonly [dx: number, dy: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface CanvasProps {
  readonly levels: Levels;
  readonly draft: Draft;
  readonly art: LevelArt | undefined;
  readonly lang: Language;
  /** Stands right under the map. */
  readonly children?: ComponentChildren;
}

/** The palette and the map. */
export function Canvas(props: CanvasProps): VNode {
  const { levels, art, lang } = props;
  const words = EDITOR_WORDS[lang];
  const palette = levels.tiles.flatMap(({ symbols, place }) => (place ? [] : [...symbols]));
  const [brush, setBrush] = useState(palette[1] ?? "");
  return (
    <>
      <div class="editor-palette" role="group" aria-label={words.pieces}>
        {palette.map((symbol) => (
          <button
            class="button"
            aria-pressed={symbol === brush}
            aria-label={nameOf(levels, symbol, lang)}
            title={`${tileOf(levels, symbol).name[lang]} (${symbol})`}
            onClick={() => setBrush(symbol)}
          >
            {art ? <art.Cell symbol={symbol} /> : symbol}
          </button>
        ))}
        <b aria-hidden="true">{nameOf(levels, brush, lang)}</b>
      </div>
      <Grid {...props} brush={brush} />
      {props.children}
      <p class="soft editor-help">
        {words.howTo} <span>{words.keys}</span>
      </p>
    </>
  );
}

function Grid({ levels, draft, art, lang, brush }: CanvasProps & { brush: string }): VNode {
  const words = EDITOR_WORDS[lang];
  const empty = levels.tiles[0].symbols;
  const { rows } = draft.level;
  const cells = rows.flatMap((row, y) => [...row].map((symbol, x) => ({ x, y, symbol })));
  const columns = isTrack(levels) ? TRACK_COLUMNS : (rows[0]?.length ?? 1);
  const [focused, setFocused] = useState(0);
  const grid = useRef<HTMLDivElement>(null);
  const stroke = useRef<{ symbol: string }>(undefined);

  const draw = (cell: Cell, symbol: string, gesture?: unknown): void =>
    draft.change((level) => withSymbol(levels, level, cell, symbol), gesture);
  const toggled = (symbol: string): string => (symbol === brush ? empty : brush);

  function press(event: KeyboardEvent, cell: Cell, index: number): void {
    if (event.ctrlKey || event.metaKey) return;
    const [dx, dy] = ARROWS[event.key] ?? [];
    const typed = ["Delete", "Backspace"].includes(event.key) ? empty : symbolOf(levels, event.key);
    if (dx !== undefined && dy !== undefined) {
      grid.current?.querySelectorAll("button")[index + dx + dy * columns]?.focus();
    } else if (typed) draw(cell, typed);
    else return;
    event.preventDefault();
  }

  return (
    <div class="editor-map scrolls">
      <div
        ref={grid}
        class={isTrack(levels) ? "editor-grid editor-track" : "editor-grid"}
        style={{ "--columns": columns, "--rows": Math.ceil(cells.length / columns) }}
        role="group"
        aria-label={words.map}
      >
        {cells.map(({ symbol, ...cell }, index) => (
          <button
            tabIndex={index === Math.min(focused, cells.length - 1) ? 0 : -1}
            aria-label={`${isTrack(levels) ? words.trackCell(cell.x) : words.cell(cell.x + 1, cell.y + 1)}, ${nameOf(levels, symbol, lang)}`}
            data-cell={index}
            onFocus={() => setFocused(index)}
            onKeyDown={(event) => press(event, cell, index)}
            // A mouse draws as it goes down and moves. A finger must stay free to scroll, so it taps.
            onPointerDown={({ pointerType, button }) => {
              stroke.current =
                pointerType === "mouse" && button === 0 ? { symbol: toggled(symbol) } : undefined;
              if (stroke.current) draw(cell, stroke.current.symbol, stroke.current);
            }}
            onPointerEnter={({ buttons }) => {
              if (buttons !== 1) stroke.current = undefined;
              if (stroke.current) draw(cell, stroke.current.symbol, stroke.current);
            }}
            onClick={({ detail }) => {
              if (!stroke.current || detail === 0) draw(cell, toggled(symbol));
              stroke.current = undefined;
            }}
          >
            {art ? <art.Cell symbol={symbol} /> : symbol}
          </button>
        ))}
      </div>
    </div>
  );
}

/** "Dalek", or "lot of crates: 4" for a tile that has several sizes. */
function nameOf(levels: Levels, symbol: string, lang: Language): string {
  const { name, symbols } = tileOf(levels, symbol);
  return symbols.length > 1 ? PLAY_WORDS[lang].concerning(name[lang], symbol) : name[lang];
}
