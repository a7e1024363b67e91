import type { Language } from "../../common/language";
import type { Referee } from "../referee";
import { BOT_WORDS } from "../words";
import type { Printed } from "./printed";

/** What becomes of a printed line. */
export interface Listener {
  onAnswer(command: string, line?: number): void;
  onMessage(printed: Printed): void;
}

/**
 * The talk with a program that reads lines of JSON and prints its moves. What it prints is held
 * until it reads again, because only then can its moves be told from its messages.
 */
export class LineTalk {
  private readonly held: Printed[] = [];
  private readonly unread: string[] = [];

  constructor(
    private readonly referee: Referee,
    private readonly lang: Language,
    private readonly listener: Listener,
  ) {
    this.queueLine();
  }

  /** Takes a line that the program printed. */
  hear(printed: Printed): void {
    this.held.push(printed);
  }

  /** The next line for the program, or "" at the end of its input. */
  read(): string {
    const held = this.held.splice(0);
    const said = held.filter(({ isError }) => !isError);
    const moves = said.filter(({ text }) => this.referee.readsAsMove(text));
    // `print(zappers)` may well read as a move, so a number gives way to a move in words.
    const worded = moves.filter(({ text }) => !/^\s*\d+\s*$/.test(text));
    const meant = worded.length > 0 ? worded : moves.slice(-1);
    const isWaiting = meant.length === 0 && this.unread.length === 0;
    // A program that waits for a reply has answered, if only with a mistake.
    this.settle(held, isWaiting ? said.slice(-1) : meant, moves);
    if (this.unread.length === 0) this.answer("");
    return this.unread.shift() ?? "";
  }

  /** Plays the moves that the program printed last, with no reading after them. */
  end(): void {
    const held = this.held.splice(0);
    const isMove = ({ text, isError }: Printed): boolean =>
      !isError && this.referee.readsAsMove(text);
    this.settle(held, held.filter(isMove), []);
  }

  private settle(held: Printed[], answers: Printed[], moves: Printed[]): void {
    const [isAnswer, isMove] = [new Set(answers), new Set(moves)];
    for (const printed of held) {
      const { text: command, line } = printed;
      // A program that is stopped at the last turn cannot know it, and its next move is no message.
      const isOneTooMany =
        this.referee.match.status === "playing" && this.referee.readsAsMove(command);
      if (isAnswer.has(printed) && (!this.referee.isOver || isOneTooMany)) {
        this.answer(command, line);
        continue;
      }
      this.listener.onMessage(printed);
      if (isMove.has(printed) && !this.referee.isOver) {
        const message = BOT_WORDS[this.lang].bareNumber;
        this.referee.refuse({ command, code: "bareNumber", message, line });
      }
    }
  }

  private answer(command: string, line?: number): void {
    if (this.referee.isOver) return;
    this.listener.onAnswer(command, line);
    this.queueLine();
  }

  private queueLine(): void {
    this.unread.push(`${JSON.stringify(this.referee.line)}\n`);
  }
}
