import { givenName } from "../../../../../games/snakes/rules/seats";
import { winnerOf } from "../../../../../games/snakes/rules/turn";
import type { Snakes, SnakesEvent } from "../../../../../games/snakes/rules/types";
import type { Canvas } from "../../../terminal/canvas";
import type { Key } from "../../../terminal/keys";
import { paint, type Line } from "../../../terminal/text";
import type { Language } from "../../../../../common/language";
import { SNAKES_WORDS } from "../../../../../games/snakes";
import type { Played } from "../../../../../games/core/match";
import type { Usage } from "../../../../../games/core/words";
import type { Frame, KeyEffect, Scene, ScreenView } from "../../view";
import { keyBar, noticeLines, seedLabel, WINDOW } from "../../widgets";
import { tokensOf } from "./page";
import { BOARD_WIDTH, drawBoard, pathOf, token, type Tokens } from "./picture";

const MS = { roll: 260, tile: 70, beforeJump: 300, longestJump: 700, jumpStep: 80 };

// The three rows of each face of the die.
const FACES = [
  "     /  ●  /     ",
  "●    /     /    ●",
  "●    /  ●  /    ●",
  "●   ●/     /●   ●",
  "●   ●/  ●  /●   ●",
  "●   ●/●   ●/●   ●",
];

/** Snakes and ladders on the full screen: the board, the die and the players. */
export class SnakesScreen implements ScreenView<Snakes> {
  readonly smallest = { columns: 76, rows: 18 };
  private readonly words;

  constructor(private readonly lang: Language) {
    this.words = SNAKES_WORDS[lang];
  }

  press(key: Key): KeyEffect {
    return key === " " || key === "enter" ? { command: "roll" } : undefined;
  }

  draw(canvas: Canvas, scene: Scene<Snakes>, tokens = tokensOf(scene.state)): void {
    const { state } = scene;
    const { words } = this;
    const area = canvas.centred(WINDOW.width, WINDOW.height);
    const events = scene.log.at(-1) ?? [];
    const board = area.region(0, 0, BOARD_WIDTH, area.height - 2);
    drawBoard(board, state.settings.board, tokens, words.title.toUpperCase());
    this.drawPanel(area.region(BOARD_WIDTH + 2, 0, undefined, board.height), scene, tokens);

    const notice = noticeLines(scene, area.width).map(({ style, text }) =>
      paint(style, text.padEnd(area.width)),
    );
    const news = notice.length > 0 ? notice : words.narrate(events, state);
    area.putLines(0, area.height - 1 - news.length, news);
    const own: Usage[] = scene.listening ? [[words.labels.rollKey, words.labels.roll]] : [];
    area.put(0, area.height - 1, keyBar([...own, ...scene.keys]));
  }

  *animate({ before, events }: Played<Snakes>): Generator<Frame<Snakes>> {
    const plan = before.settings.board;
    const start = tokensOf(before);
    const frame = (ms: number, told: number, change: Partial<Tokens>): Frame<Snakes> => ({
      ms,
      told,
      draw: (canvas, scene) =>
        this.draw(canvas, { ...scene, state: before }, { ...start, ...change }),
    });
    const on = (tile: number): Partial<Tokens> => ({ tiles: start.tiles.with(start.active, tile) });

    yield frame(MS.roll, 1, {});
    for (const [i, event] of events.entries()) {
      for (const tile of walk(event, plan.lastTile)) yield frame(MS.tile, i + 1, on(tile));
      if (event.type !== "snake" && event.type !== "ladder") continue;
      yield frame(MS.beforeJump, i + 1, on(event.from));
      const path = pathOf(plan, event);
      const ms = Math.min(MS.jumpStep, MS.longestJump / path.length);
      for (const riding of path) yield frame(ms, i + 1, { ...on(event.from), riding });
    }
  }

  private drawPanel(panel: Canvas, scene: Scene<Snakes>, tokens: Tokens): void {
    const { state } = scene;
    const { labels } = this.words;
    const over = winnerOf(state) !== null;
    const turn = Math.floor((state.rolls - (over ? 1 : 0)) / state.settings.players) + 1;
    const players = tokens.tiles.map((tile, player): Line => {
      const marker = paint("strong", player === tokens.active ? "► " : "  ");
      const name = givenName(state.settings, player);
      const place = name ? ` ${String(tile).padStart(2)} ${name}` : ` ${labels.tile} ${tile}`;
      return [marker, paint(token(player).style, `(${player})`), place];
    });
    panel.putLines(0, 0, [seedLabel(scene, this.lang, panel.width), `${labels.turn} ${turn}`]);
    panel.putLines(0, 9, players);

    const roll = scene.log.at(-1)?.find((event) => event.type === "roll");
    const die = panel.region(2, 3, 9, 5).frame("", "plain");
    if (!roll) return;
    die.putLines(1, 0, FACES[roll.value - 1]?.split("/") ?? []);
    panel.put(12, 5, paint(token(roll.player).style, `(${roll.player})`));
  }
}

/** The tiles that a token steps on, one by one. */
function walk(event: SnakesEvent, lastTile: number): number[] {
  const between = (from: number, to: number): number[] => {
    return Array.from(
      { length: Math.abs(to - from) },
      (_, i) => from + (i + 1) * Math.sign(to - from),
    );
  };
  if (event.type === "move") return between(event.from, event.to);
  return event.type === "bounce"
    ? [...between(event.from, lastTile), ...between(lastTile, event.to)]
    : [];
}
