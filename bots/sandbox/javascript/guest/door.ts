import { PUPILS_FILE, type Host } from "./contract";

declare const host: Host;

const { parse, stringify } = JSON;

/** Let go when a program fails, so that there is room to say that it ran out of memory. */
const reserve = [new ArrayBuffer(2 ** 20)];

/** Says something to the host, and gives its answer. */
export function send<Answer>(type: string, fields: object = {}): Answer {
  return parse(host.door(stringify({ type, ...fields })));
}

/** The last of the pupil's lines that an error went through. By default, the one that is running. */
export function lineOf({ stack = "" }: Error = new Error()): number | undefined {
  return parseInt(stack.split(`${PUPILS_FILE}:`)[1] ?? "") || undefined;
}

/** Reports an error that nothing caught. The host then stops the program. */
export function fail(thrown: unknown): void {
  reserve.pop();
  const error =
    thrown instanceof Error
      ? { type: thrown.name, message: thrown.message, line: lineOf(thrown) }
      : { type: "Error", message: String(thrown) };
  send("error", { error });
}

/** Reports the failure of a promise. QuickJS says nothing of one that nobody waits for. */
export function watch(value: unknown): void {
  if (value instanceof Promise) value.catch(fail);
}
