import { countEn, countFr } from "../common/format";
import type { Translated } from "../common/language";
import type { Refusal } from "./game-job";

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
  oneOf: (choices) => `l'un des mots ${choices}`,
};

/** What a bot is told, and what is said of its moves. */
export const BOT_WORDS: Translated<typeof en> = { en, fr };
