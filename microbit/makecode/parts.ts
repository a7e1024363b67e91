import type { Part } from "../board/program";
import type { Code } from "./run/code";

// The functions of MakeCode's simulator that use each part.
const CALLS: Record<Part, readonly string[]> = {
  shake: ["onGesture", "isGesture", "acceleration"],
  tilt: ["onGesture", "isGesture", "acceleration", "rotation"],
  logo: ["onLogoEvent", "logoIsPressed"],
  pinTouch: ["onPinPressed", "onPinReleased", "pinIsPressed"],
  pinInput: ["digitalReadPin", "analogReadPin"],
  pinOutput: ["digitalWritePin", "analogWritePin"],
  serialInput: ["readString", "readUntil", "onDataReceived"],
  radio: ["sendRawPacket", "readRawPacket"],
  lightLevel: ["lightLevel"],
  temperature: ["temperature"],
  soundLevel: ["soundLevel", "onSound"],
  compassHeading: ["compassHeading"],
};

/** The parts of the board that compiled code may use. */
export function partsOf({ words }: Code): Part[] {
  const parts = Object.keys(CALLS) as Part[];
  return parts.filter((part) => CALLS[part].some((name) => words.has(name)));
}
