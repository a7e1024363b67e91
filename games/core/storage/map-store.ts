import { fail, ok, type Problem, type Result } from "../../../common/result";
import type { Stamp, Store, StoreProblem } from "./store";

/** The simplest store: it keeps its texts for as long as the program runs. */
export class MapStore implements Store {
  private readonly entries = new Map<string, { text: string; stamp: Stamp }>();
  private readonly locked = new Set<string>();
  private writes = 0;

  read(name: string): Result<string, StoreProblem> {
    const entry = this.entries.get(name);
    return entry ? ok(entry.text) : fail({ code: "missing", file: name });
  }

  write(name: string, text: string): Result<null, StoreProblem> {
    const stamp = { modified: new Date(), revision: String(++this.writes) };
    this.entries.set(name, { text, stamp });
    return ok(null);
  }

  rename(name: string, newName: string): Result<null, StoreProblem> {
    const text = this.read(name);
    this.remove(name);
    return text.ok ? this.write(newName, text.value) : text;
  }

  remove(name: string): void {
    this.entries.delete(name);
  }

  list(folder: string): string[] {
    return [...this.entries.keys()].filter((name) => name.startsWith(`${folder}/`));
  }

  stamp(name: string): Stamp | undefined {
    return this.entries.get(name)?.stamp;
  }

  locate(name: string): string {
    return name;
  }

  tryLock(name: string): (() => void) | undefined {
    if (this.locked.has(name)) return undefined;
    this.locked.add(name);
    return () => void this.locked.delete(name);
  }

  async withLock<Value, Error extends Problem>(
    _name: string,
    work: () => Result<Value, Error>,
  ): Promise<Result<Value, Error>> {
    return work();
  }
}
