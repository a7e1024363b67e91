// The pins of the edge connector, and the levels that are put on them from outside.

/** A pin of the edge connector. */
export type PinName = `P${number}`;

/** The levels that a pin can have. */
export const PIN_RANGE = { min: 0, max: 1023 } as const;

/** A pin's level, and the angle that a servo on it was last sent to. */
export interface PinState {
  level: number;
  servoAngle: number;
}

/** A level that is put on a pin, and the time on the clock at which it last went high or low. */
export interface PinLevel {
  level: number;
  since: number;
}

const FIRST_PIN_ID = 100;
const HIGH_ABOVE = 100;

/** Whether the board has a pin of this name. */
export function isPinName(name: unknown): name is PinName {
  return typeof name === "string" && /^P(\d|1[0-69]|20)$/.test(name);
}

/** The number of a pin on the message bus. Throws if there is no such pin. */
export function pinId(name: PinName): number {
  if (!isPinName(name)) throw new RangeError(`there is no pin "${name}"`);
  return FIRST_PIN_ID + Number(name.slice(1));
}

/** The pin that has this number on the message bus, if any. */
export function pinNamed(id: number): PinName | undefined {
  const name = `P${id - FIRST_PIN_ID}`;
  return isPinName(name) ? name : undefined;
}

/** What a pin holds once `level` is put on it at `now`. Throws if no pin can have that level. */
export function nextLevel(old: PinLevel | undefined, level: number, now: number): PinLevel {
  const { min, max } = PIN_RANGE;
  if (!(level >= min && level <= max)) {
    throw new RangeError(`a pin's level goes from ${min} to ${max}, not ${level}`);
  }
  return { level, since: old && isHigh(old.level) === isHigh(level) ? old.since : now };
}

/** Whether a digital read of this level gives 1. */
export function isHigh(level: number): boolean {
  return level > HIGH_ABOVE;
}
