// What names say: the numbers that browsers add, what platforms add, and which are no student's.

import { fold } from "../../common/vocabulary";
import { splitName } from "./file-kinds";

/** "Ada Lovelace_4021_assignsubmission_file", whatever Moodle's language. */
const MOODLE = /^(.*?)(?:_(\d+))?_assignsubmission_([a-z]+)(?:_|$)/;

/** "lovelaceada_LATE_3409_2088312_game.hex", or "lovelaceada_3409_text.html" for what was typed. */
const CANVAS = /^([^_\s\p{Lu}]+)(?:_LATE|_late)?_(\d+)_(?:(\d{3,})_|(?=(text|link)\.html$))/u;

const NUMBER = / ?\((\d+)\)$/;

/**
 * The words that programs and their folders are named with, when not after their author. No list is
 * complete, so files that are joined because a word is here, or is not, raise a question.
 */
const COMMON_WORDS = new Set(
  `main master binary built src code python game games jeu jeux de du memory memoire bot robot
  program programme project projet untitled sans titre version v img images report rapport`.split(
    /\s+/,
  ),
);

/** What a platform put before a file's or a folder's own name. */
export interface Stamp {
  readonly platform: "moodle" | "canvas";
  readonly student: string;
  readonly id: string;
  /** The name without the stamp. */
  readonly rest: string;
  /** Canvas numbers the files in the order in which they came. */
  readonly order: number;
  /** Whether it holds what the student typed into the platform's page. */
  readonly isTyped: boolean;
}

/** The stamp on a name, if it has one. */
export function stampOn(name: string): Stamp | undefined {
  const moodle = MOODLE.exec(name);
  const found = moodle ?? CANVAS.exec(name);
  if (!found) return undefined;
  const [whole, student = "", id = "", third, typed] = found;
  const stamp = { student, id, rest: name.slice(whole.length) };
  if (moodle) return { ...stamp, platform: "moodle", order: 0, isTyped: third === "onlinetext" };
  if (isCommonName(student)) return undefined;
  return { ...stamp, platform: "canvas", order: Number(third ?? 0), isTyped: typed !== undefined };
}

/** Whether a file is the page that a student typed into Moodle or Canvas. */
export function isTypedPage(path: string): boolean {
  const parts = path.split("/").slice(-2);
  return /\.html$/.test(path) && parts.some((part) => stampOn(part)?.isTyped);
}

/** "game" and 2, for "game (2)" as for "game(2)". A name with no number has 0. */
export function splitNumber(name: string): { plain: string; number: number } {
  const found = NUMBER.exec(name);
  if (!found || found.index === 0) return { plain: name, number: 0 };
  return { plain: name.slice(0, found.index), number: Number(found[1]) };
}

/** The name that a student gave a file, without a platform's stamp or a browser's number. */
export function ownName(file: string): string {
  const { stem, extension } = splitName(stampOn(file)?.rest || file);
  return [splitNumber(stem).plain, extension].filter(Boolean).join(".");
}

/**
 * "Ada" for "Ada (2)". Google Drive writes "game(2)", with no space, for another student's file of
 * the same name, so that number stays.
 */
export function withoutDownloadNumber(name: string): string {
  return name.replace(/(?<=.) \(\d+\)$/, "");
}

/** A project's name, without the word that MakeCode puts before it. */
export function projectName(name: string): string {
  return name.replace(/^microbit-(?=.)/i, "");
}

/** Whether many students could have given a file this name, as "main" or "microbit-Simon". */
export function isCommonName(name: string): boolean {
  const words = fold(name).match(/\p{L}+/gu);
  return /^microbit-/i.test(name) || (words?.every((word) => COMMON_WORDS.has(word)) ?? false);
}

/** A name that none of these has: itself, or with "(2)", "(3)" and so on after it. */
export function freeName(name: string, taken: ReadonlySet<string>): string {
  let free = name;
  for (let count = 2; taken.has(free); count++) free = `${name} (${count})`;
  return free;
}

/** A name's words in any order, without the accents and signs that a file's name may lose. */
export function wordsOf(name: string): string {
  const words =
    fold(name)
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.sort().join(" ");
}
