import type { Language } from "../../../common/language";
import { legendOf, resultOf } from "../../../memory/legend";
import { lastEnd, phaseOf } from "../../../memory/phase";
import { isButton } from "../../../microbit/board/action";
import type { ButtonName } from "../../../microbit/board/buttons";
import { parseCommand, type CommandProblem } from "../../../microbit/board/commands";
import { Driver } from "../../../microbit/board/driver";
import type { Shown } from "../../../microbit/board/recording";
import { VirtualBoard } from "../../../microbit/mock/board";
import { MEMORY_WORDS } from "../views/messages/memory";
import { BUTTON_KEYS, STILL_MS, type Microbit, type Told } from "./microbit";

// main.ts as the virtual board runs it. The build compiles it and puts it here.
declare const MEMORY_PROGRAM: string;

const STEP_MS = 50;
// Two presses. Past it, a key that is held down hurries the board and does not hold it up afterwards.
const MOST_LEAD_MS = 400;

/** The memory game on the virtual board, with its pictures named and a line on what to do next. */
export class MemoryMicrobit implements Microbit {
  readonly words;
  private readonly board: VirtualBoard;
  private readonly driver: Driver;
  /** How far presses, which take their time at once, have put the board ahead of the real clock. */
  private lead = 0;
  private told = 0;
  private lastLegend = "";

  /** Unless it `endsAtBye`, the board then stays dark until it is reset, as a real one does. */
  constructor(
    readonly seed: string,
    private readonly lang: Language,
    private readonly endsAtBye = false,
  ) {
    this.words = MEMORY_WORDS[lang];
    this.board = new VirtualBoard(MEMORY_PROGRAM, { seed });
    this.driver = new Driver([this.board]);
  }

  get hasEnded(): boolean {
    return this.endsAtBye && phaseOf(this.board).type === "exited";
  }

  /** How the last game since the reset ended, if one did. */
  get result(): string | undefined {
    const end = lastEnd(this.board.shown);
    return end && resultOf(end, this.lang);
  }

  advance(ms: number): ReturnType<Microbit["advance"]> {
    this.driver.wait(Math.max(ms - this.lead, 0));
    this.lead = Math.max(this.lead - ms, 0);
    const { leds, showing, shown } = this.board;
    const last = shown.at(-1);
    const isCaptioned = last?.type === "text" && (last.text === showing || this.hasEnded);
    const caption = isCaptioned ? this.nameOf(last.text) : "";
    return { boards: [{ leds, caption }], keyed: 0, legend: this.legend };
  }

  onKey(key: string): ButtonName | undefined {
    const button = BUTTON_KEYS.get(key);
    const { driver } = this;
    const before = driver.time;
    if (key === "r") driver.apply({ type: "reset" });
    if (button) driver.apply({ type: "press", contact: button });
    this.lead = Math.min(this.lead + driver.time - before, MOST_LEAD_MS);
    return button;
  }

  onLine(line: string): CommandProblem | undefined {
    const parsed = parseCommand(line, 1);
    const [action] = parsed.ok ? parsed.value : [];
    const isPress = action?.type === "press" && isButton(action.contact) && !("hold" in action);
    if (!isPress && action?.type !== "reset") return { code: "unknownCommand" };
    if (!isPress) this.told = 0;
    this.driver.apply(action);
    return undefined;
  }

  settle(): ReturnType<Microbit["settle"]> {
    const { board } = this;
    for (let still = 0; still < STILL_MS;) {
      const before = board.screen;
      this.driver.wait(STEP_MS);
      still = board.screen === before ? still + STEP_MS : 0;
    }
    const told = board.shown.slice(this.told).map((shown) => this.tell(shown));
    this.told = board.shown.length;
    const { legend } = this;
    // Once is enough, unless a dark board would leave the press with no answer at all.
    const isNews = legend !== this.lastLegend || board.showing === "";
    this.lastLegend = legend;
    return { told, notes: isNews && !this.hasEnded ? [legend] : [] };
  }

  private get legend(): string {
    return legendOf(phaseOf(this.board), this.lang);
  }

  private tell(shown: Shown): Told {
    const { time } = shown;
    if (shown.type === "picture") {
      return { time, text: this.nameOf(shown.name ?? ""), picture: shown.screen };
    }
    // Pictures left on a terminal would leave nothing to remember.
    return { time, text: this.nameOf(shown.text), clears: shown.text === "?" };
  }

  private nameOf(shown: string): string {
    return new Map(Object.entries(this.words.names)).get(shown) ?? shown;
  }
}
