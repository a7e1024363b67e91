// Runs the text that compile.ts makes. This is a test double, not a sandbox: run only your own code.
import { types } from "node:util";
import { arrayMethods, stringMethods } from "./api/collections";
import { makeCodeGlobals } from "./api/globals";
import { asIndex, asText } from "./api/values";
import type { Device } from "./device";
import { notModelled } from "./errors";
import { ProgramError } from "../board/errors";
import type { Blocking } from "./scheduler";

/** What compiled code calls, as `$board`. */
export class Hooks {
  /** The line of the source that started a call or a loop last. */
  line = 1;
  readonly index = asIndex;
  readonly text = asText;

  constructor(private readonly device: Device) {}

  /** Waits for a call that may block, and gives its result. */
  *finish(call: unknown): Blocking<unknown> {
    return isBlocking(call) ? yield* call : call;
  }

  /** Gives the result of a call made where JavaScript cannot wait. */
  finishNow(call: unknown): unknown {
    const step = this.finish(call).next();
    return step.done ? step.value : notModelled("Waiting in a constructor or an accessor");
  }

  countTurn(): void {
    this.device.scheduler.countTurn();
  }

  /** `a + b`. */
  add(a: unknown, b: unknown): unknown {
    const isText = typeof a === "string" || typeof b === "string";
    return isText ? asText(a) + asText(b) : Number(a) + Number(b);
  }

  /** What `target[index]` looks in. Past its end, a text gives "" and not undefined. */
  indexed(target: unknown): unknown {
    if (typeof target !== "string") return target;
    return new Proxy({}, { get: (_, index) => target.charAt(Number(index)) });
  }

  /** A method, bound to its object, as MakeCode defines it. */
  method(target: Record<string, unknown>, name: string): unknown {
    if (target === undefined || target === null) {
      throw new TypeError(`${name} was called on ${target}`);
    }
    const method = this.methodsOf(target)[name];
    if (typeof method === "function") return method.bind(target);
    return notModelled(`${target.constructor.name}.${name}`);
  }

  rethrowFault(error: unknown): void {
    if (error instanceof ProgramError) throw error;
  }

  private methodsOf(target: Record<string, unknown>): Record<string, unknown> {
    if (Array.isArray(target)) return arrayMethods(target, this.device);
    if (typeof target === "number") return { toString: () => asText(target) };
    return typeof target === "string" ? stringMethods(target) : target;
  }
}

/** The program's "on start", ready to be given a fiber. */
export function* onStart(compiled: string, device: Device, hooks: Hooks): Blocking {
  const known = { ...makeCodeGlobals(device), $board: hooks };
  // Through `with`, any other name that the program does not declare fails here, by name, and so
  // never reaches Node's globals.
  const refuse = (_: object, name: string | symbol): undefined =>
    typeof name === "symbol" ? undefined : notModelled(name);
  const unknown = new Proxy(
    {},
    { has: () => true, get: refuse, set: (_, name) => notModelled(String(name)) },
  );
  const wrapper = `with (unknown) {
    const { ${Object.keys(known).join(", ")} } = this;
    return function* () {\n${compiled}\n};
  }`;
  const main = new Function("unknown", wrapper).call(known, unknown) as () => Blocking;
  yield* main();
}

// A MakeCode program has no generators of its own, so any generator is a call under way.
function isBlocking(value: unknown): value is Blocking<unknown> {
  return typeof value === "object" && types.isGeneratorObject(value);
}
