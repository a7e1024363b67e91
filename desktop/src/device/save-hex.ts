import { open, readFile, rm, stat } from "node:fs/promises";
import path from "node:path";
import { errorCode } from "../storage/error-code";

/** Where the hex went, or was meant to go. `code` is the system's reason if it did not. */
export interface Saved {
  readonly file: string;
  readonly code?: string;
}

/** Writes the hex to a new file, or into a folder. It never replaces a file: that is "EEXIST". */
export async function saveHex(hex: Uint8Array, target: string): Promise<Saved> {
  const isFolder = (await stat(target).catch(() => undefined))?.isDirectory();
  const file = isFolder ? path.join(target, "recre-memory.hex") : target;
  try {
    await create(file, hex);
    return { file };
  } catch (error) {
    const code = errorCode(error);
    return code === "EEXIST" && (await holds(file, hex)) ? { file } : { file, code };
  }
}

async function create(file: string, content: Uint8Array): Promise<void> {
  const handle = await open(file, "wx");
  try {
    await handle.writeFile(content).finally(() => handle.close());
  } catch (error) {
    // Half a hex looks like a whole one, and would block the next attempt.
    await rm(file, { force: true });
    throw error;
  }
}

async function holds(file: string, content: Uint8Array): Promise<boolean> {
  try {
    return (await stat(file)).size === content.length && (await readFile(file)).equals(content);
  } catch {
    return false;
  }
}
