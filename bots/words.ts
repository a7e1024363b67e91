import { countEn, countFr } from "../common/format";
import type { Language, Translated } from "../common/language";
import type { Refusal } from "./game-job";
import type { ProgramError } from "./program";

const en = {
  movesOnly: "A bot may only send moves.",
  bareNumber: "A number printed beside a move is taken for a message.",
  /** Goes after a sentence's last word. */
  onLine: (line?: number) => (line === undefined ? "" : ` on line ${line}`),
  refusal: ({ command, message, line }: Refusal): string =>
    `"${command}" was refused${en.onLine(line)}. ${message}`,
  refusals: (count: number) => countEn(count, "refused move"),
  wrongCall: (usage: string) => `write it as ${usage}`,
  wrongArgument: (name: string, parameter: string, wanted: string, given: string) =>
    `${name}() needs ${wanted} for ${parameter}, not ${given}`,
  wanted: { number: "a whole number", text: "a text" },
  notUtf8: "The file is not in UTF-8, so its accents are lost: save it again as UTF-8.",
  oneOf: (choices: string) => `one of ${choices}`,
};

const fr: typeof en = {
  movesOnly: "Un robot ne peut envoyer que des coups.",
  bareNumber: "Un nombre affiché à côté d'un coup est pris pour un message.",
  onLine: (line) => (line === undefined ? "" : ` à la ligne ${line}`),
  refusal: ({ command, message, line }) =>
    `« ${command} » est refusé${fr.onLine(line)}. ${message}`,
  refusals: (count) => countFr(count, "coup refusé", "coups refusés"),
  wrongCall: (usage) => `il faut écrire ${usage}`,
  wrongArgument: (name, parameter, wanted, given) =>
    `${name}() attend ${wanted} pour ${parameter}, et non ${given}`,
  wanted: { number: "un nombre entier", text: "un texte" },
  notUtf8:
    "Le fichier n'est pas en UTF-8, et ses accents sont perdus : il faut le réenregistrer en UTF-8.",
  oneOf: (choices) => `l'un des mots ${choices}`,
};

/** What a bot is told, and what is said of its moves. */
export const BOT_WORDS: Translated<typeof en> = { en, fr };

/** An error as its language prints it, with the cause if it is about a letter that could not be read. */
export function errorText({ type, message }: ProgramError, lang: Language): string {
  const text = message ? `${type}: ${message}` : type;
  return message.includes("\ufffd") ? `${text}. ${BOT_WORDS[lang].notUtf8}` : text;
}
