// What a board's inputs report. The numbers are those of the micro:bit runtime's message bus.

/** The number of each button on the message bus. */
export const BUTTON_IDS = { A: 1, B: 2, AB: 3 } as const;

/** The number of each thing that a finger can touch. */
export const TOUCH_IDS = { P0: 100, P1: 101, P2: 102, logo: 121 } as const;

/** What a button or a touch reports. */
export const BUTTON_EVENTS = { down: 1, up: 2, click: 3, longClick: 4, hold: 5 } as const;

/** The number of the gesture detector on the message bus. */
export const GESTURE_ID = 13;

/** What the gesture detector reports. */
export const GESTURES = {
  LogoUp: 1,
  LogoDown: 2,
  TiltLeft: 3,
  TiltRight: 4,
  ScreenUp: 5,
  ScreenDown: 6,
  FreeFall: 7,
  ThreeG: 8,
  SixG: 9,
  EightG: 10,
  Shake: 11,
} as const;

/** A movement that a program can listen for. */
export type GestureName = keyof typeof GESTURES;

/** A pin that can be touched, or a V2's logo. */
export type TouchName = keyof typeof TOUCH_IDS;

/** Where the inputs send their events. */
export interface Bus {
  raise(source: number, value: number): void;
  /** Whether the program has a handler for anything that this source reports. */
  hasListener(source: number): boolean;
}
