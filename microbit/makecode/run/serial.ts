import { HISTORY_LENGTH } from "../../board/limits";
import { soon, type Shims, type Simulator } from "./simulator";

/** The event that tells a program of a delimiter in what it has received. */
export const SERIAL_EVENT = { source: 12, value: 1 } as const;

/** A fiber that waits to read. `read` gives undefined until enough has come. */
interface Reader {
  read(): unknown;
  resume(value: unknown): void;
}

/** What has been sent to a program and not yet read. The simulator itself drops it all. */
export class SerialInput {
  private unread = "";
  private delimiters = "";
  private readonly readers: Reader[] = [];

  /**
   * Takes in text, and gives the number of delimiters in it that the program listens for.
   * Only for use within `settle`, since it wakes the fibers that were waiting for it.
   */
  receive(text: string): number {
    this.unread = (this.unread + text).slice(-HISTORY_LENGTH);
    this.serveReaders();
    return [...text].filter((character) => this.delimiters.includes(character)).length;
  }

  /** The shims of `serial` that read. Two of them wait, as compile/makecode.ts declares. */
  shims({ serial }: Shims, simulator: Simulator): Shims[string] {
    const waitFor = (read: Reader["read"]): void => {
      this.readers.push({ read, resume: simulator.getResume() });
      this.serveReaders();
    };
    return {
      readString: () => this.take(this.unread.length),
      readUntil: (delimiters: unknown) => {
        const ends = new Set(String(delimiters));
        waitFor(() => {
          const end = this.unread.split("").findIndex((character) => ends.has(character));
          return end < 0 ? undefined : this.take(end + 1).slice(0, -1);
        });
      },
      readBuffer: (length: number) =>
        waitFor(() => {
          if (length > this.unread.length) return undefined;
          const text = this.take(length > 0 ? length : this.unread.length);
          return new simulator.RefBuffer(Uint8Array.from(text, (letter) => letter.charCodeAt(0)));
        }),
      onDataReceived: (delimiters: never, handler: never) => {
        this.delimiters = String(delimiters);
        serial?.onDataReceived?.(delimiters, handler);
      },
    };
  }

  private serveReaders(): void {
    for (const reader of this.readers.splice(0)) {
      const value = reader.read();
      if (value === undefined) this.readers.push(reader);
      else soon(() => reader.resume(value));
    }
  }

  private take(length: number): string {
    const taken = this.unread.slice(0, length);
    this.unread = this.unread.slice(length);
    return taken;
  }
}
