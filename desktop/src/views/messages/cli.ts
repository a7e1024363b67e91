import type { Translated } from "../../../../common/language";

const en = {
  about: "Five classroom games. With no command, recre opens the menu.",
  groups: { play: "Play:", code: "Code:", teach: "Teach:", help: "Help:" },
  headings: {
    "Usage:": "Usage:",
    "Arguments:": "Arguments:",
    "Options:": "Options:",
    "Global Options:": "For every command:",
    "Commands:": "Commands:",
  } as Record<string, string>,
  options: {
    seed: "Any text: the same seed deals the same game",
    lang: "en or fr (default: the system's language)",
    plain: "Only print and read lines",
    noArt: "Lines without drawings, for screen readers",
    ascii: "Use ASCII characters only",
    json: "Print JSON lines, for programs",
    load: "Go on with the game saved in a file",
    resume: "Go on with the last unfinished game",
    watch: "Watch the bot play",
    play: "Roll the die yourselves, in turn",
    port: "The port to try first",
    noOpen: "Do not open the browser",
    version: "Show the version",
    help: "Show the help",
  },
  commands: {
    replay: "Watch a saved game again",
    scores: "Show the best scores",
    simulator: "Play the memory game in MakeCode's simulator",
  },
  placeholders: {
    text: "TEXT",
    file: "FILE",
    folder: "DIR",
    game: "GAME",
    name: "NAME",
    command: "command",
  },
  withDefault: (text: string, fallback: string) => `${text} (default: ${fallback})`,
  unknownOption: (option: string, help: string) =>
    `There is no option ${option} here: see ${help}.`,
  unknownCommand: (word: string, known: string) =>
    `There is no command "${word}": use one of ${known}.`,
  missingValue: (what: string, help: string) => `${what} needs a value: see ${help}.`,
  tooManyArguments: (help: string) => `There are too many arguments: see ${help}.`,
  wrongCall: (help: string) => `That call is not understood: see ${help}.`,
  needsNumber: (label: string, allowed: string, example: string) =>
    `${label}: give ${allowed}, as in ${example}.`,
  either: (first: string, second: string) => `${first} and ${second} cannot go together: keep one.`,
  twice: (option: string, first: string, second: string) =>
    `${option} is given twice, as "${first}" and as "${second}": keep one.`,
  noUse: (option: string, command: string) =>
    `${option} has no effect on ${command}: leave it out.`,
  differsFromSave: (option: string) =>
    `${option} differs from the saved game, which keeps its own: leave it out.`,
  nothingToResume: (command: string) => `There is no game to resume: start one with ${command}.`,
  cannotReplay: (file: string) =>
    `The moves in ${file} do not lead to its position, so it cannot be replayed: open it with --load.`,
  outputLost: (reason: string) =>
    `The output could not be written (${reason}): free some space, or send it elsewhere.`,
  fault: (message: string) => `Internal error (${message}). Please report it, with what you typed.`,
};

// The errors that any command can give say neither « tu » nor « vous », as their reader is unknown.
const fr: typeof en = {
  about: "Cinq jeux pour la classe. Sans commande, recre ouvre le menu.",
  groups: { play: "Jouer :", code: "Programmer :", teach: "Enseigner :", help: "Aide :" },
  headings: {
    "Usage:": "Utilisation :",
    "Arguments:": "Arguments :",
    "Options:": "Options :",
    "Global Options:": "Pour toutes les commandes :",
    "Commands:": "Commandes :",
  },
  options: {
    seed: "Un texte : la même graine donne la même partie",
    lang: "en ou fr (par défaut : la langue du système)",
    plain: "Seulement afficher et lire des lignes",
    noArt: "Des lignes sans dessins, pour les lecteurs d'écran",
    ascii: "N'utiliser que des caractères ASCII",
    json: "Écrire des lignes JSON, pour les programmes",
    load: "Reprendre la partie sauvegardée dans un fichier",
    resume: "Reprendre la dernière partie en cours",
    watch: "Regarder l'ordinateur jouer",
    play: "Lancer le dé soi-même, à tour de rôle",
    port: "Le port à essayer d'abord",
    noOpen: "Ne pas ouvrir le navigateur",
    version: "Afficher la version",
    help: "Afficher l'aide",
  },
  commands: {
    replay: "Revoir une partie sauvegardée",
    scores: "Afficher les meilleurs scores",
    simulator: "Jouer au jeu de mémoire dans le simulateur de MakeCode",
  },
  placeholders: {
    text: "TEXTE",
    file: "FICHIER",
    folder: "DOSSIER",
    game: "JEU",
    name: "NOM",
    command: "commande",
  },
  withDefault: (text, fallback) => `${text} (par défaut : ${fallback})`,
  unknownOption: (option, help) => `L'option ${option} n'existe pas ici : voir ${help}.`,
  unknownCommand: (word, known) =>
    `La commande « ${word} » n'existe pas. Les commandes sont : ${known}.`,
  missingValue: (what, help) => `Il manque une valeur pour ${what} : voir ${help}.`,
  tooManyArguments: (help) => `Il y a trop d'arguments : voir ${help}.`,
  wrongCall: (help) => `Cet appel n'est pas compris : voir ${help}.`,
  needsNumber: (label, allowed, example) => `${label} : donne ${allowed}, comme dans ${example}.`,
  either: (first, second) =>
    `${first} et ${second} ne vont pas ensemble : il faut n'en garder qu'un.`,
  twice: (option, first, second) =>
    `${option} est donné deux fois, « ${first} » et « ${second} » : il faut n'en garder qu'un.`,
  noUse: (option, command) => `${option} n'a aucun effet sur ${command} : il faut l'enlever.`,
  differsFromSave: (option) =>
    `${option} diffère de la sauvegarde, qui garde ses réglages : enlève-le.`,
  nothingToResume: (command) =>
    `Il n'y a aucune partie à reprendre : lances-en une avec ${command}.`,
  cannotReplay: (file) =>
    `Les coups de ${file} ne mènent pas à sa position : impossible de la revoir. Ouvre-la avec --load.`,
  outputLost: (reason) =>
    `La sortie n'a pas pu être écrite (${reason}) : il faut de la place, ou une autre destination.`,
  fault: (message) => `Erreur interne (${message}). Merci de la signaler, avec la commande tapée.`,
};

/** The command's help and its errors. */
export const CLI_WORDS: Translated<typeof en> = { en, fr };
