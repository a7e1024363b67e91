// Reads a position off the board's display, and presses its buttons to get back to one.

import { dequal } from "dequal/lite";
import { hashSeed, SeededDice } from "../../../../common/dice";
import { phaseOf, type Phase } from "../../../../memory/phase";
import type { Board, BootOptions } from "../../../../microbit/board/board";
import { Driver } from "../../../../microbit/board/driver";
import type { Shown } from "../../../../microbit/board/recording";
import type { Playable } from "../../microbit/session";
import { dealAt, type Position } from "./position";

/** What the worker tells the page of the game. */
export interface Note {
  readonly phase: Phase;
  readonly position: Position;
  /** Whether a kept game was given that this version of main.ts does not play alike. */
  readonly isLost: boolean;
}

type Boot = (options: BootOptions) => Board;

const [DIFFICULTY, START] = ["D", "S"];
const AT_POWER_ON = { difficulty: null, game: null, cursor: DIFFICULTY };
// More than it takes to go round any list, or to get to a new game from the last one's message.
const MOST_PRESSES = 10;

/** The memory game, taken up at a kept position if there is one. */
export function memoryGame(boot: Boot, seed: string, kept?: Position): Playable<Note> {
  const resumed = kept && Follower.resume(boot, kept);
  const isLost = kept !== undefined && !resumed;
  const follower = resumed ?? new Follower(boot, { seed, random: hashSeed(seed), result: null });
  const { board } = follower;
  return {
    driver: new Driver([board]),
    parts: [],
    note: () => ({ phase: phaseOf(board), position: follower.position, isLost }),
    playAgain: () => playAgain(board),
  };
}

/** Presses the buttons that start a new game, as a player would. So the difficulty is kept. */
function playAgain(board: Board): void {
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    const { type } = phaseOf(board);
    if (type === "watching") return;
    if (type === "exited") board.reset();
    const isChosen = type === "difficulty" || (type === "menu" && board.showing === START);
    board.press(isChosen ? "AB" : "B");
  }
}

/** A board, and the position that it has reached. */
class Follower {
  readonly board: Board;
  position: Position;
  private readonly dice: SeededDice;
  /** This game's pictures, with those that are not yet asked for. */
  private pictures: string[] = [];

  constructor(boot: Boot, { seed, random, result }: Pick<Position, "seed" | "random" | "result">) {
    this.position = { seed, random, result, ...AT_POWER_ON };
    this.dice = new SeededDice(random);
    this.board = boot({
      seed,
      dice: this.dice,
      // What it shows while it is being made is already in the position.
      onShow: (item) => this.board && this.see(item),
    });
  }

  /** A board at this position, or undefined if the same choices do not lead there. */
  static resume(boot: Boot, kept: Position): Follower | undefined {
    const follower = new Follower(boot, kept);
    try {
      follower.retrace(kept);
    } catch {
      return undefined;
    }
    return dequal(follower.position, kept) ? follower : undefined;
  }

  private see(item: Shown): void {
    const shown = this.board.shown.slice(0, this.board.shown.lastIndexOf(item) + 1);
    const name = item.type === "text" ? item.text : (item.name ?? item.screen);
    const isAfterReset = shown.length === 1;
    const change = isAfterReset
      ? { ...AT_POWER_ON, random: this.dice.state }
      : this.changeAt(phaseOf({ shown, showing: name }), name, item.type === "picture");
    this.position = { ...this.position, ...change };
  }

  private changeAt(phase: Phase, name: string, isPicture: boolean): Partial<Position> {
    const { game, cursor } = this.position;
    switch (phase.type) {
      case "menu":
        return { cursor: name };
      case "difficulty":
        return { cursor: name, difficulty: name };
      case "watching":
        if (!game) this.pictures = [];
        if (isPicture) this.pictures.push(name);
        return { cursor: null, result: null, game: game ?? { pictures: [], picks: [] } };
      case "picking":
        return { cursor: name, game: game && { ...game, pictures: [...this.pictures] } };
      case "end": {
        // The score that follows the message tells nothing new.
        if (!game) return {};
        const result = { won: phase.won, score: phase.score, deal: dealAt(this.position) };
        return { cursor: START, game: null, result, random: this.dice.state };
      }
      default:
        // A tick or a message, which in a game answers a pick.
        if (!game || cursor === null) return {};
        return { cursor: null, game: { ...game, picks: [...game.picks, cursor] } };
    }
  }

  /** It stops at the last pick, so the pictures of a round that was not yet asked for come again. */
  private retrace({ difficulty, game, cursor }: Position): void {
    if (difficulty !== null) {
      this.select(DIFFICULTY);
      if (cursor === difficulty) return this.goTo(cursor);
      this.select(difficulty);
    }
    if (game) {
      this.select(START);
      this.board.advanceUntil(() => this.position.game !== null);
      for (const pick of game.picks) this.select(pick);
    }
    if (cursor !== null) this.goTo(cursor);
  }

  private select(name: string): void {
    this.goTo(name);
    this.board.press("AB");
  }

  private goTo(name: string): void {
    const { board } = this;
    board.advanceUntil(() => board.showing === this.position.cursor);
    for (let presses = 0; board.showing !== name; presses++) {
      if (presses === MOST_PRESSES) throw new RangeError(`The list has no ${name}.`);
      board.press("B");
    }
  }
}
