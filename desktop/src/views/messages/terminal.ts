import type { Translated } from "../../../../common/language";
import type { Usage } from "../../../../games/core/words";

const en = {
  commandLineKey: [":", "type any command, such as: save game.json"] as Usage,
  keys: {
    pause: ["Space", "pause"] as Usage,
    resume: ["Space", "go on"] as Usage,
    step: ["←→", "step"] as Usage,
    speed: ["+ -", "speed"] as Usage,
    skip: ["Enter", "to the end"] as Usage,
    again: ["r", "play again"] as Usage,
    nextLevel: ["n", "next level"] as Usage,
    leave: ["Enter", "leave"] as Usage,
    back: ["Esc", "back"] as Usage,
    choose: ["↑↓", "choose"] as Usage,
    confirm: ["Enter", "confirm"] as Usage,
    scroll: ["↑↓", "scroll"] as Usage,
    close: ["Enter", "close"] as Usage,
  },
  typeHelp: "Type help for the rules and the commands.",
  badChoice: (given: string, keys: string) => `"${given}" is not a choice here: type ${keys}.`,
  question: (label: string, fallback: string) => `${label} [${fallback}]:`,
  enterForDefault: "Enter alone takes the answer in brackets.",
  replayPrompt: "Enter for the next move, quit to leave.",
  resumeWith: (command: string) => `To go on with it: ${command}`,
  watchAgain: (command: string) => `To watch it again: ${command}`,
  tooSmall: (columns: number, rows: number) =>
    `Enlarge the window to ${columns} by ${rows}, or press q to leave.`,
};

const fr: typeof en = {
  commandLineKey: [":", "taper une commande, par exemple : sauver partie.json"],
  keys: {
    pause: ["Espace", "pause"],
    resume: ["Espace", "reprendre"],
    step: ["←→", "pas à pas"],
    speed: ["+ -", "vitesse"],
    skip: ["Entrée", "à la fin"],
    again: ["r", "rejouer"],
    nextLevel: ["n", "niveau suivant"],
    leave: ["Entrée", "partir"],
    back: ["Échap", "retour"],
    choose: ["↑↓", "choisir"],
    confirm: ["Entrée", "valider"],
    scroll: ["↑↓", "faire défiler"],
    close: ["Entrée", "fermer"],
  },
  typeHelp: "Tape aide pour voir les règles et les commandes.",
  badChoice: (given, keys) => `« ${given} » ne fait pas partie des choix : tape ${keys}.`,
  question: (label, fallback) => `${label} [${fallback}] :`,
  enterForDefault: "Entrée seule garde la réponse entre crochets.",
  replayPrompt: "Entrée pour le coup suivant, quitter pour partir.",
  resumeWith: (command) => `Pour la reprendre : ${command}`,
  watchAgain: (command) => `Pour la revoir : ${command}`,
  tooSmall: (columns, rows) =>
    `Agrandis la fenêtre à ${columns} sur ${rows}, ou appuie sur q pour partir.`,
};

/** What the terminal says round any game: its keys, its prompts and its questions. */
export const TERMINAL_WORDS: Translated<typeof en> = { en, fr };
