import type { Leds } from "../../../microbit/marking/leds";
import { isPicture, ledsOfIcon, letterOf } from "../../../microbit/marking/play/shapes";
import { appeared, type View } from "../../../microbit/marking/play/watch";
import type { Brief } from "../rubric";

/** The pictures that the assignment names, on either difficulty. */
export function briefPictures({ easy, hard }: Brief): Leds[] {
  return [...easy.pictures, ...hard.pictures].map(ledsOfIcon);
}

/** How long the LEDs must rest, in ms, before a round is surely over: it may repeat a picture. */
export function roundQuiet({ easy, hard, seconds }: Brief): number {
  return 1000 * Math.max(easy.shown, hard.shown) * (seconds + 1.5);
}

/** Whether a game seems to have begun: a picture of the assignment, or any two that stood a while. */
export function showsPictures(view: View, brief: Brief): boolean {
  const pictures = appeared(view).filter((sight) => isPicture(sight) && !letterOf(sight));
  const known = briefPictures(brief);
  const lasting = pictures.filter(({ length }) => length >= 750 * brief.seconds);
  return pictures.some(({ leds }) => known.includes(leds)) || lasting.length >= 2;
}

/** Whether a whole round seems to have gone by, and not just a smile for a choice well made. */
export function showsRound(view: View, brief: Brief): boolean {
  const pictures = appeared(view).filter((sight) => isPicture(sight) && !letterOf(sight));
  return (
    showsPictures(view, brief) &&
    pictures.filter(({ length }) => length >= 750 * brief.seconds).length >= 2
  );
}
