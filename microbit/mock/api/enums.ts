import { BUTTON_EVENTS, BUTTON_IDS, GESTURE_ID, GESTURES } from "../../board/events";
import { ARROWS, ICONS } from "../../board/icons";

/** MakeCode's `BeatFraction`. Up to Sixteenth, the number divides a beat. */
export const BEAT_FRACTIONS = {
  Whole: 1,
  Half: 2,
  Quarter: 4,
  Eighth: 8,
  Sixteenth: 16,
  Double: 32,
  Breve: 64,
};

const SCALE = ["C", "CSharp", "D", "Eb", "E", "F", "FSharp", "G", "GSharp", "A", "Bb", "B"];

// Equal temperament from the A of octave 4, at 440 Hz.
function octave(number: number, suffix: string): Record<string, number> {
  const hertz = (step: number): number => 440 * 2 ** (number - 4 + (step - 9) / 12);
  return Object.fromEntries(SCALE.map((note, step) => [note + suffix, Math.round(hertz(step))]));
}

function numbered(names: string[]): Record<string, number> {
  return Object.fromEntries(names.map((name, index) => [name, index]));
}

/** MakeCode's enums, with the members that the virtual board can act on. */
export const ENUMS: Record<string, Record<string, number>> = {
  Button: BUTTON_IDS,
  Gesture: GESTURES,
  Dimension: numbered(["X", "Y", "Z", "Strength"]),
  IconNames: numbered(Object.keys(ICONS)),
  ArrowNames: numbered(Object.keys(ARROWS)),
  BeatFraction: BEAT_FRACTIONS,
  Note: {
    ...octave(4, ""),
    ...octave(3, "3"),
    ...octave(4, "4"),
    ...octave(5, "5"),
    CSharp5: 555, // MakeCode rounds this one up.
  },
  EventBusSource: {
    MICROBIT_ID_BUTTON_A: BUTTON_IDS.A,
    MICROBIT_ID_BUTTON_B: BUTTON_IDS.B,
    MICROBIT_ID_BUTTON_AB: BUTTON_IDS.AB,
    MICROBIT_ID_GESTURE: GESTURE_ID,
  },
  EventBusValue: {
    MICROBIT_EVT_ANY: 0,
    MICROBIT_BUTTON_EVT_DOWN: BUTTON_EVENTS.down,
    MICROBIT_BUTTON_EVT_UP: BUTTON_EVENTS.up,
    MICROBIT_BUTTON_EVT_CLICK: BUTTON_EVENTS.click,
  },
};
