import { MAX_LINE_KB, type CommonCommand } from "../commands";
import { countEn, countFr } from "../../../common/format";
import type { Translated } from "../../../common/language";
import type { SettingSpec } from "../settings";
import type { TypingError } from "../typing";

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
  typing: (code: TypingError["code"], word: string): string =>
    ({
      unknownCommand: `"${word}" is not a command. Type help for the list.`,
      missingNumber: `"${word}" needs a number after it.`,
      badNumber: `"${word}" must be a whole number, from 1.`,
    })[code],
  allowed: (spec: SettingSpec): string => {
    if (spec.kind === "integer") return `a whole number from ${spec.min} to ${spec.max}`;
    if (spec.kind === "choice") return `one of ${Object.keys(spec.choices).join(", ")}`;
    return spec.kind === "text" ? `at most ${spec.maxLength} characters` : "true or false";
  },
  badValue: (given: string, allowed: string) => `"${given}" will not do: it must be ${allowed}.`,
  concerning: (subject: string, message: string) => `${subject}: ${message}`,
  atLine: (file: string, line: number) => `${file}, line ${line}`,
  variant: (label: string, choice: string) => `${label}: ${choice}.`,
  lineTooLong: `That line is longer than ${MAX_LINE_KB} KB, so it was not run. Send shorter lines.`,
  gameOver: "The game is over.",
  restDropped: "The rest of the line was dropped.",
  luckOnly: "This game is pure luck: it has no hint and no undo.",
  notOffered: (command: string) => `This game has no "${command}".`,
  nothingToUndo: "There is no move to undo.",
  undoStops:
    "The moves in this save do not lead to its position: the game goes on, but undo stops here and its score is marked as not earned.",
  undone: (move: string) => `Undone: ${move}.`,
  hint: (move: string, reason: string) => `Hint: ${move}. ${reason}`,
  botPlays: (move: string, reason: string) => `Bot: ${move}. ${reason}`,
  replayAt: (move: number, moves: number) => `Replay: move ${move} of ${moves}.`,
  replayEnds: "The recording ends here, with the game unfinished.",
  stoppedAfter: (moves: number) =>
    `Stopped after ${countEn(moves, "move")}, with the game unfinished.`,
  loaded: "Game loaded.",
  journalDamaged:
    "The record of its last moves is damaged, so it goes on from where you last quit.",
  saved: (file: string) => `Saved in ${file}`,
  notSaved: (why: string) => `Not saved. ${why}`,
  kept: "Your game is kept.",
  notKept: (why: string) => `The game could not be kept. ${why}`,
  quitAgain: "Use save FILE, or quit again to leave anyway.",
  notScored: (why: string) => `The score was not recorded. ${why}`,
  alreadyScored: "The scores already hold this game, move for move: it counts once.",
  notEarned: "This score is marked as not earned: its save did not follow from its moves.",
  setAside: (file: string) => `The scores file was damaged. It is set aside as ${file}`,
  rank: (rank: number, of: number, assisted: boolean) =>
    `${rank === 1 ? "Best score" : `Rank ${rank} of ${of}`} for these settings${assisted ? " (assisted)" : ""}.`,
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
  typing: (code, word) =>
    ({
      unknownCommand: `« ${word} » n'est pas une commande. Tape aide pour voir la liste.`,
      missingNumber: `Il faut un nombre après « ${word} ».`,
      badNumber: `« ${word} » doit être un nombre entier, à partir de 1.`,
    })[code],
  allowed: (spec) => {
    if (spec.kind === "integer") return `un nombre entier de ${spec.min} à ${spec.max}`;
    if (spec.kind === "choice") return `une valeur parmi ${Object.keys(spec.choices).join(", ")}`;
    return spec.kind === "text" ? `au plus ${spec.maxLength} caractères` : "true ou false";
  },
  badValue: (given, allowed) => `« ${given} » ne convient pas : il faut ${allowed}.`,
  concerning: (subject, message) => `${subject} : ${message}`,
  atLine: (file, line) => `${file}, ligne ${line}`,
  variant: (label, choice) => `${label} : ${choice}.`,
  lineTooLong: `Cette ligne dépasse ${MAX_LINE_KB} Ko : elle est ignorée. Envoie des lignes plus courtes.`,
  gameOver: "La partie est finie.",
  restDropped: "La suite de la ligne est abandonnée.",
  luckOnly: "Ce jeu est de pur hasard : pas d'indice, pas d'annulation.",
  notOffered: (command) => `Ce jeu n'a pas de commande « ${command} ».`,
  nothingToUndo: "Il n'y a aucun coup à annuler.",
  undoStops:
    "Les coups de cette sauvegarde ne mènent pas à sa position : la partie continue, mais l'annulation s'arrête ici et son score est marqué « non mérité ».",
  undone: (move) => `Coup annulé : ${move}.`,
  hint: (move, reason) => `Indice : ${move}. ${reason}`,
  botPlays: (move, reason) => `Ordinateur : ${move}. ${reason}`,
  replayAt: (move, moves) => `Rediffusion : coup ${move} sur ${moves}.`,
  replayEnds: "L'enregistrement s'arrête ici, avant la fin de la partie.",
  stoppedAfter: (moves) => `Arrêt après ${countFr(moves, "coup")}, avant la fin de la partie.`,
  loaded: "Partie chargée.",
  journalDamaged:
    "La trace de ses derniers coups est abîmée : elle reprend là où tu l'avais quittée avant.",
  saved: (file) => `Sauvegardé dans ${file}`,
  notSaved: (why) => `Sauvegarde impossible. ${why}`,
  kept: "Ta partie est gardée.",
  notKept: (why) => `La partie n'a pas pu être gardée. ${why}`,
  quitAgain: "Utilise sauver FICHIER, ou quitte de nouveau pour partir quand même.",
  notScored: (why) => `Le score n'a pas été enregistré. ${why}`,
  alreadyScored: "Cette partie est déjà dans les scores, coup pour coup : elle compte une fois.",
  notEarned: "Ce score est marqué « non mérité » : sa sauvegarde ne découlait pas de ses coups.",
  setAside: (file) => `Le fichier des scores était abîmé. Il est mis de côté sous le nom ${file}`,
  rank: (rank, of, assisted) =>
    `${rank === 1 ? "Meilleur score" : `${rank}e sur ${of}`} pour ces réglages${assisted ? " (aidé)" : ""}.`,
};

/** What every game says while it is played. */
export const PLAY_WORDS: Translated<typeof en> = { en, fr };
