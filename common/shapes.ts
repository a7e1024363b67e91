// Shapes that several stored formats share.

import * as v from "valibot";

/** The shape of a whole number in a range. */
export function whole(min = 0, max = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

/** The shape of the dice's state. One that is all zeros would give the same number for ever. */
export function randomShape(): v.GenericSchema<readonly number[]> {
  const word = whole(-(2 ** 31), 2 ** 31 - 1);
  return v.pipe(
    v.array(word),
    v.length(4),
    v.someItem((bits) => bits !== 0),
  );
}
