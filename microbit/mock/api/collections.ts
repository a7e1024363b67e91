// The methods of MakeCode's arrays and strings. Those that call a function back are written anew,
// because the program's functions are generators, which JavaScript's own methods would not run.
import type { Device } from "../device";
import { notModelled } from "../errors";
import type { Blocking } from "../scheduler";
import { asIndex, asText } from "./values";

type Callback = (...values: unknown[]) => Blocking<unknown>;

// prettier-ignore
const AS_IN_JAVASCRIPT = {
  array: [
    "push", "pop", "shift", "unshift", "concat", "reverse", "slice", "splice", "fill", "indexOf",
  ],
  string: [
    "concat", "charAt", "charCodeAt", "substr", "slice", "indexOf", "includes", "split",
    "trim", "toUpperCase", "toLowerCase", "toString",
  ],
};

function methodsNamed(prototype: object, names: string[]): Record<string, unknown> {
  return Object.fromEntries(names.map((name) => [name, Reflect.get(prototype, name)]));
}

const PLAIN_ARRAY_METHODS = methodsNamed(Array.prototype, AS_IN_JAVASCRIPT.array);
const PLAIN_STRING_METHODS = methodsNamed(String.prototype, AS_IN_JAVASCRIPT.string);

/** The methods that a program can call on this array. */
export function arrayMethods(list: unknown[], { random }: Device): Record<string, unknown> {
  const removeAt = (index: number): unknown => (index >= 0 ? list.splice(index, 1)[0] : undefined);
  return {
    __proto__: null, // Or it would also answer to every method of Object.
    ...PLAIN_ARRAY_METHODS,
    get: (index: number) => list[asIndex(index)],
    set: (index: number, value: unknown) => void (list[asIndex(index)] = value),
    insertAt(index: number, value: unknown) {
      if (index >= list.length) list[asIndex(index)] = value;
      else if (asIndex(index) >= 0) list.splice(index, 0, value);
    },
    join: (separator = ",") => Array.from(list, (item) => asText(item ?? "")).join(separator),
    removeAt,
    removeElement(value: unknown) {
      const index = list.indexOf(value);
      removeAt(index);
      return index >= 0;
    },
    _pickRandom: () => list[Math.floor(random() * list.length)],
    map: (change: Callback) => map(list, change),
    forEach: (visit: Callback) => map(list, visit),
    filter: (test: Callback) => filter(list, test),
    reduce: (add: Callback, start: unknown) => reduce(list, add, start),
    sort: (compare?: Callback) => (compare ? sort(list, compare) : list.sort()),
    *find(test: Callback) {
      return list[yield* firstWhere(list, test, true)];
    },
    *some(test: Callback) {
      return (yield* firstWhere(list, test, true)) >= 0;
    },
    *every(test: Callback) {
      return (yield* firstWhere(list, test, false)) < 0;
    },
  };
}

/** The methods that a program can call on this string. */
export function stringMethods(text: string): Record<string, unknown> {
  return {
    ...PLAIN_STRING_METHODS,
    replace: (old: string, fresh: unknown) => text.replace(old, literally(fresh)),
    replaceAll: (old: string, fresh: unknown) => text.replaceAll(old, literally(fresh)),
    isEmpty: () => text === "",
    compare: (other: string) => Number(text > other) - Number(text < other),
  };
}

// JavaScript would read `$&` and its kin in a replacement as patterns.
function literally(replacement: unknown): () => string {
  if (typeof replacement === "function") notModelled("Replacing by a function");
  return () => asText(replacement);
}

function* map(list: unknown[], change: Callback): Blocking<unknown[]> {
  const results = [];
  for (const [index, value] of [...list].entries()) results.push(yield* change(value, index));
  return results;
}

function* filter(list: unknown[], test: Callback): Blocking<unknown[]> {
  const verdicts = yield* map(list, test);
  return list.filter((_, index) => verdicts[index]);
}

function* reduce(list: unknown[], add: Callback, start: unknown): Blocking<unknown> {
  let total = start;
  for (const [index, value] of [...list].entries()) total = yield* add(total, value, index);
  return total;
}

function* firstWhere(list: unknown[], test: Callback, wanted: boolean): Blocking<number> {
  for (const [index, value] of [...list].entries()) {
    if (Boolean(yield* test(value, index)) === wanted) return index;
  }
  return -1;
}

// Like MakeCode's, this compares every pair, and may reorder items that compare equal.
function* sort(list: unknown[], compare: Callback): Blocking<unknown[]> {
  for (let first = 0; first < list.length; first++) {
    for (let second = first + 1; second < list.length; second++) {
      if (Number(yield* compare(list[first], list[second])) > 0) {
        [list[first], list[second]] = [list[second], list[first]];
      }
    }
  }
  return list;
}
