// Saves a class as a file, and opens one.

import {
  CLASS_ENDING,
  CLASS_LIMITS,
  readClass,
  writeClass,
} from "../../../../../classroom/book/class-file";
import { classProblem } from "../../../../../classroom/book/words";
import { freeName } from "../../../../../classroom/hand-ins/names";
import { inputProblem } from "../../../../../common/input-file-words";
import { readAtMost, type InputFile } from "../../../../../common/input-files";
import { uniqueId } from "../../../../../games/core/storage/store";
import { plainName } from "../../../exercises/file-names";
import { go } from "../../../shell/router";
import { download } from "../../../ui/download";
import { notify } from "../../../ui/notices";
import { addressOf } from "../address";
import { askToKeep, bytesOf, classes, opened, outcomes, putClass, type OpenClass } from "./books";

/** Hands the teacher the whole class as one file. */
export async function saveClassFile({ id, book }: OpenClass): Promise<void> {
  const name = (plainName(book.name) || "class") + CLASS_ENDING;
  const file = await writeClass(book, outcomes.value.get(id) ?? new Map(), bytesOf(id));
  if (!file.ok) return notify((lang) => classProblem(file.error, name, lang));
  download(name, new Blob([file.value.slice()], { type: "application/octet-stream" }));
}

/** Adds the class in a file, and shows it. It never replaces one that is here. */
export async function openClassFile(file: InputFile): Promise<void> {
  const bytes = await readAtMost(file, CLASS_LIMITS.megabytes);
  if (!bytes.ok) return notify((lang) => inputProblem(bytes.error, file.path, lang));
  const read = await readClass(bytes.value);
  if (!read.ok) return notify((lang) => classProblem(read.error, file.path, lang));
  const id = uniqueId();
  const { book, ...extras } = read.value;
  if (!opened(id, book)) return notify((lang) => classProblem({ code: "newer" }, file.path, lang));
  const name = freeName(
    book.name,
    new Set([...classes.value.values()].map((one) => one.book.name)),
  );
  const named = { ...book, name };
  putClass(id, () => named, extras);
  askToKeep();
  go(addressOf(id));
}
