import type { GameFunction } from "./game-function";

/** The functions that every game has. */
export const COMMON_FUNCTIONS: readonly GameFunction<unknown>[] = [
  {
    name: "play",
    parameters: [{ name: "command", takes: "text" }],
    label: { en: "play {command}", fr: "jouer {command}" },
    help: {
      en: "Plays any move that a player can type.",
      fr: "Joue n'importe quel coup qu'un joueur peut taper.",
    },
    command: ([command]) => String(command),
  },
  {
    name: "playing",
    gives: "boolean",
    label: { en: "the game goes on", fr: "la partie continue" },
    help: { en: "Whether the game goes on.", fr: "Dit si la partie continue." },
    read: ({ isPlaying }) => isPlaying,
  },
  {
    name: "score",
    gives: "number",
    label: { en: "score", fr: "score" },
    help: { en: "The score so far.", fr: "Le score jusqu'ici." },
    read: ({ score }) => score,
  },
  {
    name: "state",
    gives: "record",
    label: { en: "state of the game", fr: "état de la partie" },
    help: { en: "All that can be seen of the game.", fr: "Tout ce qu'on peut voir de la partie." },
    read: ({ published }) => published(),
  },
];
