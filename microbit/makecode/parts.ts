import type { Part } from "../board/program";
import type { Code } from "./run/code";

// The functions of MakeCode's simulator that use each part.
const CALLS: Record<Part, RegExp> = {
  shake: /^input\.(onGesture|isGesture|acceleration)$/,
  tilt: /^input\.(onGesture|isGesture|acceleration|rotation)$/,
  logo: /^input\.(onLogoEvent|logoIsPressed)$/,
  pinTouch: /^input\.(onPinPressed|onPinReleased|pinIsPressed)$/,
  pinInput: /^pins\.(digital|analog)ReadPin$/,
  pinOutput: /^pins\.(digital|analog)WritePin$/,
  serialInput: /^serial\.(readString|readUntil|readBuffer|onDataReceived)$/,
  radio: /^radio\./,
  lightLevel: /^input\.lightLevel$/,
  temperature: /^input\.temperature$/,
  soundLevel: /^input\.(soundLevel|onSound)$/,
  compassHeading: /^input\.compassHeading$/,
};

/** The parts of the board that compiled code may use. */
export function partsOf({ shims }: Code): Part[] {
  const parts = Object.keys(CALLS) as Part[];
  return parts.filter((part) => [...shims].some((name) => CALLS[part].test(name)));
}
