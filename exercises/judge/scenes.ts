// Reads a board's LEDs as a person does: one thing after another, with no flicker.

import { FONT } from "../../microbit/board/font";
import type { Frame, Shown } from "../../microbit/board/recording";
import { parseLeds, type Leds } from "../../microbit/watch/leds";
import { textOf } from "../../microbit/watch/shapes";

/** Something that an output gave, from `at` until `end`, which is Infinity while it goes on. */
export interface Scene {
  readonly at: number;
  end: number;
  /** The picture that stands on the LEDs. Writing is no picture, unless the program drew it. */
  readonly leds?: Leds;
  /** What is written, on the LEDs or to the serial port. */
  readonly text?: string;
  /** A frequency, a pin's level or a servo's angle. */
  readonly level?: number;
  /** The pictures that a text went through as it was shown. A text that stands has none. */
  readonly frames?: { readonly at: number; readonly leds: Leds }[];
}

/** What is gone sooner than this was never seen. */
const FLICKER_MS = 40;

/** The same text for two scenes only if they look the same. */
export function lookOf({ leds, text, level }: Scene): string {
  return text === undefined ? `${leds ?? level}` : `"${text}`;
}

/** Whether a scene is a dark display, silence or a pin that is off. */
export function isEmpty({ leds, text, level }: Scene): boolean {
  return text === undefined && !leds && !level;
}

/** The scenes of one board's LEDs, in order. It is told of what the board shows, as it happens. */
export class SceneLog {
  readonly scenes: Scene[] = [{ at: 0, end: Infinity, leds: 0 }];
  /** When the program last asked to show something, even what was already there. */
  lastShownAt = -Infinity;
  /** Whether a text is under way. */
  isWriting = false;
  /** The text that the program last asked for, unless a picture has followed. */
  private asked: string | undefined;
  private isNewlyAsked = false;

  /** What is on the LEDs now. */
  get latest(): Scene {
    return this.scenes.at(-1) ?? { at: 0, end: Infinity, leds: 0 };
  }

  addShown(shown: Shown, at: number): void {
    this.asked = shown.type === "text" ? shown.text : undefined;
    this.isNewlyAsked = true;
    this.lastShownAt = at;
  }

  addFrame({ screen, text }: Frame, at: number): void {
    const { latest, isNewlyAsked } = this;
    const leds = parseLeds(screen);
    this.isNewlyAsked = false;
    this.isWriting = text !== undefined;
    if (text === undefined) {
      // A text that is shown letter by letter leaves its last letter behind.
      const isLeftOver = !isNewlyAsked && leds !== 0 && leds === latest.frames?.at(-1)?.leds;
      if (!isLeftOver) this.add({ at, end: Infinity, ...this.standing(leds) });
    } else if (latest.frames && latest.text === text && !isNewlyAsked) {
      latest.frames.push({ at, leds });
    } else if (text.trim() !== "") {
      this.add({ at, end: Infinity, text, frames: [{ at, leds }] });
    } else {
      this.add({ at, end: Infinity, leds: 0 });
    }
  }

  private standing(leds: Leds): Pick<Scene, "leds" | "text"> {
    const letter = this.asked?.length === 1 ? this.asked : "";
    const isWritten = leds !== 0 && leds === parseLeds(FONT[letter] ?? "");
    return isWritten ? { text: letter } : { leds, text: textOf({ at: 0, leds }) };
  }

  private add(scene: Scene): void {
    const { scenes, latest } = this;
    const isSame = (other: Scene): boolean =>
      !scene.frames && !other.frames && lookOf(other) === lookOf(scene);
    if (isSame(latest)) return;
    // A picture that is cleared at once may be drawn again at once, and so be lit to the eye.
    const waitsForMore = isEmpty(scene) && scene.at > latest.at;
    const lit = scenes.at(-2);
    if (scene.at - latest.at >= FLICKER_MS || waitsForMore || !lit) {
      latest.end = scene.at;
      scenes.push(scene);
      return;
    }
    scenes.pop();
    lit.end = Infinity;
    this.add(scene);
  }
}

/** The same scenes, with each text that was shown a letter at a time taken as its letters. */
export function spelledOut(scenes: readonly Scene[]): Scene[] {
  return scenes.flatMap((scene) => {
    const letters = (scene.frames ?? []).map(({ at, leds }, index, frames): Scene => {
      const text = [...(scene.text ?? "")].find((one) => parseLeds(FONT[one] ?? "") === leds);
      return {
        at,
        end: frames[index + 1]?.at ?? scene.end,
        ...(text?.trim() ? { text } : { leds }),
      };
    });
    return letters.length > 0 && letters.every(({ leds }) => !leds) ? letters : scene;
  });
}
