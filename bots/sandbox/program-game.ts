// A pupil's program plays a game. The referee is on our side of the door, with the seed and the dice.

import { gameSeed } from "../contest/seeds";
import type { Forfeit } from "../forfeit";
import { functionsOf, nameIn } from "../functions";
import { checkArguments } from "../functions/arguments";
import { isAction, type GameFunction, type Sight } from "../functions/game-function";
import { START_SECONDS, type GameJob, type GameResult, type Note } from "../game-job";
import type { GameDefinition } from "../../games/core/definition";
import type { Program, ProgramError } from "../program";
import { Referee } from "../referee";
import { errorText } from "../words";
import { attempt, doorTo, type Message } from "./door";
import { LineTalk } from "./line-talk";
import type { Engine, Machine } from "./machine";
import { LineCutter, MAX_PRINTED, shown, type Printed } from "./printed";

/** The most notes of each type but moves that one game gives. */
export const MAX_NOTES = 10_000;

/** One program's game. */
export class ProgramGame {
  private readonly referee: Referee;
  private readonly functions: Map<string, GameFunction>;
  private readonly cutter = new LineCutter();
  private readonly noted = { refused: 0, print: 0, line: 0 };
  private machine?: Machine;
  /** Only once the program has read its input. Until then, nothing that it prints is a move. */
  private talk?: LineTalk;
  private usesFunctions = false;
  private printed = 0;
  private lastWords = "";
  private lastLine?: number;
  private error?: ProgramError;
  /** Why the program ended, once it has. It is no forfeit if the game is over by then. */
  private ending?: Forfeit;

  constructor(
    private readonly program: Program,
    game: GameDefinition,
    private readonly job: GameJob,
    private readonly onNote?: (note: Note) => void,
  ) {
    const noting = onNote && ((note: Note): void => this.note(note));
    this.referee = new Referee(game, job.dealt, { ...job, hidesSeed: true }, noting);
    const functions = functionsOf(job.game);
    this.functions = new Map(functions.map((each) => [nameIn(program.language, each), each]));
  }

  /** Runs the program until it ends or is stopped. */
  async play(engine: Engine): Promise<GameResult> {
    const { dealt, seconds, traces } = this.job;
    const door = doorTo(
      () => this.machine,
      (message) => this.hear(message),
    );
    // The program can read its own dice, so their seed must tell nothing of the game's.
    const machine = (this.machine = await engine(door, gameSeed(dealt.seed, 0)));
    machine.budget.allow(seconds + START_SECONDS);
    const halt = attempt(machine, {
      kind: "play",
      source: this.program.source,
      functions: [...this.functions.keys()],
      trace: traces ? MAX_NOTES + 1 : 0,
    });
    if (halt && !this.ending) {
      this.lastLine = undefined;
      machine.tellLine?.();
      if (halt.code === "spent") this.end({ code: "timeout", seconds, line: this.lastLine });
      else this.fail({ ...halt.error, line: this.lastLine });
    }
    for (const printed of this.cutter.rest()) this.print(printed);
    this.talk?.end();
    this.referee.giveUp(this.ending ?? this.exit("0"));
    return { ...this.referee.result, error: this.error };
  }

  private hear(message: Message | undefined): unknown {
    if (this.ending) return "";
    switch (message?.type) {
      case "use":
        return this.use(message);
      case "read":
        return this.read();
      case "write":
        this.printed += message.text.length;
        if (this.printed > MAX_PRINTED) return this.end({ code: "flood" });
        return this.cutter.add(message).forEach((printed) => this.print(printed));
      case "trace":
        return message.lines.forEach((line) => this.note({ type: "line", line }));
      case "at":
        return void (this.lastLine = message.line);
      case "exit":
        return this.end(this.exit(message.status));
      case "error":
        return this.fail(message.error);
      default:
        return this.end({ code: "flood" });
    }
  }

  private use(call: Message & { type: "use" }): unknown {
    const described = this.functions.get(call.name);
    if (!described) return { wrong: call.name };
    this.usesFunctions = true;
    const args = checkArguments(described, call, this.program.language, this.job.lang);
    if (!args.ok) return { wrong: args.error.message };
    if (!isAction(described)) return { value: described.read(this.sight, args.value) };
    // So that `while True:` ends with the game.
    if (this.referee.isOver) return this.end(this.exit("0"));
    return { value: this.answer(described.command(args.value), call.line) };
  }

  private get sight(): Sight<never> {
    const { match, game, isOver } = this.referee;
    const published = (): object => game.rules.publish(match.state);
    // A game's functions are only given that game's states.
    return { state: match.state as never, isPlaying: !isOver, score: match.score, published };
  }

  private read(): string {
    if (this.usesFunctions && !this.talk) return "";
    this.talk ??= new LineTalk(this.referee, this.job.lang, {
      onAnswer: (command, line) => this.answer(command, line),
      onMessage: (printed) => this.show(printed),
    });
    return this.talk.read();
  }

  private answer(command: string, line?: number): boolean {
    const isAllowed = this.referee.answer(command, line);
    this.printed = 0;
    if (!this.ending) this.machine?.budget.allow(this.job.seconds);
    return isAllowed;
  }

  private print(printed: Printed): void {
    if (printed.isError && printed.text.trim() !== "") this.lastWords = printed.text.trim();
    if (this.talk && !this.usesFunctions) this.talk.hear(printed);
    else this.show(printed);
  }

  private show(printed: Printed): void {
    this.note({ type: "print", text: shown(printed), line: printed.line });
  }

  private note(note: Note): void {
    if (note.type === "move" || note.type === "cut") return this.onNote?.(note);
    const count = ++this.noted[note.type];
    if (count <= MAX_NOTES) this.onNote?.(note);
    else if (count === MAX_NOTES + 1) this.onNote?.({ type: "cut", of: note.type });
  }

  private exit(status: string): Forfeit {
    return { code: "exited", status, said: this.lastWords };
  }

  private fail(error: ProgramError): void {
    this.error ??= error;
    const said = errorText(error, this.job.lang);
    this.end({ code: "exited", status: "1", said, line: error.line });
  }

  private end(why: Forfeit): void {
    this.ending ??= why;
    this.machine?.budget.stop();
  }
}
