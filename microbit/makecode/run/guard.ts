// What a compiled program sees in place of the simulator. With `any`, a program can hand any value
// to any shim, and the shims trust their types: `list["constructor" as any]` would give it
// JavaScript's own Array. So each call goes through here, where it is also charged for.
import { RUN_LIMITS } from "../../board/limits";
import { LimitReached } from "./fault";
import { COST, type Meter } from "./meter";
import { shimsOf, type Context, type Shim, type Shims, type Simulator } from "./simulator";

// The namespaces that a program can call at all.
const LANGUAGE = [
  "Array_",
  "Boolean_",
  "Math_",
  "String_",
  "BufferMethods",
  "numops",
  "pxtcore",
  "pxtrt",
];
const BOARD = [
  ...["basic", "input", "led", "images", "ImageMethods", "music", "pins", "control", "serial"],
  ...["radio", "bluetooth", "devices", "light", "record", "samples", "settings", "flashlog"],
  ...["bitmaps", "BitmapMethods"],
];

// How each argument is handed over, a letter each, the last one for all that are left:
// `a` as it is, `i` as a whole number, `s` as a small one, `n` with text turned into a number.
// Text is the danger, since a shim may use it as a key, so `n` is the rule.
const ARGUMENTS: Readonly<Record<string, string>> = {
  Boolean_: "a",
  String_: "a",
  numops: "a",
  pxtrt: "a",
  "pxtrt.stclo": "aia",
  "pxtcore.switch_eq": "a",
  "pxtcore.typeOf": "a",
  "pxtcore.throwValue": "a",
  "pxtcore.sendMessage": "an",
  Array_: "aia",
  "Array_.push": "a",
  "Array_.indexOf": "aai",
  "Array_.removeElement": "a",
  // A fraction can keep the loops of these two from ever ending.
  BufferMethods: "ni",
  "BufferMethods.setNumber": "niin",
  "BufferMethods.createBufferFromHex": "a",
  bitmaps: "s",
  BitmapMethods: "s",
  "basic.showString": "an",
  "control.__log": "na",
  "control.createBufferFromUTF8": "a",
  "music.__playSoundExpression": "an",
  "serial.writeString": "a",
  "serial.readUntil": "a",
  "serial.onDataReceived": "a",
  "bluetooth.uartWriteString": "a",
  settings: "an",
  "flashlog.logData": "a",
  "flashlog.logString": "a",
};
const SMALL = 1024;

// These take the same time however long their text, list or buffer is.
const QUICK =
  /^(Boolean_|numops|pxtcore)\.|\.(length(_set)?|(get|set)(At|Byte|Uint8|Number|Pixel)|push|pop|char(Code)?At|isArray|(ld|st)locRef|stclo)$/;

const ITEM_BYTES = 4;

/** Charges for a text, list or buffer, or throws if it is too long. Other values are free. */
export function chargeFor(value: unknown, meter: Meter): void {
  const length = checkLength(value);
  if (length > 0) meter.spend(length * COST.byte * (typeof value === "string" ? 1 : ITEM_BYTES));
}

function checkLength(value: unknown): number {
  if (typeof value !== "string" && typeof value !== "object") return 0;
  const holder = value as { data?: { length: number } } | null;
  const length = typeof value === "string" ? value.length : (holder?.data?.length ?? 0);
  if (length > RUN_LIMITS.length) throw new LimitReached("memory");
  return length;
}

/** The context to link a program with: the shims among its `words`, guarded, and `overrides`. */
export function guarded(
  context: Context,
  words: ReadonlySet<string>,
  overrides: Shims,
  meter: Meter,
): Context {
  const simulator = context.pxsim as Simulator;
  const shims = shimsOf(simulator);
  const { setTitle, setConfigData } = simulator as unknown as Record<string, Shim>;
  const pxsim: Record<string, unknown> = {
    runtime: context.runtime,
    setTitle,
    setConfigData,
    // Not an arrow function, since the program calls it with `new`.
    Image: function (width: number, data: number[]) {
      const image = new simulator.Image(width, data);
      chargeFor(image, meter);
      return image;
    },
  };
  const own = languageOverrides(shims);
  for (const space of [...LANGUAGE, ...BOARD]) {
    const all: Shims[string] = {};
    for (const layer of [shims[space], own[space], overrides[space]]) {
      for (const name in layer) {
        const shim = words.has(name) && layer[name];
        if (typeof shim === "function") all[name] = guard(shim, ruleFor(space, name), meter);
      }
    }
    pxsim[space] = all;
  }
  return {
    ...context,
    pxsim,
    mkVTable: (table) =>
      context.mkVTable({ ...table, iface: bare(table.iface), methods: bare(table.methods) }),
  };
}

// A copy that inherits nothing, so that `constructor` is a name like any other.
function bare(table: object = {}): object {
  return Object.assign(Object.create(null), table);
}

function languageOverrides({ pxtcore, Array_ }: Shims): Shims {
  const newObject = pxtcore?.mkClassInstance as (table: object) => object;
  const setAt = Array_?.setAt as (list: unknown, index: number, value: unknown) => void;
  return {
    pxtcore: {
      mkClassInstance: (table: object) => Object.assign(newObject(table), { fields: bare() }),
    },
    Array_: {
      // The compiler calls this for `list.length = 0`, and the simulator knows it by another name.
      length_set: Array_?.setLength as Shim,
      // JavaScript would keep an item at a negative index, where nothing weighs it.
      setAt: (list: unknown, index: number, value: unknown) =>
        index >= 0 && setAt(list, index, value),
    },
  };
}

interface Rule {
  letters: string;
  cost: number;
  isQuick: boolean;
}

function ruleFor(space: string, name: string): Rule {
  const key = `${space}.${name}`;
  return {
    letters: ARGUMENTS[key] ?? ARGUMENTS[space] ?? "n",
    cost: LANGUAGE.includes(space) ? COST.operation : COST.call,
    isQuick: QUICK.test(key),
  };
}

function guard(shim: Shim, { letters, cost, isQuick }: Rule, meter: Meter): Shim {
  // Most calls are of this kind, as every `if` makes one: one or two values, taken as they are.
  if (isQuick && letters === "a") {
    return (first, second) => {
      meter.spend(cost);
      const result = shim(first, second);
      checkLength(first);
      return result;
    };
  }
  return (...args: unknown[]) => {
    meter.spend(cost);
    for (let index = 0; index < args.length; index++) {
      const letter = letters[Math.min(index, letters.length - 1)];
      if (letter !== "a") args[index] = asNumber(args[index], letter);
      if (!isQuick) chargeFor(args[index], meter);
      if (letter === "s") meter.spend(Math.abs(Number(args[index]) || 0) * COST.operation);
    }
    const result = Reflect.apply(shim, undefined, args);
    if (isQuick) checkLength(args[0]);
    else chargeFor(result, meter);
    return result;
  };
}

function asNumber(value: unknown, letter: string | undefined): unknown {
  if (typeof value !== "string" && typeof value !== "number") return value;
  if (letter === "n") return +value;
  return letter === "i" ? +value | 0 : Math.max(-SMALL, Math.min(SMALL, +value | 0));
}
