import { Clock } from "./clock";

/** What goes through the air: only numbers, so that no board holds anything of another's. */
export type Transmission = { group: number; band: number } & (
  { bytes: readonly number[] } | { event: { source: number; value: number } }
);

/** The air between boards. Those booted with the same radio hear each other and share one clock. */
export class Radio {
  /** @internal */
  readonly clock = new Clock();
  private readonly owner = Symbol("radio");
  private readonly receivers: ((transmission: Transmission) => void)[] = [];

  /** Lets `ms` pass on every board, as `advance` on any of them does, but throws no crash. */
  advance(ms: number): void {
    this.clock.advance(ms);
  }

  /** @internal Adds a board, and gives its place among them and its way to send. */
  join(receive: (transmission: Transmission) => void): {
    place: number;
    send: (transmission: Transmission) => void;
  } {
    const deliver = (transmission: Transmission): void => {
      for (const other of this.receivers) if (other !== receive) other(transmission);
    };
    const send = (transmission: Transmission): void =>
      void this.clock.after(1, () => deliver(transmission), this.owner);
    return { place: this.receivers.push(receive), send };
  }
}
