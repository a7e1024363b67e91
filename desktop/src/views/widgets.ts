// Small pieces that several screens share.

import type { Style } from "../terminal/style";
import { padded, paint, shorten, widthOf, wrap, type Line, type Span } from "../terminal/text";
import type { Language } from "../../../common/language";
import { PLAY_WORDS } from "../../../games/core/messages/play";
import type { Usage } from "../../../games/core/words";
import type { Scene } from "./view";

/** The window that every screen is laid out for. */
export const WINDOW = { width: 80, height: 24 } as const;

/** A bar that is only empty at 0 and only full at `most`. */
export function gauge(value: number, most: number, width: number, style: Style): Span[] {
  const share = Math.round((width * value) / most);
  const filled = Math.min(value < most ? width - 1 : width, Math.max(value > 0 ? 1 : 0, share));
  return [paint(style, "█".repeat(filled)), paint("faint", "░".repeat(width - filled))];
}

/** A gauge that turns from green to red as it empties. */
export function reserveGauge(value: number, most: number, width: number): Span[] {
  const style = value > most / 2 ? "green" : value > most / 4 ? "yellow" : "red";
  return gauge(value, most, width, style);
}

/** Keys side by side on one line. */
export function keyBar(keys: readonly Usage[]): Line {
  return keys.flatMap(([key, meaning]) => [paint("strong", key), `${meaning && ` ${meaning}`}  `]);
}

/** Keys or commands one under another, with their meanings lined up and wrapped to a width. */
export function usageTable(usages: readonly Usage[], width: number): Line[] {
  const indent = Math.max(...usages.map(([what]) => widthOf(what))) + 2;
  return usages.flatMap(([what, meaning]) => {
    return wrap(meaning, Math.max(20, width - indent)).map((text, i): Line => {
      return [paint("strong", padded(i === 0 ? what : "", indent)), text];
    });
  });
}

/** The last `height` lines of a scene's story. The latest move stands out from the earlier ones. */
export function logLines(
  moves: readonly (readonly string[])[],
  width: number,
  height: number,
): Line[] {
  const lines = moves.flatMap((sentences, i) => {
    const style = i === moves.length - 1 ? "plain" : "faint";
    return sentences.flatMap((text) => wrap(text, width)).map((text) => paint(style, text));
  });
  return lines.slice(-height);
}

/** A scene's notice, wrapped to a width. */
export function noticeLines({ notice }: Pick<Scene, "notice">, width: number): Span[] {
  return notice ? wrap(notice.text, width).map((text) => paint(notice.style, text)) : [];
}

/** A scene's seed, cut to a width. */
export function seedLabel({ seed }: Pick<Scene, "seed">, lang: Language, width: number): Span {
  return paint("faint", shorten(`${PLAY_WORDS[lang].seed} ${seed}`, width));
}
