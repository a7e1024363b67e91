import type { Leds } from "../../../microbit/watch/leds";
import { plainName } from "../../../microbit/watch/cursor";
import type { Sight } from "../../../microbit/watch/recording";
import { isPicture, ledsOfIcon, letterOf } from "../../../microbit/watch/shapes";
import { appeared, type View } from "../../../microbit/watch/watch";
import type { Brief } from "../rubric";

/** Names the pictures of a list. Letters are not among them: they are the menu's. */
export function pictureName(sight: Sight): string | undefined {
  return isPicture(sight) && !letterOf(sight) ? plainName(sight) : undefined;
}

/** The pictures that the assignment names, on either difficulty. */
export function briefPictures({ easy, hard }: Brief): Leds[] {
  return [...easy.pictures, ...hard.pictures].map(ledsOfIcon);
}

/** How long the LEDs must rest, in ms, before a round is surely over: it may repeat a picture. */
export function roundQuiet({ easy, hard, seconds }: Brief): number {
  return 1000 * Math.max(easy.shown, hard.shown) * (seconds + 1.5);
}

/** How long a picture must stand, in ms, to seem meant to be memorised. */
export function lastingTime({ seconds }: Brief): number {
  return 750 * seconds;
}

/** Whether a game seems to have begun: a picture of the assignment, or any two that stood a while. */
export function showsPictures(view: View, brief: Brief): boolean {
  const known = briefPictures(brief);
  return appeared(view).some(({ leds }) => known.includes(leds)) || showsRound(view, brief);
}

/** Whether a whole round seems to have gone by, and not just a smile for a choice well made. */
export function showsRound(view: View, brief: Brief): boolean {
  const pictures = appeared(view).filter(pictureName);
  return pictures.filter(({ length }) => length >= lastingTime(brief)).length >= 2;
}
