import type { Language } from "../../../common/language";
import { lookUp, type Vocabulary } from "../../../common/vocabulary";
import { nameShown } from "../../../microbit/board/recording";
import { Crash, explainCrash } from "../../../microbit/makecode/portable";
import type { ButtonName, Frame, GestureName } from "../../../microbit/makecode/portable";
import type { Board, Program } from "../../../microbit/makecode/portable";
import { RUN_WORDS } from "../views/messages/run";
import { BUTTON_KEYS, BUTTON_WORDS, STILL_MS, type Microbit, type Sight } from "./microbit";

const GESTURE_WORDS = {
  Shake: ["shake", "s", "secouer"],
  TiltLeft: ["left", "gauche"],
  TiltRight: ["right", "droite"],
  LogoUp: ["up", "haut"],
  LogoDown: ["down", "bas"],
} satisfies Partial<Vocabulary<GestureName>>;
const OTHER_WORDS = {
  A: ["hold a", "maintenir a"],
  B: ["hold b", "maintenir b"],
  AB: ["hold ab", "maintenir ab"],
  logo: ["logo", "l"],
  P0: ["p0", "0"],
  P1: ["p1", "1"],
  P2: ["p2", "2"],
  wait: ["", "wait", "attendre"],
};
const SEND = /^\s*(?:send|envoyer) (.*)$/i;
// What the accelerometer reads once the board is tilted. A shake leaves it flat.
const ACCELERATIONS = {
  Shake: { x: 0, y: 0, z: -1024 },
  TiltLeft: { x: -1024, y: 0, z: 0 },
  TiltRight: { x: 1024, y: 0, z: 0 },
  LogoUp: { x: 0, y: 1024, z: 0 },
  LogoDown: { x: 0, y: -1024, z: 0 },
};
// The keys that stand for a command. The others are the buttons.
const KEY_COMMANDS = new Map(
  Object.entries({ r: "reset", s: "shake", l: "logo", 0: "p0", 1: "p1", 2: "p2" }).concat(
    Object.entries({ "<": "left", ">": "right", up: "up", down: "down" }),
  ),
);

const HOLD_MS = 2000;
const STEP_MS = 50;
// A display that never stands still is followed this long, and a scrolling text for longer.
const LONGEST_MS = 10_000;
const SCROLL_PATIENCE = 3;
// Anything briefer is part of an animation.
const GLIMPSE_MS = 100;
const MAX_REPORTED = 20;
const UNFINISHED_LINE_LENGTH = 200;

/** What a program did while time was left to pass. */
export interface Stretch {
  frames: Frame[];
  serial: string[];
  /** False if it was still showing or writing things. */
  isStill: boolean;
}

/** Anyone's program on MakeCode's simulator. A crash is shown, and the board can be reset. */
export class ProgramMicrobit implements Microbit {
  readonly words;
  /** None if the program crashed as it was powered on. */
  board: Board | undefined;
  crash: Crash | undefined;
  private frames: Frame[] = [];
  private serial: string[] = [];
  private changes = 0;
  /** All that the program had written when `run` last returned. */
  private reportedSerial = "";

  constructor(
    private readonly program: Program,
    title: string,
    readonly seed: string,
    private readonly lang: Language,
  ) {
    this.words = { ...RUN_WORDS[lang], title };
    this.reset();
  }

  advance(ms: number): ReturnType<Microbit["advance"]> {
    this.use((board) => board.advance(ms));
    const { board, crash, words } = this;
    this.frames = [];
    const line = this.unfinishedLine() ?? this.serial.at(-1);
    const said = line === undefined ? "" : words.serial(line);
    return {
      leds: board?.leds ?? [],
      caption: board?.scrolling ?? "",
      legend: crash ? explainCrash(crash, this.lang) : said,
    };
  }

  // A press takes its real time, since a program that polls would miss a tap.
  onKey(key: string): ButtonName | undefined {
    const button = BUTTON_KEYS.get(key);
    const command = button ?? KEY_COMMANDS.get(key);
    if (command) this.onLine(command);
    return button;
  }

  onLine(line: string): boolean {
    const sent = SEND.exec(line)?.[1];
    if (sent !== undefined) {
      this.use((board) => board.sendSerial(`${sent}\n`));
      return true;
    }
    const button = lookUp(BUTTON_WORDS, line);
    const gesture = lookUp(GESTURE_WORDS, line);
    const other = lookUp(OTHER_WORDS, line);
    if (button === "reset") this.reset();
    else if (button) this.use((board) => board.press(button));
    else if (gesture) this.use((board) => this.move(board, gesture));
    else if (other === "A" || other === "B" || other === "AB")
      this.use((board) => board.press(other, HOLD_MS));
    else if (other && other !== "wait") this.use((board) => board.touch(other));
    return (button ?? gesture ?? other) !== undefined;
  }

  /** Lets time pass until the program is still, or for a while if it never is. */
  run(): Stretch {
    let still = 0;
    const { board } = this;
    for (let left = LONGEST_MS; left > 0 && still < STILL_MS && !this.crash;) {
      left -= board?.scrolling === undefined ? STEP_MS : STEP_MS / SCROLL_PATIENCE;
      const { changes } = this;
      const written = board?.serial;
      this.use(() => board?.advance(STEP_MS));
      still = this.changes === changes && board?.serial === written ? still + STEP_MS : 0;
    }
    const unfinished = board?.serial === this.reportedSerial ? undefined : this.unfinishedLine();
    if (unfinished) this.addLine(unfinished);
    this.reportedSerial = board?.serial ?? "";
    const isStill = still >= STILL_MS || this.crash !== undefined;
    return { frames: this.frames.splice(0), serial: this.serial.splice(0), isStill };
  }

  settle(): ReturnType<Microbit["settle"]> {
    const { frames, serial, isStill } = this.run();
    const { board, crash, words } = this;
    const seen = frames.filter((frame, index) => {
      if (frame.text !== undefined) return frame.text !== frames[index - 1]?.text;
      const lasted = (frames[index + 1]?.time ?? Infinity) - frame.time;
      return frame.screen.includes("#") && lasted >= GLIMPSE_MS;
    });
    const isSilent = seen.length === 0 && serial.length === 0 && !crash;
    const sights = (isSilent ? (board?.frames.slice(-1) ?? []) : seen).map((frame) =>
      this.sightOf(frame),
    );
    return {
      sights: sights.slice(-MAX_REPORTED),
      notes: [
        ...serial.map(words.serial),
        ...(crash ? [explainCrash(crash, this.lang), words.afterCrash] : []),
        ...(isStill ? [] : [words.goesOn]),
      ],
    };
  }

  private sightOf({ time, screen, text }: Frame): Sight {
    if (text !== undefined) return { time, text };
    const name = nameShown(
      screen,
      this.board?.shown.findLast((shown) => shown.time <= time),
    );
    if (name === "") return { time, text: this.words.dark };
    if (name.length === 1) return { time, text: name };
    return { time, text: name.replaceAll("\n", " "), picture: screen };
  }

  // `serial.writeString` and `serial.writeNumber` end no line, and many programs use nothing else.
  private unfinishedLine(): string | undefined {
    const latest = this.board?.serial.slice(-UNFINISHED_LINE_LENGTH) ?? "";
    return latest.slice(latest.lastIndexOf("\n") + 1).trimEnd() || undefined;
  }

  private addLine(line: string): void {
    if (this.serial.push(line) > MAX_REPORTED) this.serial.shift();
  }

  private move(board: Board, gesture: keyof typeof GESTURE_WORDS): void {
    board.sensors.acceleration = { ...ACCELERATIONS[gesture] };
    board.gesture(gesture);
  }

  private reset(): void {
    this.crash = undefined;
    this.frames = [];
    this.serial = [];
    this.reportedSerial = "";
    const onFrame = (frame: Frame): void => {
      this.frames.push(frame);
      this.changes++;
    };
    const onLog = (line: string): void => this.addLine(line);
    this.attempt(() => {
      if (this.board) this.board.reset();
      else this.board = this.program.boot({ seed: this.seed, onFrame, onLog });
    });
  }

  private use(action: (board: Board) => void): void {
    this.attempt(() => this.board && action(this.board));
  }

  private attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof Crash)) throw error;
      this.crash = error;
    }
  }
}
