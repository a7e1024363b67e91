import { Bitmap, nameOf } from "../../microbit/board/bitmap";
import type { Board, ButtonName, Frame } from "./boards/board";

/** The pictures that a player picks from, in the order of the rules. */
export const EASY_LIST = ["Heart", "Diamond", "Happy", "Square"];
/** The same on Hard. */
export const HARD_LIST = [...EASY_LIST, "LeftTriangle", "Giraffe"];

const GLANCE_MS = 100;
// In the board's time. The longest message takes under 16 s.
const PATIENCE_MS = 30_000;

/** Someone who plays by looking at the LEDs, and follows what they showed frame by frame. */
export class Player {
  private framesSeen = 0;

  constructor(readonly board: Board) {}

  /** Presses each button in turn, five a second. */
  async press(...buttons: ButtonName[]) {
    for (const button of buttons) await this.hold(button, 100);
  }

  /** Keeps a button down for a while, then lets go. */
  async hold(button: ButtonName, ms: number) {
    await this.board.press(button, ms);
    await this.board.wait(100);
  }

  /** The next state of the LEDs, dark ones included. It waits for one if need be. */
  async nextFrame(): Promise<Frame> {
    for (let waited = 0; waited < PATIENCE_MS; waited += GLANCE_MS) {
      const frames = await this.board.frames();
      if (this.framesSeen < frames.length) return frames[this.framesSeen++];
      await this.board.wait(GLANCE_MS);
    }
    const last = (await this.board.frames()).slice(-12).map(({ screen }) => nameOf(screen) ?? "~");
    throw new Error(`The display stopped changing. Its last frames: ${JSON.stringify(last)}`);
  }

  /** The name of the next thing that lights up. */
  async look() {
    const screen = await this.skipTo((screen) => screen.includes("#"));
    return nameOf(screen) ?? screen;
  }

  /** Expects these to come next, with nothing but darkness between them. */
  async sees(...names: string[]) {
    for (const name of names) expect(await this.look()).toBe(name);
  }

  /** Expects each character of a message to cross the display, in order. */
  async reads(message: string) {
    for (const character of message.replaceAll(" ", "")) {
      const shape = Bitmap.character(character).toString();
      await this.skipTo((screen) => screen === shape);
    }
  }

  /** Lets the rest of a message go by, and expects this to be the first thing after it. */
  async seesAfterMessage(name: string) {
    const mayFollow = (seen = "") => /^[0-9DSX?]$/.test(seen) || HARD_LIST.includes(seen);
    expect(nameOf(await this.skipTo((screen) => mayFollow(nameOf(screen))))).toBe(name);
  }

  /** Expects the display to stay as it is for a while. */
  async seesNoChange(ms: number) {
    await this.board.wait(ms);
    expect((await this.board.frames()).slice(this.framesSeen)).toEqual([]);
  }

  /** Goes from `D` in the menu to `S`, and selects it. */
  async startGame() {
    await this.press("B");
    await this.sees("S");
    await this.press("AB");
  }

  /** Watches a round's pictures up to the `?`, and waits for the list to open. */
  async memorise() {
    const pictures = [];
    for (let seen = await this.look(); seen !== "?"; seen = await this.look()) pictures.push(seen);
    await this.sees("Heart");
    return pictures;
  }

  /** Steps from the heart to this picture, checking the list on the way. */
  async stepTo(picture: string) {
    for (const next of HARD_LIST.slice(1, HARD_LIST.indexOf(picture) + 1)) {
      await this.press("B");
      await this.sees(next);
    }
  }

  /** Steps to this picture, and selects it. */
  async pick(picture: string) {
    await this.stepTo(picture);
    await this.press("AB");
  }

  /** Picks all the pictures of a round, and expects a tick for each. */
  async pickAll(pictures: string[]) {
    for (const [position, picture] of pictures.entries()) {
      if (position > 0) await this.sees("Heart");
      await this.pick(picture);
      await this.sees("Yes");
    }
  }

  /** Picks anything but this picture. */
  async pickOtherThan(picture: string) {
    await this.pick(picture === "Heart" ? "Diamond" : "Heart");
  }

  private async skipTo(isWanted: (screen: string) => boolean) {
    for (;;) {
      const { screen } = await this.nextFrame();
      if (isWanted(screen)) return screen;
    }
  }
}
