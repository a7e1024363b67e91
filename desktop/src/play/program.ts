import type { Language } from "../../../common/language";
import type { Board } from "../../../microbit/board/board";
import type { ButtonName } from "../../../microbit/board/buttons";
import { commandOf, parseCommand, type CommandProblem } from "../../../microbit/board/commands";
import { explainCrash } from "../../../microbit/board/crash";
import { Driver } from "../../../microbit/board/driver";
import type { Program } from "../../../microbit/board/program";
import { nameShown, type Frame } from "../../../microbit/board/recording";
import { RUN_WORDS } from "../views/messages/run";
import { BUTTON_KEYS, STILL_MS, type Microbit, type Told } from "./microbit";
import { latestLine, MAX_REPORTED, NewsReader, watchForNews, type News } from "./program-news";

// The keys that stand for a command. The others are the buttons.
const KEY_COMMANDS = new Map([
  ...Object.entries({ r: "reset", s: "shake", l: "logo", 0: "p0", 1: "p1", 2: "p2" }),
  ...Object.entries({ "<": "left", ">": "right", up: "up", down: "down", f: "flat", c: "clap" }),
]);
const NEXT_BOARD_KEY = "n";

const STEP_MS = 50;
// A display that never stands still is followed this long, and a scrolling text for longer.
const LONGEST_MS = 10_000;
const SCROLL_PATIENCE = 3;
// Anything briefer is part of an animation.
const GLIMPSE_MS = 100;

/** How a program is played. */
export interface RunOptions {
  readonly title: string;
  readonly seed: string;
  readonly boards: number;
  readonly lang: Language;
}

/** What the boards did while time was left to pass. */
export interface Stretch {
  news: (News & { board: Board })[];
  /** False if one was still giving things out. */
  isStill: boolean;
}

/** Anyone's program on one board or several. A crash is shown, and the board can be reset. */
export class ProgramMicrobit implements Microbit {
  readonly words;
  readonly seed: string;
  private readonly lang: Language;
  private readonly driver: Driver;
  private readonly readers: NewsReader[];
  /** The board that the keys play. */
  private keyed = 0;
  /** Whether the last command said how long to wait, so that no more time is to pass. */
  private hasWaited = false;
  private stillFor = 0;

  constructor(program: Program, { title, seed, boards, lang }: RunOptions) {
    const words = RUN_WORDS[lang];
    this.words = { ...words, ...(boards > 1 && words.withBoards), title };
    this.seed = seed;
    this.lang = lang;
    this.driver = Driver.boot(program, { seed, boards });
    this.readers = this.driver.boards.map((board) => new NewsReader(board));
  }

  advance(ms: number): ReturnType<Microbit["advance"]> {
    const { driver, keyed } = this;
    driver.wait(ms);
    const board = driver.board(keyed);
    const line = latestLine(board);
    const said = line === undefined ? "" : this.words.serial(line);
    return {
      boards: driver.boards.map(({ leds, scrolling = "", crash }) => {
        return { leds, caption: scrolling, hasCrashed: crash !== undefined };
      }),
      keyed,
      legend: board.crash ? explainCrash(board.crash, this.lang) : said,
    };
  }

  // A press takes its real time, since a program that polls would miss a tap.
  onKey(key: string): ButtonName | undefined {
    if (key === NEXT_BOARD_KEY) this.keyed = (this.keyed + 1) % this.readers.length;
    const button = BUTTON_KEYS.get(key);
    const command = button ?? KEY_COMMANDS.get(key);
    if (command) this.onLine(`${this.keyed + 1}: ${command}`);
    return button;
  }

  onLine(line: string): CommandProblem | undefined {
    const parsed = parseCommand(line, this.readers.length);
    if (!parsed.ok) return parsed.error;
    this.hasWaited = parsed.value.at(-1)?.type === "wait";
    this.stillFor = 0;
    for (const action of parsed.value) {
      if (action.type !== "wait") this.driver.apply(action);
      else for (let ms = action.ms; ms > 0; ms -= STEP_MS) this.step(Math.min(ms, STEP_MS));
    }
    return undefined;
  }

  /** Lets time pass until the boards are still, or for a while if they never are. */
  run(): Stretch {
    const { boards } = this.driver;
    const isStill = (): boolean => this.stillFor >= STILL_MS || boards.every(({ crash }) => crash);
    for (let left = this.hasWaited ? 0 : LONGEST_MS; left > 0 && !isStill();) {
      const isScrolling = boards.some(({ scrolling }) => scrolling !== undefined);
      left -= isScrolling ? STEP_MS / SCROLL_PATIENCE : STEP_MS;
      this.step(STEP_MS);
    }
    const news = this.readers.map((reader) => ({ board: reader.board, ...reader.take() }));
    return { news, isStill: isStill() };
  }

  settle(): ReturnType<Microbit["settle"]> {
    const { news, isStill } = this.run();
    const { words } = this;
    const answers = news.map((one, place) => this.answerOf(one, place));
    const named = (place: number, text: string): string =>
      answers.length > 1 ? words.onBoard(place + 1, text) : text;
    return {
      told: answers.flatMap(({ told }, place) =>
        told.map((one) => ({ ...one, text: named(place, one.text) })),
      ),
      notes: [
        ...answers.flatMap(({ notes }, place) => notes.map((note) => named(place, note))),
        ...(isStill || this.hasWaited ? [] : [words.goesOn]),
      ],
    };
  }

  private step(ms: number): void {
    const hasNews = watchForNews(this.driver.boards);
    this.driver.wait(ms);
    this.stillFor = hasNews() ? 0 : this.stillFor + ms;
  }

  private answerOf(news: Stretch["news"][number], place: number): ReturnType<Microbit["settle"]> {
    const { board, frames, serial, sounds, pins } = news;
    const { words } = this;
    const { crash } = board;
    const reset = commandOf({ type: "reset", board: place }, "en");
    // A change of brightness alone is nothing that a line could tell.
    const changes = frames.filter(({ screen, text }, index) => {
      const before = frames[index - 1];
      return screen !== before?.screen || text !== before.text;
    });
    const seen = changes.filter((frame, index) => {
      if (frame.text !== undefined) return frame.text !== changes[index - 1]?.text;
      const lasted = (changes[index + 1]?.time ?? Infinity) - frame.time;
      return frame.screen.includes("#") && lasted >= GLIMPSE_MS;
    });
    const isSilent = seen.length === 0 && serial.length === 0 && !crash;
    const told = isSilent ? board.frames.slice(-1) : seen.slice(-MAX_REPORTED);
    return {
      told: told.map((frame) => this.tell(frame, board)),
      notes: [
        ...serial.map(words.serial),
        ...(sounds.length > 0 ? [words.sounds(sounds)] : []),
        ...(pins.length > 0 ? [words.pins(pins)] : []),
        ...(crash ? [explainCrash(crash, this.lang), words.afterCrash(reset)] : []),
      ],
    };
  }

  private tell({ time, screen, text }: Frame, { shown }: Board): Told {
    if (text !== undefined) return { time, text };
    const name = nameShown(
      screen,
      shown.findLast((one) => one.time <= time),
    );
    if (name === "") return { time, text: this.words.dark };
    if (name.length === 1) return { time, text: name };
    return { time, text: name.replaceAll("\n", " "), picture: screen };
  }
}
