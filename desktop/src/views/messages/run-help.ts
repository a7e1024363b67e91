import type { Translated } from "../../../../common/language";

const en = {
  command: "Play a MakeCode or MicroPython program on a simulated micro:bit.",
  boards: "play this many boards, on one radio",
  placeholder: "PROGRAM",
  program: "a .hex, .mkcd, .ts or .py file, or a project's folder or zip",
};

const fr: typeof en = {
  command: "Jouer à un programme MakeCode ou MicroPython sur un micro:bit simulé.",
  boards: "jouer avec ce nombre de cartes, reliées par radio",
  placeholder: "PROGRAMME",
  program: "un fichier .hex, .mkcd, .ts ou .py, ou le dossier ou le zip d'un projet",
};

/** The help of `recre run`. It is read at every start, which the other words need not be. */
export const RUN_HELP: Translated<typeof en> = { en, fr };
