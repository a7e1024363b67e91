import type { SettingSpec } from "../../../../games/core/settings";
import type { TypingError } from "../../../../games/core/vocabulary";
import { countEn, countFr } from "../../../../games/core/format";
import type { Translated } from "../../../../games/core/language";
import type { Usage } from "../view";

/** The commands that every game shares. */
export type CommonCommand = "hint" | "undo" | "save" | "help" | "quit";

const en = {
  seed: "Seed",
  /** Each as [key on the full screen, typed word, meaning]. */
  commands: {
    hint: ["h", "hint", "suggest a move (the score is then marked as assisted)"],
    undo: ["u", "undo", "take back a move (assisted too); the dice stay the same"],
    save: ["s", "save", "save the game (the command save FILE chooses where)"],
    help: ["?", "help", "show this page"],
    quit: ["q", "quit", "leave; an unfinished game is kept"],
  } as Record<CommonCommand, readonly [string, string, string]>,
  commandLineKey: [":", "type any command, such as: save game.json"] as Usage,
  keys: {
    pause: ["Space", "pause"] as Usage,
    resume: ["Space", "go on"] as Usage,
    step: ["←→", "step"] as Usage,
    speed: ["+ -", "speed"] as Usage,
    skip: ["Enter", "to the end"] as Usage,
    menu: ["Enter", "menu"] as Usage,
    back: ["Esc", "back"] as Usage,
    choose: ["↑↓", "choose"] as Usage,
    confirm: ["Enter", "confirm"] as Usage,
    scroll: ["↑↓", "scroll"] as Usage,
    close: ["Enter", "close"] as Usage,
  },
  typeHelp: "Type help for the rules and the commands.",
  typing: (code: TypingError["code"], word: string): string =>
    ({
      unknownCommand: `"${word}" is not a command. Type help for the list.`,
      missingNumber: `"${word}" needs a number after it.`,
      badNumber: `"${word}" must be a whole number, from 1.`,
    })[code],
  allowed: (field: SettingSpec): string => {
    if (field.kind === "integer") return `a whole number from ${field.min} to ${field.max}`;
    if (field.kind === "choice") return `one of ${Object.keys(field.choices).join(", ")}`;
    return field.kind === "text" ? `at most ${field.maxLength} characters` : "true or false";
  },
  badValue: (given: string, allowed: string) => `"${given}" will not do: it must be ${allowed}.`,
  badChoice: (given: string, keys: string) => `"${given}" is not a choice here: type ${keys}.`,
  question: (label: string, fallback: string) => `${label} [${fallback}]:`,
  variant: (label: string, choice: string) => `${label}: ${choice}.`,
  enterForDefault: "Enter alone takes the answer in brackets.",
  lineTooLong: "That line is longer than 64 KB, so it was not run. Send shorter lines.",
  gameOver: "The game is over.",
  restDropped: "The rest of the line was dropped.",
  luckOnly: "This game is pure luck: it has no hint and no undo.",
  nothingToUndo: "There is no move to undo.",
  undoStops:
    "The moves in this save do not lead to its position: the game goes on, but undo stops here.",
  undone: (move: string) => `Undone: ${move}.`,
  hint: (move: string, reason: string) => `Hint: ${move}. ${reason}`,
  botPlays: (move: string, reason: string) => `Bot: ${move}. ${reason}`,
  replayAt: (move: number, moves: number) => `Replay: move ${move} of ${moves}.`,
  replayPrompt: "Enter for the next move, quit to leave.",
  replayEnds: "The recording ends here, with the game unfinished.",
  stoppedAfter: (moves: number) =>
    `Stopped after ${countEn(moves, "move")}, with the game unfinished.`,
  loaded: "Game loaded.",
  saved: (file: string) => `Saved in ${file}`,
  notSaved: (why: string) => `Not saved. ${why}`,
  resumeWith: (command: string) => `To go on with it: ${command}`,
  kept: "Your game is kept.",
  notKept: (why: string) => `The game could not be kept. ${why}`,
  quitAgain: "Use save FILE, or quit again to leave anyway.",
  notScored: (why: string) => `The score was not recorded. ${why}`,
  rank: (rank: number, of: number, assisted: boolean) =>
    `${rank === 1 ? "Best score" : `Rank ${rank} of ${of}`} for these settings${assisted ? " (assisted)" : ""}.`,
  watchAgain: (command: string) => `To watch it again: ${command}`,
  tooSmall: (columns: number, rows: number) =>
    `Enlarge the window to ${columns} by ${rows}, or press q to leave.`,
};

const fr: typeof en = {
  seed: "Graine",
  commands: {
    hint: ["h", "indice", "suggérer un coup (le score est alors marqué « aidé »)"],
    undo: ["u", "annuler", "reprendre un coup (« aidé » aussi) ; le hasard ne change pas"],
    save: ["s", "sauver", "sauvegarder (la commande sauver FICHIER choisit où)"],
    help: ["?", "aide", "afficher cette page"],
    quit: ["q", "quitter", "partir ; une partie en cours est gardée"],
  },
  commandLineKey: [":", "taper une commande, par exemple : sauver partie.json"],
  keys: {
    pause: ["Espace", "pause"],
    resume: ["Espace", "reprendre"],
    step: ["←→", "pas à pas"],
    speed: ["+ -", "vitesse"],
    skip: ["Entrée", "à la fin"],
    menu: ["Entrée", "menu"],
    back: ["Échap", "retour"],
    choose: ["↑↓", "choisir"],
    confirm: ["Entrée", "valider"],
    scroll: ["↑↓", "faire défiler"],
    close: ["Entrée", "fermer"],
  },
  typeHelp: "Tape aide pour voir les règles et les commandes.",
  typing: (code, word) =>
    ({
      unknownCommand: `« ${word} » n'est pas une commande. Tape aide pour voir la liste.`,
      missingNumber: `Il faut un nombre après « ${word} ».`,
      badNumber: `« ${word} » doit être un nombre entier, à partir de 1.`,
    })[code],
  allowed: (field) => {
    if (field.kind === "integer") return `un nombre entier de ${field.min} à ${field.max}`;
    if (field.kind === "choice") return `une valeur parmi ${Object.keys(field.choices).join(", ")}`;
    return field.kind === "text" ? `au plus ${field.maxLength} caractères` : "true ou false";
  },
  badValue: (given, allowed) => `« ${given} » ne convient pas : il faut ${allowed}.`,
  badChoice: (given, keys) => `« ${given} » ne fait pas partie des choix : tape ${keys}.`,
  question: (label, fallback) => `${label} [${fallback}] :`,
  variant: (label, choice) => `${label} : ${choice}.`,
  enterForDefault: "Entrée seule garde la réponse entre crochets.",
  lineTooLong: "Cette ligne dépasse 64 Ko : elle est ignorée. Envoie des lignes plus courtes.",
  gameOver: "La partie est finie.",
  restDropped: "La suite de la ligne est abandonnée.",
  luckOnly: "Ce jeu est de pur hasard : pas d'indice, pas d'annulation.",
  nothingToUndo: "Il n'y a aucun coup à annuler.",
  undoStops:
    "Les coups de cette sauvegarde ne mènent pas à sa position : la partie continue, mais l'annulation s'arrête ici.",
  undone: (move) => `Coup annulé : ${move}.`,
  hint: (move, reason) => `Indice : ${move}. ${reason}`,
  botPlays: (move, reason) => `Ordinateur : ${move}. ${reason}`,
  replayAt: (move, moves) => `Rediffusion : coup ${move} sur ${moves}.`,
  replayPrompt: "Entrée pour le coup suivant, quitter pour partir.",
  replayEnds: "L'enregistrement s'arrête ici, avant la fin de la partie.",
  stoppedAfter: (moves) => `Arrêt après ${countFr(moves, "coup")}, avant la fin de la partie.`,
  loaded: "Partie chargée.",
  saved: (file) => `Sauvegardé dans ${file}`,
  notSaved: (why) => `Sauvegarde impossible. ${why}`,
  resumeWith: (command) => `Pour la reprendre : ${command}`,
  kept: "Ta partie est gardée.",
  notKept: (why) => `La partie n'a pas pu être gardée. ${why}`,
  quitAgain: "Utilise sauver FICHIER, ou quitte de nouveau pour partir quand même.",
  notScored: (why) => `Le score n'a pas été enregistré. ${why}`,
  rank: (rank, of, assisted) =>
    `${rank === 1 ? "Meilleur score" : `${rank}e sur ${of}`} pour ces réglages${assisted ? " (aidé)" : ""}.`,
  watchAgain: (command) => `Pour la revoir : ${command}`,
  tooSmall: (columns, rows) =>
    `Agrandis la fenêtre à ${columns} sur ${rows}, ou appuie sur q pour partir.`,
};

/** What every game says while it is played. */
export const PLAY_WORDS: Translated<typeof en> = { en, fr };
