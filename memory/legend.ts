import type { Language, Translated } from "../common/language";
import { type Phrases, say } from "../common/phrases";
import type { End, Phase } from "./phase";

const RESULTS: Translated<(end: End) => string> = {
  en: ({ won, score }) => `${won ? "You win!" : "You lose."} Score: ${score}.`,
  fr: ({ won, score }) => `${won ? "Gagné !" : "Perdu."} Score : ${score}.`,
};

const LEGENDS: Translated<Phrases<Phase, "type">> = {
  en: {
    menu: () => "D difficulty, S start, X exit. Select with A+B.",
    difficulty: () => "E is easy and H is hard. Select with A+B.",
    watching: () => "Watch the pictures, and remember their order.",
    picking: ({ place, count }) => `Your turn: find picture ${place} of ${count}, then press A+B.`,
    right: () => "Right!",
    message: () => "Press a button to skip the message.",
    end: (end) => `${resultOf(end, "en")} Press a button to go on.`,
    exited: () => "The board has stopped: reset starts it again.",
  },
  fr: {
    menu: () => "D difficulté, S démarrer, X quitter. Valide avec A+B.",
    difficulty: () => "E pour facile, H pour difficile. Valide avec A+B.",
    watching: () => "Observe les images et retiens leur ordre.",
    picking: ({ place, count }) =>
      `À toi : trouve l'image ${place} sur ${count}, puis valide avec A+B.`,
    right: () => "Exact !",
    message: () => "Appuie sur un bouton pour passer le message.",
    end: (end) => `${resultOf(end, "fr")} Appuie sur un bouton pour continuer.`,
    exited: () => "La carte est arrêtée : redémarre-la (reset) pour rejouer.",
  },
};

/** One short line that tells the player of the memory game what to do now. */
export function legendOf(phase: Phase, lang: Language): string {
  return say(LEGENDS[lang], "type", phase);
}

/** "You win! Score: 4." */
export function resultOf(end: End, lang: Language): string {
  return RESULTS[lang](end);
}
