import { HISTORY_LENGTH } from "../limits";
import type { Shims, Simulator } from "./simulator";

/** The event that tells a program of a delimiter in what it has received. */
export const SERIAL_EVENT = { source: 12, value: 1 } as const;

/** What has been sent to a program and not yet read. The simulator itself drops it all. */
export class SerialInput {
  private unread = "";
  private delimiters = "";

  /** Takes in text, and gives the number of delimiters in it that the program listens for. */
  receive(text: string): number {
    this.unread = (this.unread + text).slice(-HISTORY_LENGTH);
    return [...text].filter((character) => this.delimiters.includes(character)).length;
  }

  /** The shims that read. Where a real board would wait for more, they give nothing. */
  shims({ serial }: Shims, { RefBuffer }: Simulator): Shims {
    return {
      serial: {
        readString: () => this.take(this.unread.length),
        readUntil: (delimiters: unknown) => {
          const ends = new Set(String(delimiters));
          const end = this.unread.split("").findIndex((character) => ends.has(character));
          return this.take(end + 1).slice(0, -1);
        },
        readBuffer: (length: number) => {
          const text = this.take(length > 0 ? length : this.unread.length);
          return new RefBuffer(Uint8Array.from(text, (character) => character.charCodeAt(0)));
        },
        onDataReceived: (delimiters: never, handler: never) => {
          this.delimiters = String(delimiters);
          serial?.onDataReceived?.(delimiters, handler);
        },
      },
    };
  }

  private take(length: number): string {
    const taken = this.unread.slice(0, length);
    this.unread = this.unread.slice(length);
    return taken;
  }
}
