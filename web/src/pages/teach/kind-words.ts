import type { Translated } from "../../../../common/language";
import type { Kind } from "../../exercises/kinds";

/** Choose or make, share, collect, mark, give back. */
type Steps = readonly [string, string, string, string, string];

interface KindWords {
  readonly name: string;
  readonly about: string;
  readonly steps: Steps;
}

interface Words {
  readonly question: string;
  readonly steps: Steps;
  readonly kinds: Readonly<Record<Kind, KindWords>>;
  /** The heading of the guide under which the memory game's handout stands. */
  readonly handoutAt: string;
}

const EN = {
  share: "“Give to pupils” shows a link, a QR code and a file. Nobody needs an account.",
  collect: "Pupils check their work, then send you a file, by Moodle, Teams or a USB stick.",
  mark: "Drop the files, or their zip, on “Mark a class”. You can overrule any verdict.",
  giveBack: "Print a sheet for each pupil, export the marks, or fill in Moodle's worksheet.",
};

const en: Words = {
  question: "Kind of assignment",
  handoutAt: "the-memory-assignment",
  steps: ["Choose or make", "Share", "Collect", "Mark", "Give back"],
  kinds: {
    microbit: {
      name: "micro:bit exercise",
      about: "A short program, in MakeCode or MicroPython.",
      steps: [
        "Take one below, or make your own by showing it on your solution.",
        EN.share,
        EN.collect,
        EN.mark,
        EN.giveBack,
      ],
    },
    memory: {
      name: "Memory game",
      about: "A whole micro:bit game, in Blocks.",
      steps: [
        "It is ready to set. A class's rubric can ask for other pictures or points.",
        "Let pupils play “Memory”, then hand out the text that is in the guide.",
        "Each pupil sends you a zip that bears their name: the hex, its Python and a Readme.",
        EN.mark,
        EN.giveBack,
      ],
    },
    game: {
      name: "Game program",
      about: "A program that plays, in Blocks or Python.",
      steps: [
        "Choose a game, and say what the program must achieve.",
        EN.share,
        EN.collect,
        EN.mark,
        EN.giveBack,
      ],
    },
    write: {
      name: "Write a game",
      about: "A game's rules, as Python functions.",
      steps: [
        "Take one below, or copy it to change its points.",
        EN.share,
        EN.collect,
        EN.mark,
        EN.giveBack,
      ],
    },
    level: {
      name: "Level",
      about: "A puzzle to solve by hand, with no code.",
      steps: [
        "Take one from “Levels”, or draw your own in the “Level editor”.",
        "Open the level. “Share” shows its link and a QR code.",
        "At its end, pupils press “Hand in my result”, and send you the file.",
        "Drop the files on “Class results”. Each game is played again, then ranked.",
        "Show the ranking, and replay the best game for the class.",
      ],
    },
    contest: {
      name: "Bot contest",
      about: "The class's programs, on the same games.",
      steps: [
        "Choose the train, Daleks or the dungeon.",
        "Send pupils to the “Workshop”, where they write a bot for that game.",
        "Each pupil hands in one file, which bears their name.",
        "Drop the files on “Bot contest”. Every bot plays the same games.",
        "Put the race and the podium on the projector.",
      ],
    },
  },
};

const FR = {
  share: "« Donner aux élèves » affiche un lien, un code QR et un fichier. Aucun compte à créer.",
  collect:
    "Les élèves vérifient leur travail, puis vous rendent un fichier, par l'ENT ou sur une clé USB.",
  mark: "Déposez les fichiers, ou leur zip, dans « Corriger une classe ». Vous avez le dernier mot.",
  giveBack:
    "Imprimez une fiche par élève, exportez les notes, ou remplissez le formulaire de Moodle.",
};

const fr: Words = {
  question: "Type de devoir",
  handoutAt: "le-devoir-du-jeu-de-mémoire",
  steps: ["Choisir ou créer", "Partager", "Ramasser", "Corriger", "Rendre"],
  kinds: {
    microbit: {
      name: "Exercice micro:bit",
      about: "Un petit programme, en MakeCode ou MicroPython.",
      steps: [
        "Prenez-en un ci-dessous, ou créez le vôtre en le montrant sur votre solution.",
        FR.share,
        FR.collect,
        FR.mark,
        FR.giveBack,
      ],
    },
    memory: {
      name: "Jeu de mémoire",
      about: "Tout un jeu pour micro:bit, en blocs.",
      steps: [
        "Il est prêt à donner. Le barème d'une classe peut demander d'autres images ou d'autres points.",
        "Faites jouer les élèves à « Mémoire », puis distribuez l'énoncé qui est dans le guide.",
        "Chaque élève vous rend un zip à son nom : le hex, son Python et un Readme.",
        FR.mark,
        FR.giveBack,
      ],
    },
    game: {
      name: "Programme de jeu",
      about: "Un programme qui joue, en blocs ou en Python.",
      steps: [
        "Choisissez un jeu, et dites ce que le programme doit réussir.",
        FR.share,
        FR.collect,
        FR.mark,
        FR.giveBack,
      ],
    },
    write: {
      name: "Écrire un jeu",
      about: "Les règles d'un jeu, en fonctions Python.",
      steps: [
        "Prenez-en un ci-dessous, ou copiez-le pour changer ses points.",
        FR.share,
        FR.collect,
        FR.mark,
        FR.giveBack,
      ],
    },
    level: {
      name: "Niveau",
      about: "Un casse-tête à résoudre à la main, sans code.",
      steps: [
        "Prenez-en un dans « Niveaux », ou dessinez le vôtre dans l'« Éditeur de niveaux ».",
        "Ouvrez le niveau. « Partager » affiche son lien et un code QR.",
        "À la fin, les élèves appuient sur « Rendre mon résultat », et vous envoient le fichier.",
        "Déposez les fichiers dans « Résultats de la classe ». Chaque partie est rejouée, puis classée.",
        "Montrez le classement, et rejouez la meilleure partie devant la classe.",
      ],
    },
    contest: {
      name: "Concours de robots",
      about: "Les programmes de la classe, sur les mêmes parties.",
      steps: [
        "Choisissez le train, les Daleks ou le donjon.",
        "Envoyez les élèves à l'« Atelier », où ils écrivent un robot pour ce jeu.",
        "Chaque élève rend un seul fichier, à son nom.",
        "Déposez les fichiers dans « Concours de robots ». Tous jouent les mêmes parties.",
        "Projetez la course et le podium.",
      ],
    },
  },
};

/** What the teacher's page says of each kind of assignment. */
export const KIND_WORDS: Translated<Words> = { en, fr };
