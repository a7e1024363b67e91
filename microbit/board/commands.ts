// The commands of `recre run --plain`, which are also the plain steps of an exercise.
import type { Language, Translated } from "../../common/language";
import { say, type Phrases } from "../../common/phrases";
import { fail, ok, type Result } from "../../common/result";
import { fold } from "../../common/vocabulary";
import type { Action } from "./action";
import { CONTACT_WORDS, GESTURE_WORDS, SENSOR_WORDS, VERBS, type Words } from "./command-words";
import { MAX_BOARDS } from "./limits";
import { isPinName, PIN_RANGE } from "./pins";
import { ACCELERATION_RANGE, JOLT_MS, JOLTS, leaning, SENSORS, TILT_RANGE } from "./sensors";

/** Why a line is no command. */
export type CommandProblem =
  | { readonly code: "unknownCommand" }
  | { readonly code: "outOfRange"; readonly min: number; readonly max: number }
  | { readonly code: "badDuration"; readonly maxSeconds: number }
  | { readonly code: "noSuchBoard"; readonly boards: number };

type Parsed<Value = Action[]> = Result<Value, CommandProblem>;

/** How long `hold` keeps a finger down, unless it is told. */
export const HOLD_MS = 2000;

const noise = (value: number): Action => ({ type: "sensor", sensor: "soundLevel", value });
const { min: silent, max: loud } = SENSORS.soundLevel;

/** The only command that is several actions. */
export const CLAP: readonly Action[] = [noise(loud), { type: "wait", ms: JOLT_MS }, noise(silent)];

const MAX_SECONDS = 600;
const UNKNOWN = fail({ code: "unknownCommand" });
const NUMBER = /^[-+]?\d+([.,]\d+)?$/;

/**
 * The actions that a line stands for. `2: a` presses A on the second of `boards`. A bare `wait` or
 * an empty line gives none: whoever plays it decides how long to watch after each command.
 */
export function parseCommand(line: string, boards = MAX_BOARDS): Parsed {
  const [, number, command = line] = /^\s*(\d+)\s*:(.*)$/.exec(line) ?? [];
  const board = Number(number ?? 1) - 1;
  const parsed = actionsOf(command);
  if (!parsed.ok || board === 0) return parsed;
  if (board < 0 || board >= boards) return fail({ code: "noSuchBoard", boards });
  return ok(parsed.value.map((action) => ({ ...action, board })));
}

function actionsOf(command: string): Parsed {
  const [, first = "", line = ""] = /^\s*(\S+) (.*)$/.exec(command) ?? [];
  if (split(VERBS, fold(first))?.[0] === "send") return ok([{ type: "serial", line }]);
  const text = fold(command);
  if (text === "") return ok([]);

  const [contact, afterContact] = split(CONTACT_WORDS, text) ?? [];
  if (contact && !afterContact) return ok([{ type: "press", contact }]);

  const [gesture, length] = split(GESTURE_WORDS, text) ?? [];
  if (gesture && !length) return ok([{ type: "gesture", gesture }]);
  if (gesture && length && gesture in JOLTS)
    return timed(length, (ms) => ({ type: "gesture", gesture, ms }));

  const [sensor, reading = ""] = split(SENSOR_WORDS, text) ?? [];
  if (sensor)
    return counted(reading, 1, SENSORS[sensor], (value) => ({ type: "sensor", sensor, value }));

  const verb = split(VERBS, text);
  return verb ? actionsOfVerb(...verb) : UNKNOWN;
}

function actionsOfVerb(verb: keyof typeof VERBS, rest: string): Parsed {
  const [contact, afterContact] = split(CONTACT_WORDS, rest) ?? [];
  const alone = (...actions: Action[]): Parsed => (rest ? UNKNOWN : ok(actions));
  switch (verb) {
    case "hold":
      if (!contact) return UNKNOWN;
      return timed(afterContact || `${HOLD_MS} ms`, (hold) => ({ type: "press", contact, hold }));
    case "down":
    case "up":
    case "cancel":
      return contact && !afterContact ? ok([{ type: verb, contact }]) : UNKNOWN;
    case "tilt":
      return counted(rest, 2, TILT_RANGE, (x, y) => ({ type: "acceleration", ...leaning(x, y) }));
    case "acceleration":
      return counted(rest, 3, ACCELERATION_RANGE, (x, y, z) => ({ type: verb, x, y, z }));
    case "loud":
      return alone(noise(loud));
    case "quiet":
      return alone(noise(silent));
    case "clap":
      return alone(...CLAP);
    case "pin": {
      const [, number, level = ""] = /^p?(\d+) (.*)$/.exec(rest) ?? [];
      const pin = `P${number}`;
      if (!isPinName(pin)) return UNKNOWN;
      return counted(level, 1, PIN_RANGE, (value) => ({ type: "pin", pin, level: value }));
    }
    case "send":
      return alone({ type: "serial", line: "" });
    case "wait":
      return rest ? timed(rest, (ms) => ({ type: "wait", ms })) : ok([]);
    case "reset":
      return alone({ type: "reset" });
  }
}

/** The meaning of the longest words that start a folded text, and what follows them. */
function split<Meaning extends string>(
  words: Words<Meaning>,
  text: string,
): [Meaning, string] | undefined {
  const [longest] = (Object.keys(words) as Meaning[])
    .flatMap((meaning) =>
      [...words[meaning].en, ...words[meaning].fr].map((word) => ({ meaning, word: fold(word) })),
    )
    .filter(({ word }) => `${text} `.startsWith(`${word} `))
    .sort((one, other) => other.word.length - one.word.length);
  return longest && [longest.meaning, text.slice(longest.word.length + 1)];
}

/** The action that is made of `count` whole numbers. */
function counted(
  text: string,
  count: number,
  { min, max }: { min: number; max: number },
  make: (...numbers: number[]) => Action,
): Parsed {
  const numbers = text.split(" ").map(numberOf);
  if (numbers.length !== count || numbers.some(Number.isNaN)) return UNKNOWN;
  const fits = numbers.every(
    (number) => Number.isInteger(number) && number >= min && number <= max,
  );
  return fits ? ok([make(...numbers)]) : fail({ code: "outOfRange", min, max });
}

/** The action that is made of a duration, such as "1.5 s" or "300 ms". */
function timed(text: string, make: (ms: number) => Action): Parsed {
  const [, number = "", unit] = /^(\S+?) ?(ms|s|seconde?s?)$/.exec(text) ?? [];
  const ms = Math.round(numberOf(number) * (unit === "ms" ? 1 : 1000));
  const fits = ms >= 0 && ms <= MAX_SECONDS * 1000;
  return fits ? ok([make(ms)]) : fail({ code: "badDuration", maxSeconds: MAX_SECONDS });
}

function numberOf(text: string): number {
  return NUMBER.test(text) ? Number(text.replace(",", ".")) + 0 : NaN;
}

/** The command that stands for an action, which `parseCommand` reads back. */
export function commandOf(action: Action, lang: Language): string {
  const words = wordsOf(action).map((word) => (typeof word === "object" ? word[lang][0] : word));
  return `${action.board ? `${action.board + 1}: ` : ""}${words.join(" ")}`;
}

function wordsOf(action: Action): (Words<string>[string] | string | number)[] {
  const lasting = (ms: number): string => `${Math.round(ms)} ms`;
  switch (action.type) {
    case "press": {
      const contact = CONTACT_WORDS[action.contact];
      if (action.hold === undefined) return [contact];
      return [VERBS.hold, contact, ...(action.hold === HOLD_MS ? [] : [lasting(action.hold)])];
    }
    case "down":
    case "up":
    case "cancel":
      return [VERBS[action.type], CONTACT_WORDS[action.contact]];
    case "gesture":
      return [GESTURE_WORDS[action.gesture], ...(action.ms ? [lasting(action.ms)] : [])];
    case "sensor":
      return [SENSOR_WORDS[action.sensor], action.value];
    case "acceleration": {
      const { x, y, z } = action;
      const isTilt = z === leaning(x, y).z && Math.max(Math.abs(x), Math.abs(y)) <= TILT_RANGE.max;
      return isTilt ? [VERBS.tilt, x, y] : [VERBS.acceleration, x, y, z];
    }
    case "pin":
      return [VERBS.pin, action.pin.toLowerCase(), action.level];
    case "serial":
      return [VERBS.send, action.line];
    case "wait":
      return [VERBS.wait, lasting(action.ms)];
    case "reset":
      return [VERBS.reset];
  }
}

const SENTENCES: Translated<Phrases<CommandProblem, "code">> = {
  en: {
    unknownCommand: () => "This is not a command of the board.",
    outOfRange: ({ min, max }) => `This takes whole numbers from ${min} to ${max}.`,
    badDuration: ({ maxSeconds }) =>
      `A duration has a unit, as in 2 s or 300 ms, and is at most ${maxSeconds} s.`,
    noSuchBoard: ({ boards }) =>
      boards === 1 ? "There is only one board." : `The boards are numbered from 1 to ${boards}.`,
  },
  fr: {
    unknownCommand: () => "Ce n'est pas une commande de la carte.",
    outOfRange: ({ min, max }) => `Il faut des nombres entiers de ${min} à ${max}.`,
    badDuration: ({ maxSeconds }) =>
      `Une durée a une unité, comme 2 s ou 300 ms, et ne dépasse pas ${maxSeconds} s.`,
    noSuchBoard: ({ boards }) =>
      boards === 1 ? "Il n'y a qu'une carte." : `Les cartes sont numérotées de 1 à ${boards}.`,
  },
};

/** One sentence on why a line is no command. */
export function explainCommand(problem: CommandProblem, lang: Language): string {
  return say(SENTENCES[lang], "code", problem);
}
