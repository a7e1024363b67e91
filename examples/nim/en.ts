import { countEn } from "../../common/format";
import type { GameWords } from "../../games/core/words";
import type { Nim } from "./rules";

/** Nim in English. */
export const en: GameWords<Nim> = {
  title: "Nim",
  tagline: "Take the last stick",
  about: ["You and the computer take sticks in turn. Whoever takes the last one wins."],
  commands: [["take N", "take N sticks; the number alone will do"]],
  settings: {
    sticks: { label: "Sticks at the start" },
    reach: { label: "The most that one turn takes" },
  },
  describe: ({ left, settings }) => [`Sticks left: ${left}. A turn takes 1 to ${settings.reach}.`],
  narrate: (events) =>
    events.map(
      ({ type, count }) => `${type === "take" ? "You take" : "The computer takes"} ${count}.`,
    ),
  move: (count) => `take ${count}`,
  refusal: ({ max }) => `You can take ${max} at most.`,
  tally: ({ taken = 0 }) => countEn(taken, "stick"),
  ending: ({ isWon }, score) => (isWon ? `You win! Score: ${score}.` : "The computer wins."),
};
