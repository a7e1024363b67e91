import { strToU8, zipSync } from "fflate";
import type { InputFile } from "../../common/input-files";
import { ok } from "../../common/result";

type Contents = Record<string, string | Uint8Array>;

const bytesOf = (content) => (typeof content === "string" ? strToU8(content) : content);

/** A zip of these files. */
export function zipOf(files: Contents): Uint8Array {
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([path, it]) => [path, bytesOf(it)])),
  );
}

/** These files, as if a teacher had given them. */
export function filesOf(files: Contents): InputFile[] {
  return Object.entries(files).map(([path, content]) => {
    return { path, size: content.length, read: async () => ok(bytesOf(content)) };
  });
}

/** How a PNG starts. */
export const PICTURE = Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1");
