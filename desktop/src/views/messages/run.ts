import type { Translated } from "../../../../common/language";
import type { Usage } from "../../../../games/core/words";
import { CONTROLS } from "./microbit";

const en = {
  about: [
    "The program runs in MakeCode's own simulator, with no sound. What it writes to the serial port is shown under the display.",
  ],
  commands: CONTROLS.en.commandsWith(
    ["a, b", "press A or B"],
    ["ab", "press both"],
    ["hold a, b or ab", "keep them down for a long press"],
    ["shake", "shake the board, and lay it flat"],
    ["left, right, up, down", "tilt it"],
    ["logo, p0, p1, p2", "touch the logo or a pin"],
    ["send TEXT", "write a line to the serial port"],
    ["wait, Enter", "let more time pass"],
  ),
  keys: CONTROLS.en.keysWith(["Space", "A+B"], ["s", "shake"]),
  moreKeys: [
    ["< > ↑ ↓", "tilt the board; s lays it flat"],
    ["l 0 1 2", "touch the logo or a pin"],
  ] as Usage[],
  serial: (line: string) => `Serial: ${line}`,
  dark: "The display is dark.",
  goesOn: "The program goes on: press Enter to let more time pass.",
  afterCrash: "Type reset to start it again.",
};

const fr: typeof en = {
  about: [
    "Le programme tourne dans le simulateur de MakeCode, sans le son. Ce qu'il écrit sur le port série s'affiche sous l'écran.",
  ],
  commands: CONTROLS.fr.commandsWith(
    ["a, b", "appuyer sur A ou B"],
    ["ab", "appuyer sur les deux"],
    ["maintenir a, b ou ab", "faire un appui long"],
    ["secouer", "secouer la carte, et la reposer à plat"],
    ["gauche, droite, haut, bas", "l'incliner"],
    ["logo, p0, p1, p2", "toucher le logo ou une broche"],
    ["envoyer TEXTE", "écrire une ligne sur le port série"],
    ["attendre, Entrée", "laisser passer du temps"],
  ),
  keys: CONTROLS.fr.keysWith(["Espace", "A+B"], ["s", "secouer"]),
  moreKeys: [
    ["< > ↑ ↓", "incliner la carte ; s la repose à plat"],
    ["l 0 1 2", "toucher le logo ou une broche"],
  ],
  serial: (line) => `Série : ${line}`,
  dark: "L'écran est éteint.",
  goesOn: "Le programme continue : appuie sur Entrée pour laisser passer du temps.",
  afterCrash: "Tape reset pour le relancer.",
};

/** The words of `recre run`. */
export const RUN_WORDS: Translated<typeof en> = { en, fr };
