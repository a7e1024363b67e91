import type { Program } from "../../../microbit/makecode/portable";
import type { Part } from "./messages";

// The functions of MakeCode's simulator that make each part worth showing.
const CALLS: Record<Part, readonly string[]> = {
  shake: ["onGesture", "isGesture"],
  tilt: ["onGesture", "isGesture", "acceleration", "rotation"],
  logo: ["onLogoEvent", "logoIsPressed"],
  pinTouch: ["onPinPressed", "onPinReleased", "pinIsPressed"],
  pinInput: ["digitalReadPin", "analogReadPin"],
  pinOutput: ["digitalWritePin", "analogWritePin"],
  serialInput: ["readString", "readUntil", "onDataReceived"],
  lightLevel: ["lightLevel"],
  temperature: ["temperature"],
  soundLevel: ["soundLevel", "onSound"],
  compassHeading: ["compassHeading"],
};

/** The parts of the board that a program uses, besides the buttons and the LEDs. */
export function partsOf(program: Program): Part[] {
  return (Object.keys(CALLS) as Part[]).filter((part) =>
    CALLS[part].some((name) => program.mayCall(name)),
  );
}
