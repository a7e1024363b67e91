// The serial port and the radio. Bytes pass to and from the library as hexadecimal digits.
import { fromHex, toHex } from "@exodus/bytes/hex.js";
import { HISTORY_LENGTH } from "../../board/limits";
import type { Transmission } from "../../board/radio";
import { COST } from "../pace";
import type { Calls, Core } from "./core";

const NEWLINE = 10;

/** The serial port, on which `print` writes too. */
export class Serial {
  private unread: number[] = [];
  private readonly decoder = new TextDecoder();

  readonly calls: Calls = {
    write_serial: (digits: string) => this.write(fromHex(digits)),
    unread_bytes: () => this.unread.length,
    /** The bytes up to and with the first end of a line, or 0. */
    unread_line: () => this.unread.indexOf(NEWLINE) + 1,
    read_serial: (count: number) => toHex(Uint8Array.from(this.unread.splice(0, count))),
    wait_for_line: () => !this.unread.includes(NEWLINE) && this.core.wait(),
  };

  constructor(private readonly core: Core) {}

  write(bytes: Uint8Array): void {
    const { core } = this;
    const { recording, time } = core.around;
    recording.addSerial(time(), this.decoder.decode(bytes, { stream: true }));
    core.spend(bytes.length * COST.serialCharacter);
    core.stir();
  }

  receive(text: string): void {
    this.unread = [...this.unread, ...new TextEncoder().encode(text)].slice(-HISTORY_LENGTH);
    this.core.stir();
    this.core.wake();
  }
}

/** The radio. It hears nothing until the library has set it up. */
export class Transceiver {
  private settings = { group: 0, band: 0, length: 0, queue: 0 };
  private packets: string[] = [];

  readonly calls: Calls = {
    tune_radio: (group: number, band: number, length: number, queue: number) => {
      this.settings = { group: Number(group), band: Number(band), length, queue };
      this.packets = this.packets.slice(0, queue);
    },
    send_packet: (digits: string) => {
      const { group, band, length } = this.settings;
      this.core.around.transmit({ group, band, bytes: [...fromHex(digits).subarray(0, length)] });
      this.core.spend(COST.packet);
      this.core.stir();
    },
    take_packet: () => this.packets.shift(),
  };

  constructor(private readonly core: Core) {}

  receive(transmission: Transmission): void {
    const { group, band, length, queue } = this.settings;
    if (transmission.group !== group || transmission.band !== band) return;
    if (!("bytes" in transmission) || this.packets.length >= queue) return;
    const digits = toHex(Uint8Array.from(transmission.bytes.slice(0, length)));
    this.packets.push(`${Math.floor(this.core.now())} ${digits}`);
    this.core.stir();
  }
}
