import { levelIn } from "../../../../../games/core/levels/open";
import { levelHeading } from "../../../../../games/core/levels/words";
import { DALEKS_LEVELS } from "../../../../../games/daleks/levels";
import { isLevel } from "../../../../../games/daleks/rules/placement";
import { surroundings, type Position } from "../../../../../games/daleks/rules/field";
import { VARIANTS } from "../../../../../games/daleks/rules/settings";
import { afterAction, daleksTurn } from "../../../../../games/daleks/rules/turn";
import type { Daleks, DaleksState } from "../../../../../games/daleks/rules/types";
import type { Canvas } from "../../../terminal/canvas";
import { shortcutOf, type Key } from "../../../terminal/keys";
import { paint, wrap, type Line, type Span } from "../../../terminal/text";
import type { Language } from "../../../../../common/language";
import { DALEKS_WORDS } from "../../../../../games/daleks";
import type { Played } from "../../../../../games/core/match";
import type { Usage } from "../../../../../games/core/words";
import type { Frame, KeyEffect, Scene, ScreenView } from "../../view";
import { noticeLines, seedLabel, WINDOW } from "../../widgets";
import { figures } from "../../../../../games/daleks/describe";
import { legend, PANEL_WIDTH } from "./page";
import { drawField, viewportOf, type Spark } from "./picture";

// Without Num Lock the keypad sends the names in the first two rows. The letters e r d f make a
// square, for the diagonals, in the same place on AZERTY and QWERTY keyboards.
const COMMANDS = new Map<Key, string>(
  Object.entries({
    ...{ home: "7", up: "8", pageup: "9", left: "4", clear: "5" },
    ...{ right: "6", end: "1", down: "2", pagedown: "3" },
    ...{ e: "7", r: "9", d: "1", f: "3", " ": "5", ".": "5" },
    ...{ t: "t", z: "z", w: "hold" },
  }),
);

const PADS = ["7 8 9   e ↑ r", "4 5 6   ← . →", "1 2 3   d ↓ f"];
const MS = { holdTurn: 45, spark: 110, waveEnd: 700 };

/** Daleks on the full screen: the field, and a panel of numbers and keys beside it. */
export class DaleksScreen implements ScreenView<Daleks> {
  readonly smallest = { columns: 40, rows: 15 };
  private readonly words;

  constructor(private readonly lang: Language) {
    this.words = DALEKS_WORDS[lang];
  }

  press(key: Key): KeyEffect {
    const shortcut = shortcutOf(key);
    const command = /^[1-9]$/.test(shortcut) ? shortcut : COMMANDS.get(shortcut);
    return command === undefined ? undefined : { command };
  }

  draw(canvas: Canvas, scene: Scene<Daleks>, sparks: readonly Spark[] = []): void {
    const { field } = scene.state;
    // Two rows under the field hold the news and the legend, unless the field just fits without.
    const spare = canvas.height - field.height - 2;
    const view = viewportOf(
      field,
      canvas.width - PANEL_WIDTH - 1,
      canvas.height - (spare < 0 ? 2 : 0),
    );
    const width = Math.max(view.width + 1 + PANEL_WIDTH, WINDOW.width);
    const area = canvas.centred(width, Math.max(view.height + 2, WINDOW.height));
    const main = area.region(0, 0, area.width - PANEL_WIDTH - 1);

    const heading = this.heading(scene.state, main.width - 2, area.height - 2 - view.height);
    const under = heading.length + view.height;
    main.putLines(1, 0, heading);
    drawField(
      main.region(0, heading.length).centred(view.width, main.height),
      scene.state,
      view,
      sparks,
    );
    this.drawPanel(area.region(main.width + 1, 0, PANEL_WIDTH, area.height - 2), scene);
    const bottom = area.height - 1;
    const notice = scene.notice ?? paint("plain", this.news(scene, bottom >= under));
    // Under a low field there are rows to spare, so the news keeps clear of the panel.
    const besidePanel = noticeLines({ notice }, main.width - 2);
    const wrapped =
      under + besidePanel.length < bottom ? besidePanel : noticeLines({ notice }, area.width - 2);
    const news = notice.text === "" ? [] : wrapped;
    // News starts under the field. If it needs more rows than are left, it climbs over the border.
    const top = Math.min(under, bottom + 1 - news.length);
    if (bottom > under && top + news.length <= bottom)
      area.put(
        1,
        bottom,
        legend(scene.state, view, this.words).flatMap((entry) => [...entry, "  "]),
      );
    area.putLines(
      0,
      top,
      news.map(({ style, text }) => paint(style, ` ${text} `)),
    );
  }

  *animate({ before, move, events, after }: Played<Daleks>): Generator<Frame<Daleks>> {
    const frame = (
      ms: number,
      told: number,
      state: DaleksState,
      sparks: Spark[],
    ): Frame<Daleks> => {
      return { ms, told, draw: (canvas, scene) => this.draw(canvas, { ...scene, state }, sparks) };
    };
    const [action] = events;
    if (action?.type === "zap") {
      const ring = surroundings(before.field, before.field.doctor);
      yield frame(MS.spark, 1, before, sparksOn(ring, before.field.doctor, paint("onYellow", "*")));
    }

    // The rules give only the state after the move, so the turns that led to it are played again.
    let state = afterAction(before, action);
    const turns = action?.type === "wait" ? action.turns : 1;
    const waveEnds = after.wave !== before.wave;
    if (action?.type === "push" && action.credits > 0) {
      yield frame(MS.spark, 1, state, [{ ...action.heap, glyph: paint("onYellow", "*") }]);
    }
    for (let turn = 1; turn <= turns; turn++) {
      const step = daleksTurn(state);
      state = step.state;
      const told = turn < turns ? 0 : events.length - (waveEnds ? 1 : 0);
      const sparks = step.events.flatMap((event) => {
        return event.type === "crash"
          ? [{ x: event.x, y: event.y, glyph: paint("onRed", "*") }]
          : [];
      });
      if (move.type === "teleport") {
        const ring = surroundings(state.field, state.field.doctor);
        sparks.push(...sparksOn(ring, state.field.doctor, paint("cyan", "o")));
      }
      const shown = turn < turns || waveEnds ? state : after;
      if (sparks.length > 0 || turn < turns) {
        yield frame(sparks.length > 0 ? MS.spark : MS.holdTurn, told, shown, sparks);
      }
      if (turn === turns && waveEnds) yield frame(MS.waveEnd, told, state, []);
    }
  }

  /** A level's title and idea, as far as they fit above the field. */
  private heading(state: DaleksState, width: number, height: number): Line[] {
    const level = levelIn(DALEKS_LEVELS, state.settings);
    if (!level) return [];
    const [title = "", idea = ""] = levelHeading(DALEKS_LEVELS, level, this.lang);
    return [paint("strong", title), ...wrap(idea, width), ""].slice(0, Math.max(0, height));
  }

  /** What the latest move did, leaving out what the field already shows. */
  private news(scene: Scene<Daleks>, hasOwnRow: boolean): string {
    // Crashes are frequent, and not worth covering the border for.
    const seen = ["step", "wait", "teleport", ...(hasOwnRow ? [] : ["crash"])];
    const events = scene.log.at(-1)?.filter(({ type }) => !seen.includes(type));
    return this.words.narrate(events ?? [], scene.state).join(" ");
  }

  private drawPanel(panel: Canvas, scene: Scene<Daleks>): void {
    const { labels, title } = this.words;
    const numbers = figures(scene.state, this.words);
    numbers.forEach(([label, value], i) => {
      panel.put(0, 2 + i, label);
      panel.putRight(2 + i, String(value));
    });
    panel.putLines(0, 0, [
      paint("strong", title.toUpperCase()),
      isLevel(scene.state) ? "" : seedLabel(scene, this.lang, panel.width),
    ]);

    const { state } = scene;
    const hasZappers = isLevel(state)
      ? state.zappers > 0
      : VARIANTS[state.settings.rules].zappersPerWave > 0;
    const own: Usage[] = [
      ...(isLevel(state) ? [] : [["t", labels.teleport] as const]),
      ...(hasZappers ? [["z", labels.zap] as const] : []),
      ["w", labels.hold],
    ];
    const keyLine = ([key, meaning]: Usage): Line => [paint("strong", key), ` ${meaning}`];
    const playing = [...PADS.map((row) => paint("strong", row)), "", ...own.map(keyLine), ""];
    const lines = [...(scene.listening ? playing : []), ...scene.keys.map(keyLine)];
    const room = panel.region(0, 2 + numbers.length);
    // In a low window the gaps go first, then the pads, so that "?" and "q" stay in sight.
    const fits = lines.length < room.height;
    room.putLines(0, 0, fits ? ["", ...lines] : lines.filter(Boolean).slice(-room.height));
  }
}

function sparksOn(cells: readonly Position[], except: Position, glyph: Span): Spark[] {
  const others = cells.filter(({ x, y }) => x !== except.x || y !== except.y);
  return others.map((cell) => ({ ...cell, glyph }));
}
