import { countFr } from "../../common/format";
import type { GameWords } from "../../games/core/words";
import type { Nim } from "./rules";

/** Nim in French. */
export const fr: GameWords<Nim> = {
  title: "Nim",
  tagline: "Prends le dernier bâton",
  about: ["L'ordinateur et toi prenez des bâtons à tour de rôle. Qui prend le dernier gagne."],
  commands: [["prends N", "prendre N bâtons ; le nombre seul suffit"]],
  settings: {
    sticks: { label: "Bâtons au départ" },
    reach: { label: "Le maximum à prendre en un tour" },
  },
  describe: ({ left, settings }) => [
    `Bâtons restants : ${left}. On en prend de 1 à ${settings.reach}.`,
  ],
  narrate: (events) =>
    events.map(
      ({ type, count }) =>
        `${type === "take" ? "Tu en prends" : "L'ordinateur en prend"} ${count}.`,
    ),
  move: (count) => `prends ${count}`,
  refusal: ({ max }) => `Tu peux en prendre ${max} au plus.`,
  tally: ({ taken = 0 }) => countFr(taken, "bâton"),
  ending: ({ isWon }, score) =>
    isWon ? `Tu as gagné ! Score : ${score}.` : "L'ordinateur a gagné.",
};
