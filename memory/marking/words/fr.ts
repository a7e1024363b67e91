import { countFr, formatNumber } from "../../../common/format";
import type { ButtonName } from "../../../microbit/board/buttons";
import { describe } from "../../../classroom/seen";
import type { Setting } from "../reason";
import { secondsAllowed, type Brief, type Level } from "../rubric";
import { buttonNames, picturesOf } from "./lists";
import type { MarkerWords } from "./words";

// The assignment is in French, and calls the difficulties by their English names.
const SETTINGS: Record<Setting, string> = {
  easy: "En Easy",
  hard: "En Hard",
  default: "Sans choisir de difficulté",
};

const number = (value: number): string => formatNumber(value, "fr");
const pressed = (buttons: readonly ButtonName[]): string => `appui sur ${buttonNames(buttons)}`;
const roundTitle =
  (level: Level) =>
  (brief: Brief): string =>
    `${SETTINGS[level]}, une manche montre ${brief[level].shown} images`;
const listTitle =
  (level: Level) =>
  (brief: Brief): string =>
    `${SETTINGS[level]}, la liste a ses ${brief[level].pictures.length} images`;
const winTitle =
  (level: Level) =>
  (brief: Brief): string =>
    `${SETTINGS[level]}, « ${brief.messages.win} » après ${countFr(brief[level].rounds, "manche")}`;

/** The marker's words in French. */
export const FR: MarkerWords = {
  titles: {
    menu: () => "B parcourt D, S, X, et A revient",
    difficulty: () => "A+B sur D propose E et H",
    "default-easy": () => "Easy est la difficulté par défaut",
    "easy-round": roundTitle("easy"),
    "hard-round": roundTitle("hard"),
    "two-seconds": ({ seconds }) =>
      `Chaque image reste ${countFr(seconds, "seconde").replace(".", ",")}`,
    "easy-list": listTitle("easy"),
    "hard-list": listTitle("hard"),
    order: () => "L'ordre des images compte",
    incorrect: ({ messages }) => `Un mauvais choix affiche « ${messages.incorrect} »`,
    "game-over": ({ messages, mistakes }) =>
      `« ${messages.gameOver} » après ${mistakes} mauvais choix`,
    "easy-win": winTitle("easy"),
    "hard-win": winTitle("hard"),
    score: () => "Le score augmente de 1",
    exit: ({ messages }) => `A+B sur X affiche « ${messages.exit} » et arrête`,
  },
  actions: {
    powerOn: ({ buttons }) =>
      `Allumage de la carte${buttons.length > 0 ? `, puis ${pressed(buttons)}` : ""}.`,
    press: ({ buttons, on }) =>
      `${on ? `Sur ${describe([on], "fr")}` : "Dans le menu"}, ${pressed(buttons)}.`,
    start: ({ setting }) => `${SETTINGS[setting]}, appui sur A+B sur S.`,
    browse: ({ setting }) =>
      `${SETTINGS[setting]}, appuis sur B et A après les images de la manche.`,
    scored: ({ setting, picks, mistakes }) =>
      `${SETTINGS[setting]}, ${countFr(picks, "bon choix", "bons choix")} et ${mistakes} mauvais.`,
    backToEasy: () => "Choix de H, puis de E, puis appui sur A+B sur S.",
    afterExit: ({ buttons }) => `Après A+B sur X, ${pressed(buttons)}.`,
    rounds: ({ setting, count }) =>
      `${SETTINGS[setting]}, choix des bonnes images pendant ${countFr(count, "manche")}.`,
    picks: ({ setting, round, picked, mistakes }) =>
      `${SETTINGS[setting]}, la manche montrait : ${describe(round, "fr")}. Choix : ${describe(picked, "fr")}${mistakes > 0 ? ` (erreur n° ${mistakes} de la partie)` : ""}.`,
  },
  expectations: {
    letters: ({ letters }) => letters.map((letter) => `« ${letter} »`).join(", "),
    message: ({ message }, { messages }) => `« ${messages[message]} »`,
    round: ({ level }, brief) => `une manche de ${brief[level].shown} images`,
    list: ({ level }, brief) => `la liste ${picturesOf(brief[level], "fr")}`,
    win: ({ level }, brief) =>
      `« ${brief.messages.win} » après ${countFr(brief[level].rounds, "manche")}`,
    score: ({ picks, rounds }) =>
      `un score de ${picks} (un point par bon choix) ou de ${rounds} (un point par bonne manche)`,
    seconds: (_, brief) =>
      `chaque image pendant ${secondsAllowed(brief).map(number).join(" à ")} s`,
    easyGame: (_, { easy }) =>
      `une partie Easy, avec des manches de ${easy.shown} images et une liste de ${easy.pictures.length}`,
    notRight: () => "ces choix sont refusés, car leur ordre est faux",
    taken: () => "les bons choix sont acceptés",
    nextRound: () => "la manche suivante, ou la fin de la partie",
    goesOn: () => "la partie continue",
    gameEnded: (_, { messages }) => `on ne joue plus après « ${messages.gameOver} »`,
    noGame: () => "aucune partie ne commence",
  },
  doubts: {
    notUnderstood: "Le correcteur automatique n'a pas compris comment on joue à ce programme.",
    unsteady: "Cela ne s'est pas produit à chaque fois.",
    ownDrawings: "Seule une personne peut dire si ces dessins sont ceux du sujet.",
    otherWording: "Le texte est proche de celui du sujet, sans être le même.",
    extraItems: "Le menu montre autre chose que ses trois commandes.",
    oneRound: "Les « paires » du sujet peuvent se lire comme les images d'une seule manche.",
    lastMistake: "La dernière erreur termine la partie sans ce message, ce qui peut se défendre.",
    lastPicture:
      "Seule la dernière image de la manche reste plus longtemps, peut-être comme pause avant la liste.",
    extraPicture:
      "Une image est toujours la même et n'est pas demandée : c'est peut-être un décor.",
    notOffered: "La liste est juste, mais une manche a montré une image qui n'y est pas.",
    secondGame: "La première partie était juste. Celle-ci est la deuxième sur la même carte.",
    staysHard: "Easy est juste tant que Hard n'a pas été choisi.",
    restarts: "La carte redémarre, ce qui peut compter comme un arrêt.",
    scoreUnseen: "Aucun score n'a été affiché : il faut lire le code.",
    scoreUnclear: "Les nombres affichés ne sont peut-être pas le score.",
  },
  tooSlow: "Le programme calcule tant sans pause que le correcteur automatique a manqué de temps.",
  expected: (what) => `Attendu : ${what}.`,
  shown: (what, seconds) =>
    `Affiché : ${what}${seconds === undefined ? "" : ` pendant ${number(seconds)} s`}.`,
};
