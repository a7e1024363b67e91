import { fail, ok, type Problem, type Result } from "../../../common/result";
import { MapStore } from "../../../games/core/storage/map-store";
import {
  uniqueId,
  type Stamp,
  type Store,
  type StoreProblem,
} from "../../../games/core/storage/store";

// Other sites may share the origin, as all of one owner's do on GitHub Pages.
const PREFIX = "recre/";

// An entry is a line with the time and the revision of its writing, then its text.
const STAMP = /^(\d+) (\w+)\n/;

/** Why the browser keeps nothing. */
export type StorageTrouble = "full" | "blocked";

/**
 * A store in the browser's local storage. What the browser will not take is held in memory, so
 * that everything goes on working until the tab is closed, and `onTrouble` is told.
 */
export class BrowserStore implements Store {
  private readonly held = new MapStore();
  /** For each text that is held, the browser's entry that it failed to replace. */
  private readonly replaced = new Map<string, string | undefined>();

  /** Merely naming `localStorage` throws where it is blocked, hence the function. */
  constructor(
    private readonly storage: () => Storage,
    private readonly onTrouble: (trouble: StorageTrouble) => void,
  ) {}

  read(name: string): Result<string, StoreProblem> {
    const entry = this.entry(name);
    if (this.isHeld(name) || entry === undefined) return this.held.read(name);
    return ok(entry.replace(STAMP, ""));
  }

  write(name: string, text: string): Result<null, StoreProblem> {
    try {
      this.storage().setItem(PREFIX + name, `${Date.now()} ${uniqueId()}\n${text}`);
      this.held.remove(name);
      return ok(null);
    } catch (error) {
      this.onTrouble((error as Error).name === "QuotaExceededError" ? "full" : "blocked");
      this.replaced.set(name, this.entry(name));
      return this.held.write(name, text);
    }
  }

  rename(name: string, newName: string): Result<null, StoreProblem> {
    const text = this.read(name);
    if (!text.ok) return fail(text.error);
    this.remove(name);
    return this.write(newName, text.value);
  }

  remove(name: string): void {
    this.held.remove(name);
    this.attempt((storage) => storage.removeItem(PREFIX + name));
  }

  list(folder: string): string[] {
    const keys = this.attempt((storage) => Object.keys(storage)) ?? [];
    const names = keys
      .filter((key) => key.startsWith(`${PREFIX}${folder}/`))
      .map((key) => key.slice(PREFIX.length));
    return [...new Set([...names, ...this.held.list(folder)])];
  }

  stamp(name: string): Stamp | undefined {
    const entry = this.entry(name);
    if (this.isHeld(name) || entry === undefined) return this.held.stamp(name);
    const [, time = "0", revision = ""] = STAMP.exec(entry) ?? [];
    return { modified: new Date(Number(time)), revision };
  }

  locate(name: string): string {
    return name;
  }

  /** A tab writes a game only as its player acts, and nobody acts in two tabs at one instant. */
  tryLock(name: string): (() => void) | undefined {
    return this.held.tryLock(name);
  }

  async withLock<Value, Error extends Problem>(
    name: string,
    work: () => Result<Value, Error>,
  ): Promise<Result<Value, Error>> {
    // A browser has no locks over plain HTTP, and refuses them where storage is blocked.
    const locks = globalThis.navigator?.locks as LockManager | undefined;
    return locks ? locks.request(PREFIX + name, work).catch(work) : work();
  }

  /** A held text gives way to one that another tab has stored since, so as never to overwrite it. */
  private isHeld(name: string): boolean {
    return this.held.stamp(name) !== undefined && this.replaced.get(name) === this.entry(name);
  }

  private entry(name: string): string | undefined {
    return this.attempt((storage) => storage.getItem(PREFIX + name)) ?? undefined;
  }

  private attempt<Value>(use: (storage: Storage) => Value): Value | undefined {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }
}
