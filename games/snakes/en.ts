import { countEn, excerpt } from "../../common/format";
import { say, type Phrases } from "../../common/phrases";
import { describe } from "./describe";
import { MAX_PLAYERS } from "./rules/player";
import { ANIMALS, givenName, MAX_NAME } from "./rules/seats";
import type { SnakesConflict } from "./rules/settings";
import { winnerOf } from "./rules/turn";
import { narrator, type SnakesWords } from "./words";

const CONFLICTS: Phrases<SnakesConflict, "code"> = {
  jumpOffBoard: ({ tile, lastTile }) =>
    `tile ${tile} is off the board, which runs from 0 to ${lastTile}: correct it, or set the last tile with --last.`,
  jumpFromEnd: ({ tile }) =>
    `no snake or ladder can start on tile ${tile}, the first or last: move it.`,
  jumpToItself: ({ tile }) => `tile ${tile} leads to itself: give it another destination.`,
  twoJumps: ({ tile }) => `tile ${tile} already has a snake or ladder: keep only one.`,
  endless: ({ tile }) => `a player on tile ${tile} could never finish: take a snake away.`,
  tooManySeats: ({ value }) =>
    `there is no player left for "${excerpt(value)}": add one, or remove it.`,
  longName: ({ value }) =>
    `"${excerpt(value)}" is too long: a name has ${MAX_NAME} characters at most.`,
  badAnimal: ({ value }) =>
    `"${excerpt(value)}" is not a free animal. Give each player another of: ${ANIMALS.join(", ")}.`,
};

/** Snakes and ladders in English. */
export const en: SnakesWords = {
  title: "Snakes and ladders",
  tagline: `Roll, climb, slide: a race of pure luck for 1 to ${MAX_PLAYERS} players.`,
  about: [
    "Players start on tile 0 and take turns to roll one die. Land at the foot of a ladder (↑) and you climb it; land on a snake's head (↓) and you slide down. The first on the last tile wins.",
  ],
  commands: [["Enter", "roll the die (or type: roll)"]],
  keys: [["Space", "roll the die (or Enter)"]],
  settings: {
    players: { label: "Number of players" },
    names: { label: "Players' names (with commas between them)", unset: "none" },
    animals: {
      label: "Players' animals on the site (with commas between them)",
      unset: "fox, rabbit…",
    },
    finish: {
      label: "What a roll past the last tile does",
      choices: {
        bounce: "it bounces back, and one past wins",
        mirror: "it counts back from the last tile",
        exact: "the player stays put",
        reach: "it wins",
      },
    },
    board: {
      label: "Board: recre, milton-bradley, or a file of jumps (from, to); files add up",
      builtIn: { recre: "The usual board", "milton-bradley": "Milton Bradley's board" },
    },
    last: { label: "Last tile of a board file" },
  },
  narrate: narrator((name) => ({
    roll: ({ player, value }) => `${name ?? `Player ${player}`} rolls ${value}`,
    move: ({ from, to }) => ` and goes from ${from} to ${to}.`,
    bounce: ({ from, to }) => `, overshoots from ${from} and bounces back to ${to}.`,
    stay: ({ to }) => `, too many, and stays on ${to}.`,
    ladder: ({ to }) => ` A ladder! Up to ${to}.`,
    snake: ({ to }) => ` A snake! Down to ${to}.`,
    win: () => " Home!",
  })),
  move: () => "roll",
  describe: (state) => describe(state, en),
  refusal: (never) => never,
  conflict: (conflict) => say(CONFLICTS, "code", conflict),
  tally: ({ rolls = 0 }) => countEn(rolls, "roll"),
  ending: (state, turns) =>
    `${en.player(state.settings, winnerOf(state) ?? 0)} wins in ${countEn(turns, "turn")}!`,
  labels: {
    turn: "Turn",
    tile: "tile",
    ladders: "Ladders:",
    snakes: "Snakes:",
    rollKey: "Space",
    roll: "roll",
  },
  player: (seats, player) => givenName(seats, player) ?? `Player ${player}`,
  toRoll: (seats, player) => `${en.player(seats, player)} to roll.`,
  standing: (name, tile) => `${name} on ${tile}.`,
  goal: (lastTile) => `The first on tile ${lastTile} wins.`,
  scoreNote: "The score is the winner's number of turns.",
  analysisTagline: "The length of a game, each seat's chance and the busiest tiles",
  analysis: {
    heading: (title, lastTile, finish) => `${title}: tiles 0 to ${lastTile}, finish rule ${finish}`,
    alone: "Turns for one player alone",
    expected: "Expected",
    shortest: "Shortest",
    median: "Median",
    mode: "Most likely",
    together: (players) => `With ${players} players`,
    winnerTurns: "Winner's expected turns",
    seat: (seat) => `Player ${seat} wins`,
    unknown: "unknown",
    tooLong: (turns, share) =>
      `Games on this board are too long to follow to the end: ${share} of them outlast ${turns} turns. The figures given are still exact.`,
    turns: "Turns",
    share: "Share of games",
    heat: "Visits to each tile in one game (↑ ladder, ↓ snake)",
    upTo: "Up to:",
    busiest: (tiles) => `Busiest tiles: ${tiles}`,
  },
};
