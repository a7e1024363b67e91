import { isHigh, isPinName, PIN_RANGE, type PinName, type PinState } from "../../board/pins";
import type { Calls, Core } from "./core";

/** The levels on the pins. The library keeps their modes. */
export class Pins {
  /** What the program last wrote, or where its pull holds a pin that nothing drives. */
  private readonly levels = new Map<PinName, number>();

  readonly calls: Calls = {
    read_pin: (pin: PinName) => Math.round(this.read(pin)),
    is_pin_high: (pin: PinName) => isHigh(this.read(pin)),
    pull_pin: (pin: PinName, isUp: boolean) => {
      if (isPinName(pin)) this.levels.set(pin, isUp ? PIN_RANGE.max : 0);
    },
    write_pin: (pin: PinName, given: number) => {
      if (!isPinName(pin)) return;
      const { recording, time } = this.core.around;
      const level = Number(given);
      if (this.levels.get(pin) !== level) this.core.stir();
      this.levels.set(pin, level);
      recording.addPin({ time: time(), pin, level });
    },
  };

  constructor(private readonly core: Core) {}

  /** A level was put on a pin from outside. */
  drive(pin: PinName): void {
    this.levels.delete(pin);
    this.core.stir();
  }

  stateOf(pin: PinName): PinState {
    return { level: this.levels.get(pin) ?? this.read(pin), servoAngle: 0 };
  }

  private read(pin: PinName): number {
    return this.core.around.pinLevels.get(pin)?.level ?? this.levels.get(pin) ?? 0;
  }
}
