import type { Translated } from "../../../../common/language";
import type { Usage } from "../../../../games/core/words";
import type { PinWrite, Sound } from "../../../../microbit/board/recording";
import { CONTROLS } from "./microbit";

function listSounds(sounds: readonly Sound[], unnamed: string): string {
  const nameOf = ({ kind, name, frequency }: Sound): string =>
    kind === "tone" ? `${Math.round(frequency)} Hz` : (name ?? unnamed);
  return sounds.map(nameOf).join(", ");
}

function listPins(writes: readonly PinWrite[]): string {
  const valueOf = ({ level, servoAngle }: PinWrite): string =>
    servoAngle === undefined ? `${level}` : `${servoAngle}°`;
  return writes.map((write) => `${write.pin} = ${valueOf(write)}`).join(", ");
}

const EN_COMMANDS: Usage[] = [
  ["a, b", "press A or B"],
  ["ab", "press both"],
  ["hold a, b or ab", "keep them down for a long press"],
  ["push a, release a", "keep a button down, and let it go"],
  ["shake", "shake the board, and lay it flat"],
  ["left, right, up, down", "tilt it"],
  ["flat, face down, drop", "lay it flat, turn it over, drop it"],
  ["tilt X Y", "lean it, from -1024 to 1024"],
  ["light, temperature N", "set a sensor; also noise and compass"],
  ["clap, loud, quiet", "make a noise"],
  ["logo, p0, p1, p2", "touch the logo or a pin"],
  ["pin p1 N", "put a level on a pin, from 0 to 1023"],
  ["send TEXT", "write a line to the serial port"],
  ["wait, Enter", "let more time pass"],
  ["wait 2 s", "let just that long pass"],
];

const en = {
  about: [
    "The program runs on a simulated board, with no sound. What it writes to the serial port is shown under the display.",
  ],
  commands: CONTROLS.en.commandsWith(...EN_COMMANDS),
  keys: CONTROLS.en.keysWith(["Space", "A+B"], ["s", "shake"]),
  moreKeys: [
    ["< > ↑ ↓", "tilt the board"],
    ["f s", "lay it flat; shake it, and lay it flat"],
    ["l 0 1 2", "touch the logo or a pin"],
    ["c", "clap"],
  ] as Usage[],
  withBoards: {
    commands: CONTROLS.en.commandsWith(
      ["a", "press A on board 1"],
      ["2: a", "the same on board 2"],
      ...EN_COMMANDS.slice(1),
    ),
    keys: CONTROLS.en.keysWith(["Space", "A+B"], ["n", "next board"]),
  },
  onBoard: (number: number, text: string) => `Board ${number}: ${text}`,
  serial: (line: string) => `Serial: ${line}`,
  sounds: (sounds: readonly Sound[]) => `Sound: ${listSounds(sounds, "an effect")}`,
  pins: (writes: readonly PinWrite[]) => `Pins: ${listPins(writes)}`,
  dark: "The display is dark.",
  goesOn: "The program goes on: press Enter to let more time pass.",
  afterCrash: (command: string) => `Type ${command} to start it again.`,
};

const FR_COMMANDS: Usage[] = [
  ["a, b", "appuyer sur A ou B"],
  ["ab", "appuyer sur les deux"],
  ["maintenir a, b ou ab", "faire un appui long"],
  ["enfoncer a, relâcher a", "garder un bouton enfoncé, puis le relâcher"],
  ["secouer", "secouer la carte, et la reposer à plat"],
  ["gauche, droite, haut, bas", "l'incliner"],
  ["à plat, retourner, lâcher", "la poser, la retourner, la laisser tomber"],
  ["incliner X Y", "la pencher, de -1024 à 1024"],
  ["lumière, température N", "régler un capteur ; aussi bruit et boussole"],
  ["claquer, fort, silence", "faire du bruit"],
  ["logo, p0, p1, p2", "toucher le logo ou une broche"],
  ["broche p1 N", "mettre un niveau sur une broche, de 0 à 1023"],
  ["envoyer TEXTE", "écrire une ligne sur le port série"],
  ["attendre, Entrée", "laisser passer du temps"],
  ["attendre 2 s", "laisser passer cette durée seulement"],
];

const fr: typeof en = {
  about: [
    "Le programme tourne sur une carte simulée, sans le son. Ce qu'il écrit sur le port série s'affiche sous l'écran.",
  ],
  commands: CONTROLS.fr.commandsWith(...FR_COMMANDS),
  keys: CONTROLS.fr.keysWith(["Espace", "A+B"], ["s", "secouer"]),
  moreKeys: [
    ["< > ↑ ↓", "incliner la carte"],
    ["f s", "la poser à plat ; la secouer, puis la poser"],
    ["l 0 1 2", "toucher le logo ou une broche"],
    ["c", "claquer des mains"],
  ],
  withBoards: {
    commands: CONTROLS.fr.commandsWith(
      ["a", "appuyer sur A, carte 1"],
      ["2: a", "de même, carte 2"],
      ...FR_COMMANDS.slice(1),
    ),
    keys: CONTROLS.fr.keysWith(["Espace", "A+B"], ["n", "autre carte"]),
  },
  onBoard: (number, text) => `Carte ${number} : ${text}`,
  serial: (line) => `Série : ${line}`,
  sounds: (sounds) => `Son : ${listSounds(sounds, "un effet")}`,
  pins: (writes) => `Broches : ${listPins(writes)}`,
  dark: "L'écran est éteint.",
  goesOn: "Le programme continue : appuie sur Entrée pour laisser passer du temps.",
  afterCrash: (command) => `Tape ${command} pour le relancer.`,
};

/** The words of `recre run`. */
export const RUN_WORDS: Translated<typeof en> = { en, fr };
