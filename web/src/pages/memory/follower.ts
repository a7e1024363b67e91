// Reads a position off the board's display, and presses its buttons to get back to one.

import { dequal } from "dequal/lite";
import { hashSeed, SeededDice } from "../../../../common/dice";
import { phaseOf, type Phase } from "../../../../memory/phase";
import type { ButtonName } from "../../../../microbit/board/buttons";
import { TICK_MS } from "../../../../microbit/board/clock";
import { Driver } from "../../../../microbit/board/driver";
import type { Program } from "../../../../microbit/board/program";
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

const [DIFFICULTY, START] = ["D", "S"];
const AT_POWER_ON = { difficulty: null, game: null, cursor: DIFFICULTY };
// More than it takes to go round any list, or to get to a new game from the last one's message.
const MOST_PRESSES = 10;
// More than the longest message takes.
const LONGEST_WAIT_MS = 60_000;

/** The memory game, taken up at a kept position if there is one. */
export function memoryGame(program: Program, seed: string, kept?: Position): Playable<Note> {
  const resumed = kept && Follower.resume(program, kept);
  const isLost = kept !== undefined && !resumed;
  const follower = resumed ?? new Follower(program, { seed, random: hashSeed(seed), result: null });
  const { driver } = follower;
  return {
    driver,
    parts: [],
    note: () => ({ phase: phaseOf(driver.board()), position: follower.position, isLost }),
    playAgain: () => playAgain(driver),
  };
}

/** Presses the buttons that start a new game, as a player would. So the difficulty is kept. */
function playAgain(driver: Driver): void {
  const board = driver.board();
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    const { type } = phaseOf(board);
    if (type === "watching") return;
    if (type === "exited") driver.apply({ type: "reset" });
    const isChosen = type === "difficulty" || (type === "menu" && board.showing === START);
    press(driver, isChosen ? "AB" : "B");
  }
}

function press(driver: Driver, contact: ButtonName): void {
  driver.apply({ type: "press", contact });
}

/** A board, and the position that it has reached. */
class Follower {
  readonly driver: Driver;
  position: Position;
  private readonly dice: SeededDice;
  /** This game's pictures, with those that are not yet asked for. */
  private pictures: string[] = [];

  constructor(
    program: Program,
    { seed, random, result }: Pick<Position, "seed" | "random" | "result">,
  ) {
    this.position = { seed, random, result, ...AT_POWER_ON };
    this.dice = new SeededDice(random);
    this.driver = Driver.boot(program, {
      seed,
      dice: this.dice,
      // What it shows while it is being made is already in the position.
      listen: () => ({ onShow: (item) => this.driver && this.see(item) }),
    });
  }

  /** A board at this position, or undefined if the same choices do not lead there. */
  static resume(program: Program, kept: Position): Follower | undefined {
    const follower = new Follower(program, kept);
    try {
      follower.retrace(kept);
    } catch {
      return undefined;
    }
    return dequal(follower.position, kept) ? follower : undefined;
  }

  private see(item: Shown): void {
    const all = this.driver.board().shown;
    const shown = all.slice(0, all.lastIndexOf(item) + 1);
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
      this.waitUntil(() => this.position.game !== null);
      for (const pick of game.picks) this.select(pick);
    }
    if (cursor !== null) this.goTo(cursor);
  }

  private select(name: string): void {
    this.goTo(name);
    press(this.driver, "AB");
  }

  private goTo(name: string): void {
    const board = this.driver.board();
    this.waitUntil(() => board.showing === this.position.cursor);
    for (let presses = 0; board.showing !== name; presses++) {
      if (presses === MOST_PRESSES) throw new RangeError(`The list has no ${name}.`);
      press(this.driver, "B");
    }
  }

  private waitUntil(isReached: () => boolean): void {
    for (let waited = 0; !isReached(); waited += TICK_MS) {
      if (waited > LONGEST_WAIT_MS) throw new RangeError("The game does not go on.");
      this.driver.wait(TICK_MS);
    }
  }
}
