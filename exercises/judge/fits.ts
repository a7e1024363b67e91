// Whether a scene is what was wanted, however the program chose to put it.

import { fold } from "../../common/vocabulary";
import { ARROWS, ICONS, MICROPYTHON_ICONS } from "../../microbit/board/icons";
import { parseLeds } from "../../microbit/watch/leds";
import { iconOf } from "../../microbit/watch/shapes";
import type { Want } from "../format/exercise";
import { isEmpty, type Scene } from "./scenes";

// A minus that follows a letter or a digit, as in "T-21" or "1-6", is a hyphen.
const NUMBER = /(?:(?<![a-z\d])-)?\d+(?:[.,]\d+)?/gi;

/** The numbers that a scene holds, whatever label or unit goes with them. */
export function numbersIn({ text, level }: Scene): number[] {
  if (level !== undefined) return [level];
  return (text?.match(NUMBER) ?? []).map((number) => Number(number.replace(",", ".")));
}

/** The words of a text, without what makes no difference. One with no words stands as it is. */
export function wordsIn(text: string): string[] {
  return fold(text).match(/(?:(?<![\p{L}\d])-(?=\d))?[\p{L}\d]+/gu) ?? [text.trim()];
}

/** Whether anyone would say that a scene is the thing wanted. */
export function fits(scene: Scene, want: Want): boolean {
  const { leds, text } = scene;
  switch (want.type) {
    case "nothing":
      return isEmpty(scene);
    case "anything":
      return !isEmpty(scene);
    case "anyPicture":
      return Boolean(leds);
    case "anyText":
      return text !== undefined;
    case "anyNumber":
      return numbersIn(scene).length > 0;
    case "number": {
      const numbers = numbersIn(scene);
      return numbers.length === 1 && numbers.some((number) => isBetween(number, want));
    }
    case "text":
      return text !== undefined && wordsIn(text).join("") === wordsIn(want.text).join("");
    case "icon":
      return [ICONS, ARROWS, MICROPYTHON_ICONS].some((set) => {
        const shape = set[want.name];
        return shape !== undefined && leds === parseLeds(shape);
      });
    case "drawing":
      return leds === want.leds;
  }
}

/** Whether a person might take a scene for the thing wanted, though it does not fit. */
export function mayFit(scene: Scene, want: Want): boolean {
  const { text } = scene;
  const isLetter = text !== undefined && /^\D$/.test(text);
  switch (want.type) {
    case "number":
      return numbersIn(scene).some((number) => isBetween(number, want));
    case "text":
      return ` ${wordsIn(text ?? "").join(" ")} `.includes(` ${wordsIn(want.text).join(" ")} `);
    case "icon":
      return isLetter || (text !== undefined && wordsIn(text).join("") === fold(want.name));
    case "anyPicture":
      return isLetter;
    default:
      return false;
  }
}

/** Whether a scene is a picture of the program's own, which only a person can name. */
export function isOwnDrawing({ leds, text }: Scene): boolean {
  return leds !== undefined && leds !== 0 && text === undefined && !iconOf(leds);
}

/** Whether a program could draw the thing wanted in its own way. */
export function canBeRedrawn({ type }: Want): boolean {
  return type === "icon" || type === "number" || type === "text";
}

// A board's arithmetic gives 69.80000000000001 for 69.8, and MicroPython's gives 69.79999.
function isBetween(number: number, { min, max }: { min: number; max: number }): boolean {
  const slack = Number.isInteger(number) ? 0 : 1e-4;
  return number >= min - slack && number <= max + slack;
}
