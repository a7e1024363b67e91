import { toHex } from "@exodus/bytes/hex.js";
import { MICROPYTHON_LIMITS } from "../limits";
import type { Calls, Core } from "./core";

// What an empty file takes on a board, and the work of moving a byte.
const BLOCK_BYTES = 128;
const BYTE_MS = 0.001;

/** The board's files, which last through a reset. They pass as hexadecimal digits. */
export function fileCalls(core: Core, flashed: Readonly<Record<string, string>>): Calls {
  const asFlashed = (): [string, string][] =>
    Object.entries(flashed).map(([name, text]) => [name, toHex(new TextEncoder().encode(text))]);
  // Most programs never ask.
  const files = (): Map<string, string> =>
    (core.around.flash.files ??= new Map(asFlashed())) as Map<string, string>;
  const used = (): number =>
    [...files()].reduce(
      (sum, [name, digits]) => sum + BLOCK_BYTES + name.length + digits.length / 2,
      0,
    );
  return {
    file_names: () => [...files().keys()].join("\n"),
    file_size: (name: string) => {
      const digits = files().get(name);
      return digits === undefined ? undefined : digits.length / 2;
    },
    read_file: (name: string) => {
      const digits = files().get(name);
      core.spend(((digits?.length ?? 0) / 2) * BYTE_MS);
      return digits;
    },
    remove_file: (name: string) => files().delete(name),
    append_to_file: (name: string, digits: string) => {
      core.stir();
      core.spend(files().size * BYTE_MS);
      if (!(used() + digits.length / 2 <= MICROPYTHON_LIMITS.fileBytes)) return false;
      files().set(String(name), (files().get(name) ?? "") + digits);
      return true;
    },
  };
}
