// comlink would not do here: it passes callbacks on ports of their own, which a process cannot carry.

import type { Following } from "../game-job";
import type { ProgramLanguage } from "../program";
import type { Connection, Order, Reply, SandboxHost } from "./protocol";

/** One worker, which starts when it is first needed, and again after it has been ended. */
class Seat {
  private connection?: Promise<Connection>;
  private readonly languages = new Set<ProgramLanguage>();
  private onReply?: (reply: Reply) => void;

  constructor(private readonly host: SandboxHost) {}

  ask(order: Order, language: ProgramLanguage | undefined, following: Following): Promise<unknown> {
    const { stop, onNote } = following;
    return new Promise((resolve, reject) => {
      const finish = (): void => {
        stop?.removeEventListener("abort", onStop);
        this.onReply = undefined;
      };
      const giveUp = (reason: unknown): void => {
        if (this.onReply !== onReply) return;
        finish();
        this.close();
        reject(reason);
      };
      const onStop = (): void => giveUp(stop?.reason);
      const onReply = (reply: Reply): void => {
        if (reply.type === "notes") return reply.notes.forEach((note) => onNote?.(note));
        if (reply.type === "failed") return giveUp(new Error(reply.message));
        finish();
        resolve(reply.value);
      };
      stop?.throwIfAborted();
      stop?.addEventListener("abort", onStop);
      this.onReply = onReply;
      this.send(order, language).catch(giveUp);
    });
  }

  close(): void {
    // One that could not start has already failed the order that was waiting for it.
    this.connection?.then((connection) => connection.close()).catch(() => undefined);
    this.connection = undefined;
    this.languages.clear();
    this.onReply?.({ type: "failed", message: "The sandbox was closed." });
  }

  private async send(order: Order, language: ProgramLanguage | undefined): Promise<void> {
    const connecting: Promise<Connection> = (this.connection ??= this.host.connect((reply) => {
      if (this.connection !== connecting) return;
      if (this.onReply) this.onReply(reply);
      else this.close();
    }));
    const isLacking = language && !this.languages.has(language);
    if (isLacking) this.languages.add(language);
    const [connection, files] = await Promise.all([
      connecting,
      isLacking ? this.host.filesOf(language) : {},
    ]);
    if (this.connection === connecting) connection.send({ order, files });
  }
}

/** Workers that take orders in turn. No more of them start than are needed at once. */
export class Workers {
  private readonly seats: Seat[];
  private readonly free: Seat[];
  private readonly queue: ((seat: Seat) => void)[] = [];
  private isClosed = false;

  constructor(host: SandboxHost, most: number) {
    this.seats = Array.from({ length: most }, () => new Seat(host));
    this.free = [...this.seats];
  }

  /** Has an order carried out. `language` is that of the interpreter that it needs. */
  async ask<Value>(
    order: Order,
    language: ProgramLanguage | undefined,
    following: Following,
  ): Promise<Value> {
    const seat = this.free.pop() ?? (await this.nextFree(following.stop));
    try {
      if (this.isClosed) throw new Error("The sandbox was closed.");
      return (await seat.ask(order, language, following)) as Value;
    } finally {
      const next = this.queue.shift();
      if (next) next(seat);
      else this.free.push(seat);
    }
  }

  /** Ends every worker. Orders under way fail. */
  close(): void {
    this.isClosed = true;
    for (const seat of this.seats) seat.close();
  }

  private nextFree(stop?: AbortSignal): Promise<Seat> {
    return new Promise((resolve, reject) => {
      const take = (seat: Seat): void => {
        stop?.removeEventListener("abort", leave);
        resolve(seat);
      };
      const leave = (): void => {
        this.queue.splice(this.queue.indexOf(take), 1);
        reject(stop?.reason);
      };
      stop?.throwIfAborted();
      stop?.addEventListener("abort", leave);
      this.queue.push(take);
    });
  }
}
