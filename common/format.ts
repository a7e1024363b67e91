// Numbers and lists in words. Intl would do this too, but loading it slows every start.

import type { Language } from "./language";

/** A number with at most `decimals` decimals, and a comma for the point in French. */
export function formatNumber(value: number, lang: Language, decimals = 2): string {
  const text = String(Number(value.toFixed(decimals)));
  return lang === "fr" ? text.replace(".", ",") : text;
}

/** From here on a number is written with an exponent. */
const HUGE = 1e9;

/** A number with exactly `decimals` decimals, and a comma for the point in French. */
export function fixed(value: number, lang: Language, decimals: number): string {
  const text = value < HUGE ? value.toFixed(decimals) : value.toExponential(decimals);
  return lang === "fr" ? text.replace(".", ",") : text;
}

/** A chance from 0 to 1, in percent. It is never rounded to 0 or 100, which would promise too much. */
export function uncertainPercent(chance: number): number {
  return Math.min(99, Math.max(1, Math.round(100 * chance)));
}

/** "1 crate", "0 crates". */
export function countEn(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** "0 caisse", "2 caisses": in French, zero is singular. */
export function countFr(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count < 2 ? one : many}`;
}

/** The most characters of a user's text that a message repeats. */
const MAX_QUOTED = 40;

/** The text, cut with an ellipsis if it has more than `max` characters. */
export function excerpt(text: string, max = MAX_QUOTED): string {
  // A character takes two code units at most, so the rest of a huge text need not be looked at.
  const chars = [...text.slice(0, 2 * max + 2)];
  return chars.length <= max ? text : `${chars.slice(0, max - 3).join("")}...`;
}

/** A moment as "2026-03-01 14:05", in local time. */
export function formatTime(moment: Date): string {
  const local = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace("T", " ");
}

/** The option that sets a setting: "moveCost" is `--move-cost`. */
export function optionOf(setting: string): string {
  return `--${setting.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}
