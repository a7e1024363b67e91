// Version 1 of `recre-marking` held a single class of memory games: a record for the class, one
// for each hand-in, and each hand-in's files by the names under which they were marked.

import * as v from "valibot";
import { baseName, type InputFile } from "../../common/input-files";
import { ok } from "../../common/result";
import type { Assignment } from "../assignment";
import { folderOf, sharedFolder } from "../hand-ins/file-tree";
import { ownName, stampOn } from "../hand-ins/names";
import { unmarked } from "../marking/mark-all";
import type { Outcome } from "../marking/marked";
import { newBook, type Book, type Bundle } from "./book";
import type { WholeClass } from "./class-file";
import { addDrop, isWorthKeeping, readDrop } from "./drop";
import { entriesOf } from "./entries";
import { overOf } from "./marks";
import { withComment, withRulings } from "./remarks";
import { withPupil } from "./roll";
import { rubricIn } from "./settings";
import { CRITERIA, LABEL, listOf, NAMED_TEXT, OUTCOME_FIELDS, SENTENCE } from "./shapes";

const header = { format: v.literal("recre-marking"), version: v.literal(1) };

const CLASS = v.object({
  ...header,
  outOf: v.number(),
  criteria: CRITERIA,
  rubric: v.optional(NAMED_TEXT),
  template: v.optional(NAMED_TEXT),
  strays: listOf(LABEL),
});

const HAND_IN = v.object({
  ...header,
  ...OUTCOME_FIELDS,
  id: v.string(),
  name: LABEL,
  student: LABEL,
  files: listOf(LABEL),
  setAside: listOf(LABEL),
  unread: v.optional(SENTENCE),
  rulings: v.optional(v.record(v.string(), v.picklist(["pass", "fail"])), {}),
  comment: v.optional(v.string(), ""),
});

const CONTENTS = v.record(LABEL, v.custom<Uint8Array>(ArrayBuffer.isView));

type HandInRecord = v.InferOutput<typeof HAND_IN>;

/** Whether a key in the browser's store is one of version 1's. */
export function isKeyOfVersion1(key: string): boolean {
  return /^(class|(hand-in|files)\/[^/]+)$/.test(key);
}

/** The class in the records of version 1, by key. Undefined if one of them is damaged or of another version. */
export async function fromVersion1(
  records: ReadonlyMap<string, unknown>,
  name: string,
  memory: Assignment,
): Promise<WholeClass | undefined> {
  const stored = [...records].flatMap(([key, record]) =>
    key.startsWith("hand-in/") ? [record] : [],
  );
  const handIns = v.safeParse(v.array(HAND_IN), stored);
  const settings = v.safeParse(v.optional(CLASS), records.get("class"));
  if (!handIns.success || !settings.success) return undefined;

  let book = newBook(name, memory);
  if (settings.output) {
    const { outOf, criteria, rubric, template } = settings.output;
    const read = rubricIn(rubric, memory);
    book = {
      ...book,
      outOf,
      criteria,
      rubric,
      template,
      isScaleTyped: !read.ok || read.value.outOf !== outOf,
    };
  }
  const bytes = new Map<string, Uint8Array>();
  const outcomes = new Map<string, Outcome>();
  for (const record of handIns.output) {
    const contents = v.safeParse(CONTENTS, records.get(`files/${record.id}`) ?? {});
    if (!contents.success) return undefined;
    const { bundle, unkept } = await bundleOf(record, contents.output, memory, bytes);
    book = addDrop(
      book,
      { label: "", comings: [{ bundle, fate: { kind: "new" } }], strays: named([]) },
      0,
    );
    const id = String(book.serial);
    book = withComment(
      withPupil(book, id, () => ({ unkept })),
      id,
      record.comment,
    );
    book = withOutcome(book, record, outcomes);
  }
  // Version 1 went on listing the strays of hand-ins that had all been removed.
  const strays = named(handIns.output.length > 0 ? (settings.output?.strays ?? []) : []);
  return {
    book: { ...addDrop(book, { label: "", comings: [], strays }, 0), steps: [] },
    outcomes,
    bytes,
  };
}

/** Adds the outcome of the latest pupil to `outcomes`, and their rulings to the class. */
function withOutcome(book: Book, record: HandInRecord, outcomes: Map<string, Outcome>): Book {
  const { judgements, code, trouble, unread } = record;
  const id = String(book.serial);
  const weights = Object.fromEntries(book.criteria.map((one) => [one.id, one.weight]));
  const outcome = unread ? unmarked(unread, { weights }) : { judgements, code, trouble };
  const entry = entriesOf(book).find(({ pupil }) => pupil.id === id);
  // With no judgement it was waiting to be marked, and still is.
  if (entry && outcome.judgements.length > 0) outcomes.set(entry.key, outcome);
  const rulings = Object.entries(record.rulings).map(([criterion, ruling]) => {
    return { id: criterion, ruling, over: overOf(outcome, criterion) };
  });
  return withRulings(book, id, rulings);
}

/** A hand-in's files under their own paths again. Their bytes are added to `bytes`. */
async function bundleOf(
  record: HandInRecord,
  contents: Readonly<Record<string, Uint8Array>>,
  { programs }: Assignment,
  bytes: Map<string, Uint8Array>,
): Promise<{ bundle: Bundle; unkept: string[] }> {
  const left = new Set(record.files.toSorted((a, b) => a.length - b.length));
  const given = Object.entries(contents).map(([name, content]): InputFile => {
    const isIt = (path: string): boolean =>
      [path, folderOf(path) + ownName(baseName(path))].some((one) =>
        `/${one}`.endsWith(`/${name}`),
      );
    const path = [...left].find(isIt) ?? sharedFolder(record.files) + name;
    left.delete(path);
    return { path, size: content.length, read: () => Promise.resolve(ok(content)) };
  });
  const drop = await readDrop(given, programs);
  for (const [id, content] of drop.bytes) bytes.set(id, content);

  // Marking again must not stumble on a file that was only listed.
  const missed = [...left].filter((path) => given.length > 0 && isWorthKeeping(path, drop.sorting));
  const files = [...drop.files, ...named([...left].filter((path) => !missed.includes(path))).files];
  const { name, student } = record;
  const stamp = stampOn(name);
  const moodle = stamp?.platform === "moodle" ? { name: stamp.student, id: stamp.id } : undefined;
  const pile = {
    name,
    student,
    moodle,
    namedBy: "folder",
    paths: files.map(({ path }) => path),
  } as const;
  return {
    bundle: { pile, files, notes: drop.sorting.notes },
    unkept: [...record.setAside, ...missed],
  };
}

/** Files of which only the paths are known. */
function named(paths: readonly string[]): Bundle {
  const pile = { name: "", student: "", namedBy: "folder", paths } as const;
  return { pile, files: paths.map((path) => ({ path, size: 0 })), notes: {} };
}
