import { readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import envPaths from "env-paths";
import { fail, ok, type Problem, type Result } from "../../../common/result";
import {
  MAX_STORED_MEGABYTES,
  type Stamp,
  type Store,
  type StoreProblem,
} from "../../../games/core/storage/store";
import { decodeExactly } from "../../../common/text";
import { makeFolder, problemOf, readWhole, remove, renameWithRetries, writeWhole } from "./files";
import { tryLock } from "./try-lock";

/** The saved games and the scores: in `RECRE_HOME`, or else in the system's usual place. */
export function homeStore(): Store {
  return new FileStore(process.env.RECRE_HOME || envPaths("recre", { suffix: "" }).data);
}

/** The files that a user names. */
export function userFiles(): Store {
  return new FileStore();
}

/**
 * A store of files. In a folder of its own, it makes the folders that it needs. Without one, each
 * name is a path as a user gave it, and a folder that is not there is a mistake.
 */
export class FileStore implements Store {
  constructor(private readonly folder?: string) {}

  read(name: string): Result<string, StoreProblem> {
    const bytes = readWhole(this.locate(name), MAX_STORED_MEGABYTES);
    return bytes.ok ? decodeExactly(bytes.value, this.locate(name)) : bytes;
  }

  write(name: string, text: string): Result<null, StoreProblem> {
    const ready = this.makeFolderFor(name);
    return ready.ok ? writeWhole(this.locate(name), text, MAX_STORED_MEGABYTES) : ready;
  }

  rename(name: string, newName: string): Result<null, StoreProblem> {
    try {
      renameWithRetries(this.locate(name), this.locate(newName));
      return ok(null);
    } catch (error) {
      return fail(problemOf(error, this.locate(name), "missing"));
    }
  }

  remove(name: string): void {
    remove(this.locate(name));
  }

  list(folder: string): string[] {
    try {
      return readdirSync(this.locate(folder)).map((file) => `${folder}/${file}`);
    } catch {
      return [];
    }
  }

  stamp(name: string): Stamp | undefined {
    try {
      // Every write makes a new file, so its inode changes even where the clock is coarse.
      const { mtime, mtimeMs, size, ino } = statSync(this.locate(name));
      return { modified: mtime, revision: [mtimeMs, size, ino].join(" ") };
    } catch {
      return undefined;
    }
  }

  locate(name: string): string {
    if (this.folder !== undefined) return path.resolve(this.folder, name);
    // No shell expands a "~" that is typed in a game.
    return name.replace(/^~(?=[/\\])/, () => homedir());
  }

  tryLock(name: string): (() => void) | undefined {
    this.makeFolderFor(name);
    return tryLock(`${this.locate(name)}.lock`);
  }

  async withLock<Value, Error extends Problem>(
    name: string,
    work: () => Result<Value, Error>,
  ): Promise<Result<Value, Error | StoreProblem>> {
    const ready = this.makeFolderFor(name);
    if (!ready.ok) return ready;
    // Loaded here, because it is slow to load and only the end of a game needs it.
    const { lock } = await import("./lock");
    let release;
    try {
      release = await lock(this.locate(name));
    } catch (error) {
      return fail(problemOf(error, this.locate(name), "noFolder"));
    }
    try {
      return work();
    } finally {
      await release().catch(() => undefined);
    }
  }

  private makeFolderFor(name: string): Result<null, StoreProblem> {
    return this.folder === undefined ? ok(null) : makeFolder(path.dirname(this.locate(name)));
  }
}
