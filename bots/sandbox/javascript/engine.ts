// QuickJS, a JavaScript engine in WebAssembly. It has nothing but the language, and what we add.

import loadModule from "@jitl/quickjs-wasmfile-release-sync/emscripten-module";
import { QuickJSFFI } from "@jitl/quickjs-wasmfile-release-sync/ffi";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSSyncVariant,
} from "quickjs-emscripten-core";
import { hashSeed, SeededDice } from "../../../common/dice";
import { Budget } from "../budget";
import { MAX_MEGABYTES, PAGE, type Engine, type Task, type Door } from "../machine";
import { metered } from "../meter";
import type { ReadRuntime } from "../runtimes";
import { PUPILS_FILE, type Guest, type Host } from "./guest/contract";

const VARIANT: QuickJSSyncVariant = {
  type: "sync",
  importFFI: async () => QuickJSFFI,
  importModuleLoader: async () => loadModule,
};

const MEMORY = { initial: (16 * 2 ** 20) / PAGE, maximum: (MAX_MEGABYTES * 2 ** 20) / PAGE };

/** Small enough for QuickJS to stop an endless recursion before its host's own stack runs out. */
const STACK_BYTES = 120_000;

/** Compiles QuickJS, and gives instances of it. */
export async function javaScriptEngine(read: ReadRuntime): Promise<Engine> {
  const module = await WebAssembly.compile(metered(await read("quickjs.wasm")));
  const guestCode = new TextDecoder().decode(await read("guest.js"));
  return async (door, seed) => {
    const { context, budget } = await instanceOf(module);
    const guest = startGuest(context, guestCode, hostFor(door, budget, seed), budget);
    return { budget, run: (task) => run(context, guest, task) };
  };
}

async function instanceOf(
  module: WebAssembly.Module,
): Promise<{ context: QuickJSContext; budget: Budget }> {
  let exports: WebAssembly.Exports = {};
  const variant = newVariant(VARIANT, {
    wasmMemory: new WebAssembly.Memory(MEMORY),
    emscriptenModule: {
      // Its loader would otherwise work out the address of a file that it never fetches.
      locateFile: (name) => name,
      instantiateWasm(imports, onReady) {
        const instance = new WebAssembly.Instance(module, imports);
        onReady(instance);
        return (exports = instance.exports);
      },
    },
  });
  const runtime = (await newQuickJSWASMModuleFromVariant(variant)).newRuntime();
  runtime.setMaxStackSize(STACK_BYTES);
  return { context: runtime.newContext(), budget: new Budget(exports) };
}

function hostFor(door: Door, budget: Budget, seed: string): Host {
  const dice = new SeededDice(hashSeed(seed));
  return {
    door,
    now: () => budget.now,
    random: () => dice.between(0, 2 ** 32 - 1) / 2 ** 32,
  };
}

type CallGuest = (name: keyof Guest, ...args: QuickJSHandle[]) => QuickJSHandle;

function startGuest(context: QuickJSContext, code: string, host: Host, budget: Budget): CallGuest {
  const given = context.newObject();
  const add = (name: keyof Host, call: (text?: QuickJSHandle) => string | number): void => {
    const implementation = (text?: QuickJSHandle): QuickJSHandle => {
      budget.chargeCall();
      const value = call(text);
      return budget.uncounted(() =>
        typeof value === "string" ? context.newString(value) : context.newNumber(value),
      );
    };
    context.setProp(given, name, context.newFunction(name, implementation));
  };
  // To turn anything else into a text would run the program's own code, uncounted.
  const textOf = (handle?: QuickJSHandle): string =>
    handle && context.typeof(handle) === "string" ? context.getString(handle) : "";
  add("door", (text) => host.door(budget.uncounted(() => textOf(text))));
  add("now", host.now);
  add("random", host.random);
  context.setProp(context.global, "host", given);
  context.evalCode(code, "guest.js", { type: "global" }).unwrap();
  const guest = context.getProp(context.global, "guest");
  return (name, ...args) => context.callMethod(guest, name, args).unwrap();
}

// No handle is freed here: the whole instance is dropped after its one program.
function run(context: QuickJSContext, guest: CallGuest, task: Task): void {
  if (task.kind !== "play") throw new TypeError("Only a Python file can be loaded as a module.");
  const { runtime } = context;
  guest("start", context.newString(JSON.stringify(task.functions)));
  runtime.setModuleLoader((name) => context.getString(guest("sourceOf", context.newString(name))));

  // As in Node, a file is a module if it cannot be read as a script.
  const asScript = context.evalCode(task.source, PUPILS_FILE, {
    type: "global",
    compileOnly: true,
  });
  const ran = context.evalCode(task.source, PUPILS_FILE, {
    type: asScript.error ? "module" : "global",
  });
  guest(ran.error ? "fail" : "watch", ran.error ?? ran.value);
  do {
    const jobs = runtime.executePendingJobs();
    if (jobs.error) guest("fail", jobs.error);
  } while (context.dump(guest("step")) === true);
}
