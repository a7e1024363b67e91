// Values as Python has them, and as a teacher would compare them.

import { DICTIONARY, TUPLE } from "../../bots/sandbox/calls";
import type { Form } from "./shapes";

const PLAIN: Form = { type: "plain" };

/** Far more than floating point drifts, and far less than any rule's smallest step. */
const TOLERANCE = 1e-6;

function isDictionary(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function formAt(form: Form, place: number): Form {
  if (form.type === "tuple") return form.items[place] ?? PLAIN;
  return "item" in form ? form.item : PLAIN;
}

/** A value as the sandbox takes it. With `hasTuples` off, each tuple is a list. */
export function forPython(value: unknown, form: Form, hasTuples = true): unknown {
  if (Array.isArray(value)) {
    const items = value.map((item, i) => forPython(item, formAt(form, i), hasTuples));
    return form.type === "tuple" && hasTuples ? { [TUPLE]: items } : items;
  }
  if (form.type !== "table" || !isDictionary(value)) return value;
  return { [DICTIONARY]: Object.entries(value).map(([key, item]) => [Number(key), item]) };
}

/** A value as one writes it in Python. It need not have the form that was expected of it. */
export function written(value: unknown, form = PLAIN): string {
  if (Array.isArray(value)) {
    const items = value.map((item, i) => written(item, formAt(form, i))).join(", ");
    return form.type === "tuple" && value.length > 1 ? `(${items})` : `[${items}]`;
  }
  if (isDictionary(value)) {
    const pairs = Object.entries(value).map(([key, item]) => {
      const isNumber = form.type === "table" && /^-?\d+$/.test(key);
      return `${isNumber ? key : written(key)}: ${written(item)}`;
    });
    return `{${pairs.join(", ")}}`;
  }
  if (typeof value === "boolean") return value ? "True" : "False";
  return value === null ? "None" : JSON.stringify(value);
}

/** Whether a pupil's value is the expected one. As in Python, True equals 1. */
export function isSame(expected: unknown, got: unknown, form: Form): boolean {
  if (Array.isArray(expected)) {
    if (!Array.isArray(got) || got.length !== expected.length) return false;
    if (form.type !== "bag")
      return expected.every((one, i) => isSame(one, got[i], formAt(form, i)));
    const left: unknown[] = [...got];
    return expected.every((one) => {
      const place = left.findIndex((other) => isSame(one, other, form.item));
      return place >= 0 && left.splice(place, 1).length > 0;
    });
  }
  if (isDictionary(expected)) {
    const keys = Object.keys(expected);
    if (!isDictionary(got) || Object.keys(got).length !== keys.length) return false;
    return keys.every((key) => isSame(expected[key], got[key], PLAIN));
  }
  const areNumbers = [expected, got].every((one) => ["number", "boolean"].includes(typeof one));
  return areNumbers ? Math.abs(Number(expected) - Number(got)) <= TOLERANCE : expected === got;
}
