// The full-screen pictures that belong to no game: lists, questions and pages of text.

import type { Canvas } from "../terminal/canvas";
import { padded, paint, shorten, widthOf, wrap, type Line } from "../terminal/text";
import type { Language } from "../../../common/language";
import { TERMINAL_WORDS } from "./messages/terminal";
import type { Usage } from "../../../games/core/words";
import { keyBar, WINDOW } from "./widgets";

/** One entry of a list. */
export interface Entry {
  /** The key or the short answer that picks it. */
  readonly key: string;
  readonly label: string;
  /** A figure at the right end of its row. */
  readonly aside?: string;
  /** A few more words, shown beside the list or after the label. */
  readonly notes?: readonly string[];
  readonly picture?: readonly Line[];
}

/** A list to choose from. */
export interface List {
  readonly title: string;
  /** Drawn above the list in place of a frame; only the menu has one. */
  readonly banner?: readonly Line[];
  readonly entries: readonly Entry[];
  /** What has just happened, or what the list is about. */
  readonly news?: readonly string[];
}

/** The name of the collection, in large letters. */
export const BANNER: readonly Line[] = [
  ["        ", paint("yellow", "▄▀"), "                  ", paint("magenta", "▄▀")],
  ...[
    ["█▀▀▄   ", "█▀▀▀  ", "▄▀▀▀  ", "█▀▀▄   ", "█▀▀▀ "],
    ["█▀█▀   ", "█▀▀   ", "█     ", "█▀█▀   ", "█▀▀  "],
    ["▀  ▀   ", "▀▀▀▀  ", " ▀▀▀  ", "▀  ▀   ", "▀▀▀▀ "],
  ].map((row) =>
    row.map((letter, i) =>
      paint((["red", "yellow", "green", "cyan", "magenta"] as const)[i] ?? "plain", letter),
    ),
  ),
];

const PREVIEW_WIDTH = 36;

/** The width of the text in a dialog. */
export function dialogWidth(canvas: Pick<Canvas, "width">): number {
  return Math.max(1, Math.min(canvas.width, WINDOW.width) - 4);
}

/** Draws a list with one entry selected. In the menu, that entry's picture stands beside it. */
export function drawList(
  canvas: Canvas,
  list: List,
  selected: number,
  keys: readonly Usage[],
): void {
  const body = list.banner ? menuBody(canvas, list, keys) : dialogBody(canvas, list.title, keys);
  const news = (list.news ?? []).flatMap((text) => wrap(text, body.width));
  body.putLines(0, list.banner ? body.height - news.length : 0, news);

  const room = body.height - news.length - (news.length > 0 ? 1 : 0);
  const area = body.region(0, list.banner ? 0 : body.height - room, body.width, room);
  const hasPreview = list.banner !== undefined && area.width >= 2 * PREVIEW_WIDTH;
  const width = area.width - (hasPreview ? PREVIEW_WIDTH + 2 : 0);
  const first = Math.max(0, selected - area.height + 1);
  list.entries.slice(first, first + area.height).forEach(({ key, label, aside = "" }, row) => {
    const room = width - 2 - aside.length;
    const text = `${padded(shorten(` ${key.padStart(2)}  ${label}`, room), room)}${aside} `;
    area.put(0, row, first + row === selected ? ["►", paint("selected", text)] : ` ${text}`);
  });

  const { picture = [], notes = [] } = list.entries[selected] ?? {};
  if (!hasPreview) return;
  const preview = area.region(width + 2, 0);
  const left = Math.floor((preview.width - Math.max(0, ...picture.map(widthOf))) / 2);
  preview.putLines(Math.max(0, left), 0, picture);
  const lines = notes.flatMap((note) => wrap(note, preview.width));
  lines.forEach((line, row) => preview.putCentred(picture.length + 1 + row, line));
}

/** Draws a page of text from one of its lines, and tells how many lines fit. */
export function drawPage(
  canvas: Canvas,
  title: string,
  lines: readonly Line[],
  top: number,
  lang: Language,
): number {
  const { keys } = TERMINAL_WORDS[lang];
  const fits = Math.min(canvas.height, WINDOW.height) - 4;
  const body = dialogBody(
    canvas,
    title,
    lines.length > fits ? [keys.scroll, keys.close] : [keys.close],
  );
  body.putLines(0, 0, lines.slice(top));
  return body.height;
}

/** Draws a question under those already answered, with the answer being typed. */
export function drawQuestion(
  canvas: Canvas,
  question: { title: string; above: readonly string[]; prompt: string; error?: string },
  answer: (width: number) => Line,
  lang: Language,
): void {
  const { keys } = TERMINAL_WORDS[lang];
  const body = dialogBody(canvas, question.title, [keys.confirm, keys.back]);
  const error = question.error ? wrap(question.error, body.width) : [];
  const above = question.above.flatMap((text) => wrap(text, body.width));
  const shown = above.slice(Math.max(0, above.length + error.length + 2 - body.height));
  const indent = widthOf(question.prompt) + 1;
  body.putLines(0, 0, [
    ...shown,
    paint("strong", question.prompt),
    "",
    ...error.map((text) => paint("danger", text)),
  ]);
  body.put(indent, shown.length, answer(body.width - indent));
}

/** Draws the request for a larger window, unless it is large enough. Tells whether it did. */
export function drawTooSmall(
  canvas: Canvas,
  least: { columns: number; rows: number },
  lang: Language,
): boolean {
  if (canvas.width >= least.columns && canvas.height >= least.rows) return false;
  canvas.putLines(
    0,
    0,
    wrap(TERMINAL_WORDS[lang].tooSmall(least.columns, least.rows), canvas.width),
  );
  return true;
}

/** Draws a frame with a title and a row of keys, and gives the room inside. */
function dialogBody(canvas: Canvas, title: string, keys: readonly Usage[]): Canvas {
  const area = canvas.centred(WINDOW.width, WINDOW.height);
  area.put(1, area.height - 1, keyBar(keys));
  const inside = area.region(0, 0, area.width, area.height - 1).frame(title);
  return inside.region(1, 1, dialogWidth(canvas));
}

function menuBody(canvas: Canvas, { banner = [], title }: List, keys: readonly Usage[]): Canvas {
  const area = canvas.centred(WINDOW.width, WINDOW.height);
  const head = area.height < WINDOW.height - 4 ? [] : banner;
  const left = Math.floor((area.width - Math.max(0, ...head.map(widthOf))) / 2);
  area.putLines(Math.max(0, left), 0, head);
  area.putCentred(head.length, paint("faint", title));
  area.put(1, area.height - 1, keyBar(keys));
  return area.region(1, head.length + 2, area.width - 2, area.height - head.length - 4);
}
