// Steps as a teacher would read them aloud.

import { describe } from "../classroom/seen";
import { excerpt, formatNumber } from "../common/format";
import type { Language, Translated } from "../common/language";
import type { Action } from "../microbit/board/action";
import { commandOf } from "../microbit/board/commands";
import { rowsOf } from "../microbit/watch/leds";
import type { Expectation, Range, Want } from "./format/exercise";
import { ENDLESS } from "./format/times";

const ALL_LIT = 2 ** 25 - 1;

const en = {
  or: " or ",
  between: (min: string, max: string) => `${min} to ${max}`,
  numberBetween: (range: string) => `a number from ${range}`,
  drawing: (rows: string) => `the drawing ${rows}`,
  allLit: "all 25 LEDs on",
  any: {
    nothing: "nothing",
    anything: "something",
    anyPicture: "a picture",
    anyNumber: "a number",
    anyText: "a text",
  },
  sound: { nothing: "no sound", anything: "a sound" },
  pitch: (hertz: string) => `a sound of ${hertz} Hz`,
  level: { nothing: "off", anything: "on" },
  at: (level: string) => `at ${level}`,
  pin: (pin: string, state: string) => `pin ${pin} ${state}`,
  servo: (pin: string, angle: string) => `the servo on ${pin} at ${angle}°`,
  prints: (what: string) => `${what} on the serial port`,
  onBoard: (board: number) => `on board ${board}`,
  stays: "to stay",
  never: (what: string) => `never ${what}`,
  // "Never nothing" is a riddle, and « jamais rien » means the opposite.
  absence: { shows: "a dark screen", plays: "silence" },
  after: (time: string) => `after ${time} or more`,
  within: (time: string) => `within ${time}`,
  lasting: (time: string) => `for ${time}`,
  atLeast: (time: string) => `at least ${time}`,
  atMost: (time: string) => `at most ${time}`,
};

const fr: typeof en = {
  or: " ou ",
  between: (min, max) => `${min} à ${max}`,
  numberBetween: (range) => `un nombre de ${range}`,
  drawing: (rows) => `le dessin ${rows}`,
  allLit: "les 25 LED allumées",
  any: {
    nothing: "rien",
    anything: "quelque chose",
    anyPicture: "une image",
    anyNumber: "un nombre",
    anyText: "un texte",
  },
  sound: { nothing: "aucun son", anything: "un son" },
  pitch: (hertz) => `un son de ${hertz} Hz`,
  level: { nothing: "éteinte", anything: "allumée" },
  at: (level) => `à ${level}`,
  pin: (pin, state) => `la broche ${pin} ${state}`,
  servo: (pin, angle) => `le servo de ${pin} à ${angle}°`,
  prints: (what) => `${what} sur le port série`,
  onBoard: (board) => `sur la carte ${board}`,
  stays: "sans changer",
  never: (what) => `jamais ${what}`,
  absence: { shows: "un écran éteint", plays: "le silence" },
  after: (time) => `après ${time} ou plus`,
  within: (time) => `en ${time} au plus`,
  lasting: (time) => `pendant ${time}`,
  atLeast: (time) => `au moins ${time}`,
  atMost: (time) => `au plus ${time}`,
};

const WORDS: Translated<typeof en> = { en, fr };

/** A time, such as "1.5 s". */
export function describeTime(ms: number, lang: Language): string {
  return `${formatNumber(ms / 1000, lang)} s`;
}

/** An action in a few words: "A", "shake", "wait 2 s". */
export function describeAction(action: Action, lang: Language): string {
  return commandOf(action, lang)
    .replace(/(?<=^|: |^\S+ )(ab|a|b|p\d+)(?= \d|$)/, (name) => name.toUpperCase())
    .replace("AB", "A+B")
    .replace(/(\d+) ms$/, (_, ms: string) => describeTime(Number(ms), lang));
}

/** One thing that the LEDs or the serial port may give, in words. */
export function describeWant(want: Want, lang: Language): string {
  const words = WORDS[lang];
  switch (want.type) {
    case "number": {
      const range = describeRange(want, lang);
      return want.min === want.max ? range : words.numberBetween(range);
    }
    case "text":
      return describe([{ type: "text", text: excerpt(want.text) }], lang);
    case "icon":
      return describe([want], lang);
    case "drawing":
      return want.leds === ALL_LIT ? words.allLit : words.drawing(rowsOf(want.leds).join(" "));
    default:
      return words.any[want.type];
  }
}

/** What a step expects, in words: "heart, for 0.3 to 1.5 s". */
export function describeExpectation(expectation: Expectation, lang: Language): string {
  const { type, board, after, within, lasts, watch } = expectation;
  const words = WORDS[lang];
  const what = describeOutput(expectation, lang);
  return [
    type === "never" ? words.never(what) : what,
    board > 0 && words.onBoard(board + 1),
    type === "stays" && words.stays,
    after !== undefined && words.after(describeTime(after, lang)),
    within !== undefined && words.within(describeTime(within, lang)),
    lasts && words.lasting(describeTimes(lasts, lang)),
    watch !== undefined && words.lasting(describeTime(watch, lang)),
  ]
    .filter(Boolean)
    .join(", ");
}

function describeOutput({ type, output, wants }: Expectation, lang: Language): string {
  const words = WORDS[lang];
  const absence =
    type === "never" && (output.type === "shows" || output.type === "plays")
      ? words.absence[output.type]
      : undefined;
  const each = (say: (want: Want) => string): string =>
    wants.map((want) => (absence && want.type === "nothing" ? absence : say(want))).join(words.or);
  const levels = (names: typeof words.level, figure: (range: string) => string): string =>
    each((want) => {
      if (want.type === "number") return figure(describeRange(want, lang));
      return want.type === "nothing" ? names.nothing : names.anything;
    });
  switch (output.type) {
    case "shows":
      return each((want) => describeWant(want, lang));
    case "prints":
      return words.prints(each((want) => describeWant(want, lang)));
    case "plays":
      return levels(words.sound, words.pitch);
    case "pin":
      return words.pin(output.pin, levels(words.level, words.at));
    case "servo":
      return words.servo(output.pin, levels(words.level, String));
  }
}

function describeRange({ min, max }: Range, lang: Language): string {
  const [from, to] = [formatNumber(min, lang, 6), formatNumber(max, lang, 6)];
  return min === max ? from : WORDS[lang].between(from, to);
}

function describeTimes({ min, max }: Range, lang: Language): string {
  const words = WORDS[lang];
  if (max === ENDLESS) return words.atLeast(describeTime(min, lang));
  if (min === 0) return words.atMost(describeTime(max, lang));
  return words.between(formatNumber(min / 1000, lang), describeTime(max, lang));
}
