// `process.stdin` and `readline`, as far as a bot uses them.

import { send, watch } from "./door";

type Listener = (text: string) => unknown;

/** A source of texts, to listen to or to go through with `for await`. */
class Source {
  private readonly listeners = new Map<string, Listener[]>();
  private readonly unread: string[] = [];
  private readonly readers: ((text?: string) => void)[] = [];
  private isIterated = false;
  isClosed = false;

  constructor(private readonly textEvent: string) {}

  get isHeard(): boolean {
    return !this.isClosed && (this.isIterated || this.listeners.has(this.textEvent));
  }

  on(event: string, listener: Listener): this {
    this.listeners.set(event, [...(this.listeners.get(event) ?? []), listener]);
    return this;
  }

  off(event: string, listener: Listener): this {
    const others = this.listeners.get(event)?.filter((each) => each !== listener) ?? [];
    if (others.length > 0) this.listeners.set(event, others);
    else this.listeners.delete(event);
    return this;
  }

  once(event: string, listener: Listener): this {
    const first: Listener = (text) => this.off(event, first) && listener(text);
    return this.on(event, first);
  }

  question(_prompt: string, listener?: Listener): Promise<string> | this {
    if (listener) return this.once(this.textEvent, listener);
    return new Promise((resolve) => this.once(this.textEvent, resolve));
  }

  setEncoding(): this {
    return this;
  }

  resume(): this {
    return this;
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    for (const reader of this.readers.splice(0)) reader();
    for (const event of ["end", "close"]) this.emit(event, "");
  }

  give(text: string): void {
    if (!this.isHeard) return;
    this.emit(this.textEvent, text);
    const reader = this.readers.shift();
    if (reader) reader(text);
    else if (this.isIterated) this.unread.push(text);
  }

  [Symbol.asyncIterator](): AsyncIterator<string, undefined> {
    this.isIterated = true;
    const next = async (): Promise<IteratorResult<string, undefined>> => {
      let value = this.unread.shift();
      if (!this.isClosed) value ??= await new Promise((resolve) => this.readers.push(resolve));
      return value === undefined ? { done: true, value } : { done: false, value };
    };
    return { next, return: () => (this.close(), next()) };
  }

  private emit(event: string, text: string): void {
    for (const listener of this.listeners.get(event) ?? []) watch(listener(text));
  }
}

/** `process.stdin`. */
export const stdin = new Source("data");

const interfaces: Source[] = [];

/** The module `readline`, which also serves as `readline/promises`. */
export const readline = {
  createInterface(): object {
    const lines = new Source("line");
    interfaces.push(lines);
    return lines;
  },
};

/** Gives the next line to whatever waits for one, and tells whether anything did. */
export function giveInput(): boolean {
  const sources = [stdin, ...interfaces];
  if (!sources.some((source) => source.isHeard)) return false;
  const text = send<string>("read");
  for (const source of sources) {
    if (text === "") source.close();
    else source.give(source === stdin ? text : text.trimEnd());
  }
  return true;
}
