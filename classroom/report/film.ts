// Lays a replay out as a strip of film, which can be read at a glance and printed.

import { dequal } from "dequal";
import type { TimedAction } from "../../microbit/board/action";
import { SIZE } from "../../microbit/board/bitmap";
import { isLit, type Leds } from "../../microbit/watch/leds";
import type { Replay } from "../../microbit/watch/replay";

/** A scrolling text moves on more often than this, in ms. */
const SCROLL_STEP = 300;

/** What a player would hardly notice, in ms: a picture, and darkness between two pictures. */
const GLIMPSE = { picture: 100, darkness: 1000 };

/** One column of LEDs: bit `y` is set when the LED in row `y` is lit. */
export type Column = number;

/** A picture that stood still, or the whole of a text that scrolled by. */
export interface Shot {
  readonly at: number;
  readonly duration: number;
  readonly columns: readonly Column[];
  /** When each five columns were on the LEDs, from the left. A still picture has one moment. */
  readonly moments: readonly number[];
}

/** Every frame of a replay, with those of a scrolling text joined into one wide picture. */
export function shotsOf({ frames, duration }: Replay): Shot[] {
  const shots: { at: number; columns: Column[]; moments: number[] }[] = [];
  for (const [at, leds] of frames) {
    const columns = columnsOf(leds);
    const last = shots.at(-1);
    const isSoon = at - (last?.moments.at(-1) ?? -Infinity) <= SCROLL_STEP;
    // A lone LED that goes out looks like the end of a text, but no text came before it.
    const isMoving = isSoon && (leds !== 0 || last?.moments.length !== 1);
    if (
      last &&
      isMoving &&
      last.columns.slice(1 - SIZE).every((column, x) => column === columns[x])
    ) {
      last.columns.push(...columns.slice(-1));
      last.moments.push(at);
    } else {
      shots.push({ at, columns, moments: [at] });
    }
  }
  return shots.map((shot, i) => ({ ...shot, duration: (shots[i + 1]?.at ?? duration) - shot.at }));
}

/** The actions and the shots that a player would notice, in order. */
export function storyOf(replay: Replay): (Shot | TimedAction)[] {
  const whole = shotsOf(replay).map((shot, i, all) => trimmed(shot, all[i - 1]));
  const noticed = whole.filter(({ columns, duration }, i, shots) => {
    const least = columns.some(Boolean) ? GLIMPSE.picture : GLIMPSE.darkness;
    return duration >= least || i === shots.length - 1;
  });
  const story: (Shot | TimedAction)[] = [];
  for (const step of [...replay.actions, ...noticed].sort((a, b) => a.at - b.at)) {
    const last = story.at(-1);
    // A picture that blinks, or a text that comes round again, is shown once.
    if (last && "columns" in last && "columns" in step && dequal(last.columns, step.columns)) {
      story.splice(-1, 1, { ...last, duration: step.at + step.duration - last.at });
    } else {
      story.push(step);
    }
  }
  return story;
}

function columnsOf(leds: Leds): Column[] {
  const places = [...Array(SIZE).keys()];
  return places.map((x) => places.reduce((bits, y) => bits | (Number(isLit(leds, x, y)) << y), 0));
}

/** A text without the picture that it pushes away, and the darkness before and after it. */
function trimmed(shot: Shot, before: Shot | undefined): Shot {
  const pushed = before?.columns.slice(1 - SIZE);
  const isPushing = shot.moments.length >= SIZE && dequal(shot.columns.slice(0, SIZE - 1), pushed);
  const columns = isPushing ? shot.columns.slice(SIZE - 1) : shot.columns;
  const start = Math.min(Math.max(0, columns.findIndex(Boolean)), columns.length - SIZE);
  const end = Math.max(columns.findLastIndex(Boolean) + 1, start + SIZE);
  return { ...shot, columns: columns.slice(start, end) };
}
