import type { Translated } from "../../../../common/language";
import { CONTROLS } from "./microbit";

const en = {
  title: "Memory (micro:bit)",
  tagline: "Watch the pictures, then find them again in order.",
  about: [
    "A shows the previous choice, B the next, and A+B selects. In the menu, D sets the difficulty (E easy, H hard), S starts and X exits.",
    "Each picture stands for 2 seconds. After the ?, pick them from the list in the same order. Easy is 2 rounds of 2 pictures; hard is 3 rounds of 3. Your second mistake ends the game.",
  ],
  commands: CONTROLS.en.commandsWith(
    ["a, b", "press A (previous) or B (next)"],
    ["ab", "press both (select)"],
  ),
  keys: CONTROLS.en.keysWith(["Space Enter", "A+B"]),
  previous: "previous",
  next: "next",
  select: "A+B select",
  /** What the board's own pictures and messages are called. It speaks English itself. */
  names: {
    Heart: "heart",
    Diamond: "diamond",
    Happy: "happy",
    Square: "square",
    LeftTriangle: "left triangle",
    Giraffe: "giraffe",
    Yes: "tick",
    Incorrect: "Incorrect",
    "Game over": "Game over",
    "Congratulations!": "Congratulations!",
    Bye: "Bye",
  },
};

const fr: typeof en = {
  title: "Mémoire (micro:bit)",
  tagline: "Observe les images, puis retrouve-les dans l'ordre.",
  about: [
    "A montre le choix précédent, B le suivant, et A+B valide. Dans le menu, D règle la difficulté (E facile, H difficile), S démarre et X quitte.",
    "Chaque image reste 2 secondes. Après le ?, retrouve-les dans la liste, dans le même ordre. En facile, 2 manches de 2 images ; en difficile, 3 manches de 3. À la deuxième erreur, la partie est finie.",
  ],
  commands: CONTROLS.fr.commandsWith(
    ["a, b", "appuyer sur A (précédent) ou B (suivant)"],
    ["ab", "appuyer sur les deux (valider)"],
  ),
  keys: CONTROLS.fr.keysWith(["Espace Entrée", "A+B"]),
  previous: "précédent",
  next: "suivant",
  select: "A+B valider",
  names: {
    Heart: "cœur",
    Diamond: "diamant",
    Happy: "smiley",
    Square: "carré",
    LeftTriangle: "triangle gauche",
    Giraffe: "girafe",
    Yes: "coche",
    Incorrect: "Incorrect",
    "Game over": "Game over (partie perdue)",
    "Congratulations!": "Congratulations! (bravo !)",
    Bye: "Bye (au revoir)",
  },
};

/** The words round the memory game. */
export const MEMORY_WORDS: Translated<typeof en> = { en, fr };
