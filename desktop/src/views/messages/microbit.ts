import type { Translated } from "../../../../common/language";
import type { Usage } from "../../../../games/core/words";

const BUTTONS: readonly Usage[] = [
  ["a ←", "A"],
  ["b →", "B"],
];

const en = {
  /** A program's own commands, then those that work whatever the program. */
  commandsWith: (...own: Usage[]): Usage[] => [
    ...own,
    ["reset", "restart the board"],
    ["help, quit", "show this page; leave"],
  ],
  /** A program's own keys, among those that work whatever the program. */
  keysWith: (...own: Usage[]): Usage[] => [
    ...BUTTONS,
    ...own,
    ["r", "reset"],
    ["?", "help"],
    ["q", "quit"],
  ],
};

const fr: typeof en = {
  commandsWith: (...own) => [
    ...own,
    ["reset", "redémarrer la carte"],
    ["aide, quitter", "afficher cette page ; partir"],
  ],
  keysWith: (...own) => [...BUTTONS, ...own, ["r", "redémarrer"], ["?", "aide"], ["q", "quitter"]],
};

/** The commands and keys of a micro:bit in the terminal. */
export const CONTROLS: Translated<typeof en> = { en, fr };
