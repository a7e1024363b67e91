import { fail, ok, type Result } from "../../common/result";
import { START_SECONDS } from "../game-job";
import type { Answers, Attempted, Call, Failure, Loaded, PupilModule } from "./calls";
import { keyOf } from "./calls";
import { attempt, doorTo, type Message } from "./door";
import type { Engine, Machine, Task } from "./machine";
import { LineCutter, MAX_PRINTED, shown } from "./printed";

/** A file in which more statements than this hang is given up. */
const MAX_HANGS = 5;

const MAX_PRINTS_KEPT = 100;

/** What is heard during one task. */
interface Heard {
  readonly cutter: LineCutter;
  readonly prints: string[];
  readonly errors: Failure[];
  printed: number;
  /** Why the interpreter was stopped, if it was. */
  halt?: Failure;
  line?: number;
  statement?: number;
  functions?: string[];
  value?: { value: unknown };
  asks?: Call;
}

/** A pupil's file in an interpreter. When a call has to be stopped, the next gets a fresh one. */
export class LoadedModule {
  private machine?: Machine;
  private loaded?: Result<Loaded, Failure>;
  /** The statements that had to be stopped, by their first line. */
  private readonly hangs = new Map<number, Failure>();
  private answers: Answers = new Map();
  private heard = nothingHeard();

  constructor(
    private readonly engine: Engine,
    private readonly module: PupilModule,
    private readonly replaced: readonly string[],
  ) {}

  /** Loads the file, unless that is done. */
  async load(): Promise<Result<Loaded, Failure>> {
    while (!this.loaded) this.loaded = await this.tryLoading();
    return this.loaded;
  }

  /** Calls one of its functions. */
  async call(call: Call, answers: Answers): Promise<Attempted> {
    const loaded = await this.load();
    if (!loaded.ok) return { ...loaded, prints: [] };
    this.answers = answers;
    const { halt, asks, errors, value, prints } = this.run({ kind: "call", ...call });
    const failure = halt ?? errors[0];
    const isFull = failure?.code === "error" && failure.type === "MemoryError";
    if (halt || isFull) this.loaded = undefined;
    if (asks) return { asks };
    return { ...(failure ? fail(failure) : ok(value?.value ?? null)), prints };
  }

  /** Gives nothing if a statement had to be stopped, and the file must be loaded without it. */
  private async tryLoading(): Promise<Result<Loaded, Failure> | undefined> {
    const door = doorTo(
      () => this.machine,
      (message) => this.hear(message),
    );
    this.machine = await this.engine(door, "");
    const { halt, statement, errors, functions } = this.run({
      kind: "load",
      source: this.module.source,
      without: [...this.hangs.keys()],
      replaced: this.replaced,
    });
    if (!halt && functions) return ok({ functions, passed: [...this.hangs.values(), ...errors] });
    if (!halt) return fail(errors[0] ?? { code: "flood" });
    const isHopeless = this.hangs.size === MAX_HANGS || this.hangs.has(statement ?? 0);
    if (statement === undefined || isHopeless) return fail(halt);
    this.hangs.set(statement, halt);
    return undefined;
  }

  private run(task: Task): Heard {
    const { machine } = this;
    const heard = (this.heard = nothingHeard());
    machine?.budget.allow(this.module.seconds + (task.kind === "load" ? START_SECONDS : 0));
    const halt = machine && attempt(machine, task);
    if (halt && !heard.halt) {
      machine.tellLine?.();
      const { line } = heard;
      heard.halt =
        halt.code === "spent" ? { code: "timeout", line } : { code: "error", ...halt.error, line };
    }
    heard.prints.push(...heard.cutter.rest().map(shown));
    return heard;
  }

  private hear(message: Message | undefined): unknown {
    const { heard } = this;
    switch (message?.type) {
      case "ask":
        return this.answers.get(keyOf(message)) ?? this.needs(message);
      case "write": {
        heard.printed += message.text.length;
        if (heard.printed > MAX_PRINTED) return this.flood();
        const room = MAX_PRINTS_KEPT - heard.prints.length;
        return void heard.prints.push(...heard.cutter.add(message).slice(0, room).map(shown));
      }
      case "statement":
        // Each statement has its own time, but only once.
        if (this.loaded || message.line <= (heard.statement ?? 0)) return undefined;
        if (message.line > this.module.source.length) return this.flood();
        heard.statement = message.line;
        return this.machine?.budget.allow(this.module.seconds + START_SECONDS);
      case "error":
        return void heard.errors.push({ code: "error", ...message.error });
      case "at":
        return void (heard.line = message.line);
      case "loaded":
        return void (heard.functions = message.functions);
      case "value":
        return void (heard.value = message);
      case "read":
        return "";
      default:
        return this.flood();
    }
  }

  /** The call fails for now, and is made again once the answer is known. */
  private needs({ name, args }: Call): { wrong: string } {
    if (this.replaced.includes(name)) this.heard.asks ??= { name, args };
    return { wrong: "" };
  }

  private flood(): void {
    this.heard.halt ??= { code: "flood" };
    this.machine?.budget.stop();
  }
}

function nothingHeard(): Heard {
  return { cutter: new LineCutter(), prints: [], errors: [], printed: 0 };
}
