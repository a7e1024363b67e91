import type { Translated } from "../../games/core/language";

/** What the display shows, in words, by the name of the picture or the text of the message. */
export const CAPTIONS: Readonly<Record<string, Translated<string>>> = {
  D: { en: "D: difficulty", fr: "D : difficulté" },
  S: { en: "S: start", fr: "S : jouer" },
  X: { en: "X: exit", fr: "X : quitter" },
  E: { en: "E: easy", fr: "E : facile" },
  H: { en: "H: hard", fr: "H : difficile" },
  Heart: { en: "Heart", fr: "Cœur" },
  Diamond: { en: "Diamond", fr: "Diamant" },
  Happy: { en: "Smile", fr: "Sourire" },
  Square: { en: "Square", fr: "Carré" },
  LeftTriangle: { en: "Triangle", fr: "Triangle" },
  Giraffe: { en: "Giraffe", fr: "Girafe" },
  Yes: { en: "Right!", fr: "Exact !" },
  "?": { en: "Your turn", fr: "À vous" },
  Incorrect: { en: "Incorrect", fr: "Ce n’est pas la bonne" },
  "Game over": { en: "Game over", fr: "Partie perdue" },
  "Congratulations!": { en: "Congratulations!", fr: "Félicitations !" },
  Bye: { en: "Bye! Restart to play again.", fr: "Au revoir ! Redémarrez pour rejouer." },
};

/** The caption of a text on the display. A message that a student has added is given as it is. */
export function captionOfText(text: string): Translated<string> {
  if (/^\d+$/.test(text)) return { en: `Score: ${text}`, fr: `Score : ${text}` };
  return CAPTIONS[text] ?? { en: text, fr: text };
}
