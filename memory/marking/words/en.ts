import { countEn, formatNumber } from "../../../common/format";
import type { ButtonName } from "../../../microbit/board/buttons";
import { describe } from "../../../classroom/seen";
import type { Setting } from "../reason";
import { secondsAllowed, type Brief, type Level } from "../rubric";
import { buttonNames, picturesOf } from "./lists";
import type { MarkerWords } from "./words";

const SETTINGS: Record<Setting, string> = {
  easy: "On Easy",
  hard: "On Hard",
  default: "With no difficulty chosen",
};

const number = (value: number): string => formatNumber(value, "en");
const pressed = (buttons: readonly ButtonName[]): string => `pressed ${buttonNames(buttons)}`;
const roundTitle =
  (level: Level) =>
  (brief: Brief): string =>
    `${SETTINGS[level]}, a round shows ${brief[level].shown} pictures`;
const listTitle =
  (level: Level) =>
  (brief: Brief): string =>
    `${SETTINGS[level]}, the list has its ${brief[level].pictures.length} pictures`;
const winTitle =
  (level: Level) =>
  (brief: Brief): string =>
    `${SETTINGS[level]}, “${brief.messages.win}” after ${countEn(brief[level].rounds, "round")}`;

/** The marker's words in English. */
export const EN: MarkerWords = {
  titles: {
    menu: () => "B goes through D, S, X, and A goes back",
    difficulty: () => "A+B on D offers E and H",
    "default-easy": () => "Easy is the default",
    "easy-round": roundTitle("easy"),
    "hard-round": roundTitle("hard"),
    "two-seconds": ({ seconds }) => `Each picture stands for ${countEn(seconds, "second")}`,
    "easy-list": listTitle("easy"),
    "hard-list": listTitle("hard"),
    order: () => "The order of the pictures counts",
    incorrect: ({ messages }) => `A wrong pick shows “${messages.incorrect}”`,
    "game-over": ({ messages, mistakes }) =>
      `“${messages.gameOver}” after ${countEn(mistakes, "wrong pick")}`,
    "easy-win": winTitle("easy"),
    "hard-win": winTitle("hard"),
    score: () => "The score rises by 1",
    exit: ({ messages }) => `A+B on X shows “${messages.exit}” and stops`,
  },
  actions: {
    powerOn: ({ buttons }) =>
      `Switched the board on${buttons.length > 0 ? `, then ${pressed(buttons)}` : ""}.`,
    press: ({ buttons, on }) =>
      `${on ? `On ${describe([on], "en")}` : "In the menu"}, ${pressed(buttons)}.`,
    start: ({ setting }) => `${SETTINGS[setting]}, pressed A+B on S.`,
    browse: ({ setting }) => `${SETTINGS[setting]}, pressed B and A after the round's pictures.`,
    scored: ({ setting, picks, mistakes }) =>
      `${SETTINGS[setting]}, made ${countEn(picks, "right pick")} and ${countEn(mistakes, "wrong pick")}.`,
    backToEasy: () => "Chose H, then E, then pressed A+B on S.",
    afterExit: ({ buttons }) => `After A+B on X, ${pressed(buttons)}.`,
    rounds: ({ setting, count }) =>
      `${SETTINGS[setting]}, picked the right pictures for ${countEn(count, "round")}.`,
    picks: ({ setting, round, picked, mistakes }) =>
      `${SETTINGS[setting]}, the round showed ${describe(round, "en")}. Picked ${describe(picked, "en")}${mistakes > 0 ? ` (mistake ${mistakes} of the game)` : ""}.`,
  },
  expectations: {
    letters: ({ letters }) => letters.map((letter) => `“${letter}”`).join(", "),
    message: ({ message }, { messages }) => `“${messages[message]}”`,
    round: ({ level }, brief) => `a round of ${brief[level].shown} pictures`,
    list: ({ level }, brief) => `a list of ${picturesOf(brief[level], "en")}`,
    win: ({ level }, brief) =>
      `“${brief.messages.win}” after ${countEn(brief[level].rounds, "round")}`,
    score: ({ picks, rounds }) =>
      `a score of ${picks} (one for each right pick) or ${rounds} (one for each right round)`,
    seconds: (_, brief) => `each picture for ${secondsAllowed(brief).map(number).join(" to ")} s`,
    easyGame: (_, { easy }) =>
      `an Easy game, with rounds of ${easy.shown} pictures and a list of ${easy.pictures.length}`,
    notRight: () => "the picks are refused, as their order is wrong",
    taken: () => "the right picks are taken as right",
    nextRound: () => "the next round, or the end of the game",
    goesOn: () => "the game goes on",
    gameEnded: (_, { messages }) => `no more play after “${messages.gameOver}”`,
    noGame: () => "no game starts",
  },
  doubts: {
    notUnderstood: "The marker could not work out how this program is meant to be played.",
    unsteady: "This did not happen every time.",
    ownDrawings: "Only a person can say whether these drawings are the ones asked for.",
    otherWording: "The wording is close to the assignment's, but not the same.",
    extraItems: "The menu shows more than its three commands.",
    oneRound: "The assignment's “paires” can be read as the pictures of one round.",
    lastMistake: "The last mistake ends the game without that message, which may be fair.",
    lastPicture: "Only the round's last picture stands longer, perhaps as a pause before the list.",
    extraPicture: "One picture is always the same and is not asked for: it may be a decoration.",
    notOffered: "The list is right, but a round showed a picture that is not in it.",
    secondGame: "The first game was right. This was a second game on the same board.",
    staysHard: "Easy is right until Hard has been chosen.",
    restarts: "The board restarts, which may count as stopping.",
    scoreUnseen: "No score was ever shown, so the code must be read.",
    scoreUnclear: "The numbers shown may not be the score.",
  },
  tooSlow: "The program computes so much without a pause that the marker ran out of time.",
  expected: (what) => `Expected: ${what}.`,
  shown: (what, seconds) =>
    `Shown: ${what}${seconds === undefined ? "" : ` for ${number(seconds)} s`}.`,
};
