// Pupils and teachers both read these, so the French says neither « tu » nor « vous ».

import type { Language, Translated } from "../../../common/language";
import { describe, type Seen } from "../../../classroom/seen";
import type { BoardState } from "./messages";

const en = {
  shows: (thing: string) => `The micro:bit shows: ${thing}`,
  button: (name: string) => `button ${name}`,
  board: (number: number) => `Board ${number}`,
  hasKeys: "The keys play this one.",
  reset: "Reset",
  keys: "Keys",
  space: "Space",
  logo: "Touch the logo",
  touchPin: (pin: string) => `Touch pin ${pin}`,
  pinLevel: (pin: string) => `Level on pin ${pin}`,
  Shake: "Shake",
  ScreenDown: "Face down",
  ScreenUp: "Face up",
  FreeFall: "Drop",
  tiltX: "Tilt left or right (x)",
  tiltY: "Tilt away or towards you (y)",
  lightLevel: "Light",
  temperature: "Temperature (°C)",
  soundLevel: "Noise",
  compassHeading: "Compass (°)",
  serialOutput: "Serial output",
  serialInput: "Line for the serial port",
  send: "Send",
  compiling: "Compiling the program…",
  failed:
    "The simulator could not be loaded, or has stopped. Check the connection, then reload the page.",
  afterCrash: "Reset starts it again.",
};

const fr: typeof en = {
  shows: (thing) => `La carte micro:bit affiche : ${thing}`,
  button: (name) => `bouton ${name}`,
  board: (number) => `Carte ${number}`,
  hasKeys: "Le clavier commande celle-ci.",
  reset: "Redémarrer",
  keys: "Touches",
  space: "Espace",
  logo: "Toucher le logo",
  touchPin: (pin) => `Toucher la broche ${pin}`,
  pinLevel: (pin) => `Niveau de la broche ${pin}`,
  Shake: "Secouer",
  ScreenDown: "Écran vers le bas",
  ScreenUp: "Écran vers le haut",
  FreeFall: "Lâcher",
  tiltX: "Incliner à gauche ou à droite (x)",
  tiltY: "Incliner en avant ou en arrière (y)",
  lightLevel: "Lumière",
  temperature: "Température (°C)",
  soundLevel: "Bruit",
  compassHeading: "Boussole (°)",
  serialOutput: "Sortie série",
  serialInput: "Ligne pour le port série",
  send: "Envoyer",
  compiling: "Compilation du programme…",
  failed:
    "Le simulateur n'a pas pu être chargé, ou s'est arrêté. Il faut vérifier la connexion, puis recharger la page.",
  afterCrash: "Le bouton Redémarrer le relance.",
};

/** The words on and around the drawn board. */
export const BOARD_WORDS: Translated<typeof en> = { en, fr };

/** What the LEDs show, as a person would say it: “Hello”, heart, a drawing or nothing. */
export function displayInWords(board: BoardState, lang: Language): string {
  return describe(board.showing === "" ? [] : [seenIn(board)], lang);
}

function seenIn({ showing, isScrolling }: BoardState): Seen {
  if (isScrolling || showing.length === 1) return { type: "text", text: showing };
  return showing.includes("\n") ? { type: "drawing" } : { type: "icon", name: showing };
}
