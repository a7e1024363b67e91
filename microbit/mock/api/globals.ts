import type { Device } from "../device";
import type { Handler } from "../events";
import { basic } from "./basic";
import { control, loops, pauseUntil } from "./control";
import { ENUMS } from "./enums";
import { images } from "./images";
import { input } from "./input";
import { led } from "./led";
import { math } from "./math";
import { music } from "./music";
import { namespace } from "./namespace";
import { asText, parseNumber } from "./values";

/** Every name that a program may use without declaring it. */
export function makeCodeGlobals(device: Device): Record<string, unknown> {
  const namespaces = {
    ...ENUMS,
    basic: basic(device),
    control: control(device),
    images: images(device),
    input: input(device),
    led: led(device),
    loops: loops(device),
    music: music(device),
    Math: math(device),
    Array: { isArray: Array.isArray },
    Object: { keys: Object.keys },
    String: { fromCharCode: String.fromCharCode },
    console: {
      log: (value: unknown) => {
        const text = Array.isArray(value) ? String(value) : asText(value);
        device.recording.addSerial(device.scheduler.now, `${text}\n`);
      },
    },
    // Nothing of these is modelled. They are here so that the error names the whole call.
    bluetooth: {},
    game: {},
    pins: {},
    radio: {},
    serial: {},
  };
  const guarded = Object.entries(namespaces).map(([name, members]) => [
    name,
    namespace(name, members),
  ]);
  return {
    ...Object.fromEntries(guarded),
    forever: namespaces.basic.forever,
    pause: namespaces.basic.pause,
    pauseUntil: (condition: Handler, timeout?: number) =>
      pauseUntil(device.scheduler, condition, timeout),
    randint: namespaces.Math.randomRange,
    convertToText: asText,
    parseInt,
    parseFloat: parseNumber,
    isNaN,
    NaN,
    Infinity,
    undefined,
  };
}
