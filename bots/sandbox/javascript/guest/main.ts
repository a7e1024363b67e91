// Sets up what a bot finds in QuickJS: the module `recre`, and the little of Node that reads lines.

import type { Guest, Host } from "./contract";
import { fail, lineOf, send, watch } from "./door";
import { giveInput, readline, stdin } from "./input";
import { console, stderr, stdout } from "./output";

declare const host: Host;

const exit = (status: unknown = 0): void => send("exit", { status: String(status) });
const later = (job: () => unknown): void => watch(Promise.resolve().then(job));
const process = { stdin, stdout, stderr, exit, nextTick: later, argv: [], env: {} };
const modules = new Map<string, object>([
  ["process", process],
  ["readline", readline],
  ["readline/promises", readline],
]);

function requireModule(name: string): object {
  const found = modules.get(name.replace(/^node:/, ""));
  if (!found) throw new Error(`Cannot find module '${name}'`);
  return found;
}

/** One of the functions of `recre`. The host checks its arguments and does its work. */
function gameFunction(name: string): (...args: unknown[]) => unknown {
  return (...args) => {
    const answer = send<{ value?: unknown; wrong?: string }>("use", { name, args, line: lineOf() });
    if (answer.wrong !== undefined) throw new TypeError(answer.wrong);
    return answer.value;
  };
}

// Nobody watches a program as it runs, so timers go off in their order, with no wait.
let timers: { readonly due: number; run(): unknown }[] = [];
let timersTime = 0;

function setTimeout(job: (...args: unknown[]) => unknown, delay = 0, ...args: unknown[]): object {
  const timer = { due: timersTime + delay, run: () => job(...args) };
  timers = [...timers, timer].sort((a, b) => a.due - b.due);
  return timer;
}

function runTimer(): boolean {
  const timer = timers.shift();
  timersTime = timer?.due ?? timersTime;
  watch(timer?.run());
  return timer !== undefined;
}

const guest: Guest = {
  start(functions) {
    const names: string[] = JSON.parse(functions);
    modules.set("recre", Object.fromEntries(names.map((name) => [name, gameFunction(name)])));
  },
  sourceOf(name) {
    const names = Object.keys(requireModule(name)).join();
    return `const all = require(${JSON.stringify(name)});
      export default all;
      export const { ${names} } = all;`;
  },
  fail,
  watch,
  step() {
    try {
      return runTimer() || giveInput();
    } catch (error) {
      fail(error);
      return false;
    }
  },
};

const now = (): number => Math.floor(host.now());
const module = { exports: {} };
Math.random = host.random;
Date.now = now;
Object.assign(globalThis, {
  guest,
  console,
  process,
  module,
  exports: module.exports,
  require: Object.assign(requireModule, { main: module }),
  setTimeout,
  setImmediate: (job: () => unknown) => setTimeout(job),
  clearTimeout: (timer: object) => void (timers = timers.filter((each) => each !== timer)),
  queueMicrotask: later,
  structuredClone: (value: unknown) => JSON.parse(JSON.stringify(value)),
  performance: { now: host.now },
  Date: new Proxy(Date, {
    construct: (date, args) => Reflect.construct(date, args.length > 0 ? args : [now()]),
    apply: (date) => String(new date(now())),
  }),
});
