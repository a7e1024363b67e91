import type { Line } from "../terminal/text";
import type { Entry, List } from "../views/dialogs";
import type { Language } from "../../../common/language";
import type { Script } from "../../../games/core/script";
import type { Session } from "../../../games/core/session";
import type { Microbit } from "./microbit";

/** An entry of a list, with what choosing it gives. */
export interface Choice<Value> extends Entry {
  /** Other answers that pick it, as `fold` leaves them. */
  readonly words?: readonly string[];
  readonly value: Value;
}

/** A question that is answered by picking from a list. */
export interface Menu<Value> extends List {
  readonly entries: readonly Choice<Value>[];
}

/** A question that is answered by typing. */
export interface Question {
  readonly title: string;
  /** What to say first: an introduction, or why the question is asked again. */
  readonly intro?: readonly string[];
  /** The earlier questions with their answers, for a front end that does not leave them in sight. */
  readonly answered?: readonly string[];
  readonly prompt: string;
  /** What is wrong with an answer, if anything. */
  check(answer: string): string | undefined;
}

/** What a person can play after a game: the same one again, or the next level. */
export type Sequel = "again" | "next";

/**
 * Where a person plays: the full screen, or plain lines. The menu and the questions before a game
 * are written once, against this. Asking gives undefined when the person leaves instead.
 */
export interface FrontEnd {
  lang: Language;
  choose<Value>(menu: Menu<Value>): Promise<Value | undefined>;
  ask(question: Question): Promise<string | undefined>;
  /** Shows a page of text. */
  tell(title: string, lines: readonly Line[]): Promise<void>;
  /** Lets the person play until the game ends or they leave. */
  play(session: Session): Promise<void>;
  /** Plays a script for the person to watch. Tells whether it ran to its end. */
  watch(session: Session, script: Script): Promise<boolean>;
  /** Leaves a finished game in sight until the person is ready. Tells what they want to play. */
  showResult(result: string, hasNextLevel?: boolean): Promise<Sequel | undefined>;
  /** Waits until the person has seen that a game is over, so that no more of its keys are coming. */
  dropHastyKeys(): Promise<void>;
  /** Lets the person play with a micro:bit until they leave, or it has ended. */
  playMicrobit(microbit: Microbit): Promise<void>;
  /** Gives the terminal back, leaving these lines on it, under the last game if `showLast`. */
  close(lines?: readonly Line[], showLast?: boolean): void;
}
