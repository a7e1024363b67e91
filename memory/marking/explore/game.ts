import type { ButtonName } from "../../../microbit/board/buttons";
import type { Leds } from "../../../microbit/watch/leds";
import { Cursor, plainName } from "../../../microbit/watch/cursor";
import { awaitSight, press, type Grip } from "../../../microbit/watch/grip";
import type { Trial } from "../../../microbit/watch/trial";
import {
  appeared,
  facing,
  watch,
  type Quiet,
  type TimedSight,
  type View,
} from "../../../microbit/watch/watch";
import { nearlySays, type Messages } from "../messages";
import { picturesGoingBy, type List } from "./list";
import { pictureName } from "./pictures";
import { picturesShown, readRound, type Reading } from "./round";
import { startGame, type Route } from "./start";

/** All that it takes to play one program on one difficulty. */
export interface Technique {
  readonly route: Route;
  readonly list: List;
  readonly reading: Reading;
  /** The button that takes the picture on offer, and how it is pressed. */
  readonly picker: ButtonName;
  readonly grip: Grip;
  /** How long the LEDs must rest after a pick before no round can be under way. */
  readonly quiet: Quiet;
  /** The same after a right pick within a round, once it is known that this ends nothing. */
  readonly pause?: number;
  /** How many picks end a round: one for each picture, in a program that is sound. */
  readonly asked: number;
  /** Whether the program wants the pictures last first. */
  readonly backwards: boolean;
}

/**
 * Where some picks left the game: showing a `round`, `waiting` in the list, `won`, `lost`, `ended`
 * with neither message, or `crashed`. The player is `stuck` if a picture was not to be found.
 */
export type State = "round" | "waiting" | "won" | "lost" | "ended" | "crashed" | "stuck";

/** Some picks, made until the program answered, and its answer. */
export interface Turn {
  readonly round: readonly Leds[];
  /** Whether just those pictures were shown, one after the other, with nothing to guess. */
  readonly isPlain: boolean;
  readonly picked: readonly Leds[];
  /** What followed each pick. */
  readonly views: readonly View[];
  /** What appeared after the last one. */
  readonly answer: readonly TimedSight[];
  /** Whether the answer was that a pick is wrong. */
  readonly refused: boolean;
  readonly state: State;
  readonly until: number;
}

/** A game being played. */
export class Game {
  readonly opening: View;
  readonly turns: Turn[] = [];
  /** The pictures last shown. It is empty if the first round could not be read. */
  round: readonly Leds[] = [];
  /** Whether they have just been shown, with nothing picked since. */
  isFresh = true;
  /** Whether they are a later round that seemed short, and was made up to its size by a guess. */
  isGuessed = false;
  private view: View;
  private isPlain = false;

  constructor(
    readonly technique: Technique,
    readonly trial: Trial,
  ) {
    this.opening = this.view = startGame(technique.route, trial).view;
    this.takeRound(true);
  }

  /** Starts a game on a fresh board. */
  static start(technique: Technique, seed: number): Game {
    return new Game(technique, technique.route.menu.open(seed));
  }

  /** The picks that this program takes as right. */
  get solution(): readonly Leds[] {
    return this.technique.backwards ? this.round.toReversed() : this.round;
  }

  /** Picks these pictures one by one, and stops early if the program gives an answer. */
  play(picks: readonly Leds[]): Turn {
    const { round, isPlain, technique, trial } = this;
    const views: View[] = [];
    let state: State | undefined = picks.length === 0 ? "stuck" : undefined;
    let refused = false;
    for (const [index, picture] of picks.entries()) {
      if (!this.goTo(picture)) {
        state = technique.route.menu.isShowing(watch(trial, 0)) ? "ended" : "stuck";
        if (trial.crash) state = "crashed";
        break;
      }
      this.isFresh = false;
      const isRoutine =
        index < picks.length - 1 &&
        picks.every((leds, place) => place > index || leds === this.solution[place]);
      const { picker, grip, quiet, pause = quiet } = technique;
      this.view = press(trial, picker, grip, isRoutine ? pause : quiet);
      views.push(this.view);
      refused = this.says("incorrect");
      state = this.stateShown(refused || index === picks.length - 1);
      if (state || refused) break;
    }
    const answer = appeared(this.view);
    const until = trial.time;
    state ??= this.probe();
    const turn = {
      round,
      isPlain,
      picked: picks.slice(0, views.length),
      views,
      answer,
      refused,
      state,
      until,
    };
    this.turns.push(turn);
    return turn;
  }

  /** Whether the list still moves, after the end of the game. */
  isInList(): boolean {
    const { route, list } = this.technique;
    return (
      this.isResting() && !route.menu.isShowing(this.view) && this.probe(list.movers) === "waiting"
    );
  }

  /** Starts another game on the same board, if the menu has come back. */
  again(): Game | undefined {
    const { technique, trial } = this;
    if (!this.isResting() || !technique.route.menu.goTo(trial, "S")) return undefined;
    // The difficulty may have been kept or forgotten. The first round shows which.
    const game = new Game(
      { ...technique, route: { ...technique.route, recipe: undefined } },
      trial,
    );
    return game.isPlain ? game : undefined;
  }

  /** Finds out whether play can go on, by pressing what does least harm first. */
  private probe(buttons?: readonly ButtonName[]): State {
    const { route, list, picker, grip, quiet } = this.technique;
    if (picturesGoingBy(this.view).length > 2) return "waiting";
    const others = (["B", "A", "AB"] as const).filter((button) => button !== picker);
    for (const button of buttons ?? [...others, picker]) {
      if (button === "AB" && route.menu.isShowing(this.view)) break;
      const before = facing(this.view, () => true);
      const isMover = list.movers.includes(button);
      this.view = press(this.trial, button, isMover ? list.grip : grip, quiet);
      const state = this.stateShown(true);
      if (state) return state;
      const after = facing(this.view, (sight) => list.pictures.includes(sight.leds));
      const hasMoved = after && after.leds !== before?.leds && list.pictures.includes(after.leds);
      if (hasMoved || this.says("incorrect")) return "waiting";
      // One letter could be a cross or a prompt. One that gives way to another is the menu.
      if (route.menu.isShowing(this.view) && after?.leds !== before?.leds) return "ended";
    }
    return "ended";
  }

  /** Takes up a round that followed the end of the game, and says whether there was one. */
  resume(): boolean {
    return !this.technique.route.menu.isShowing(this.view) && this.takeRound(false);
  }

  /** A program that scrolls a text for ever, as MakeCode's "game over" does, is not at rest. */
  private isResting(): boolean {
    return this.view.standing.every(({ text }) => text === undefined);
  }

  private stateShown(isRoundDue: boolean): State | undefined {
    if (this.says("gameOver")) return "lost";
    if (this.says("win")) return "won";
    if (this.trial.crash) return "crashed";
    return this.takeRound(isRoundDue) ? "round" : undefined;
  }

  private takeRound(isDue: boolean): boolean {
    const { reading } = this.technique;
    const round = readRound(this.view, reading, isDue);
    this.isFresh = round !== undefined;
    if (!round) return false;
    this.round = round;
    const missing = round.length - picturesShown(this.view, reading).length;
    this.isPlain = missing === 0;
    this.isGuessed = this.view !== this.opening && missing > Number(reading.lastStays);
    return true;
  }

  private says(message: keyof Messages): boolean {
    return nearlySays(appeared(this.view), this.technique.route.menu.brief.messages, message);
  }

  private goTo(picture: Leds): boolean {
    const { trial, technique } = this;
    const { pictures, movers, grip } = technique.list;
    if (!pictures.includes(picture)) return false;
    if (movers.length === 0) return awaitSight(trial, ({ leds }) => leds === picture, 40_000);
    const current = facing(watch(trial, 0, this.view.from), (sight) =>
      pictures.includes(sight.leds),
    );
    const cursor = new Cursor(trial, grip, pictureName, current);
    return cursor.seek(plainName({ at: 0, leds: picture }), movers);
  }
}
