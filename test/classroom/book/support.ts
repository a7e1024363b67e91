import { newBook } from "../../../classroom/book/book";
import { addDrop, readDrop } from "../../../classroom/book/drop";
import { entriesOf, readWork } from "../../../classroom/book/entries";
import { fatesOf } from "../../../classroom/book/fates";
import { rowsOf } from "../../../classroom/book/marks";
import { ok } from "../../../common/result";
import { MEMORY_ASSIGNMENT } from "../../../memory/marking/assignment";

/** A class with its bytes and outcomes, as a page holds them. */
export class Desk {
  book = newBook("6B", MEMORY_ASSIGNMENT);
  bytes = new Map();
  outcomes = new Map();
  readBytes = async (id) => this.bytes.get(id);

  /** Drops files, and gives what was proposed for each student. `answers` changes that. */
  async drop(files: Record<string, string>, answers = {}) {
    const given = Object.entries(files).map(([path, text]) => {
      const bytes = new TextEncoder().encode(text);
      return { path, size: bytes.length, read: async () => ok(bytes) };
    });
    const drop = await readDrop(given, MEMORY_ASSIGNMENT.programs);
    for (const [id, bytes] of drop.bytes) this.bytes.set(id, bytes);
    const { comings, strays } = fatesOf(drop, this.book.roll);
    const answered = comings.map((one) => ({
      ...one,
      fate: answers[one.bundle.pile.student] ?? one.fate,
    }));
    this.book = addDrop(this.book, { label: "drop", comings: answered, strays }, 1000);
    return Object.fromEntries(comings.map(({ bundle, fate }) => [bundle.pile.student, fate.kind]));
  }

  row = (student) => rowsOf(this.book, this.outcomes).find((row) => row.handIn.student === student);
  id = (student) => this.row(student).pupil.id;

  /** By student, the texts that would be marked, or the code of why none would. */
  async work() {
    const all = {};
    for (const entry of entriesOf(this.book)) {
      const read = await readWork(entry, this.readBytes);
      all[entry.handIn.student] = read.ok
        ? Object.values(read.value)
            .map((bytes) => new TextDecoder().decode(bytes))
            .sort()
            .join("+")
        : read["error"].code;
    }
    return all;
  }

  /** Stands in for the marker: every criterion passes, but for these. */
  mark(student, verdicts = {}) {
    const judgements = this.book.criteria.map(({ id }) => ({
      id,
      verdict: verdicts[id] ?? "pass",
      reason: { en: "why", fr: "pourquoi" },
    }));
    this.outcomes.set(this.row(student).key, { judgements });
  }
}

/** A class in which these files were dropped. */
export async function deskWith(files: Record<string, string>) {
  const desk = new Desk();
  await desk.drop(files);
  return desk;
}
