// Turns what was dropped on a page, or chosen in a dialog, into the files that the core reads.

import { brokenFile, emptyFolder, INPUT_LIMITS, type InputFile } from "../../../common/input-files";
import { fail, ok } from "../../../common/result";
import { isLitter } from "../../../common/zip";

/** The files chosen with an `<input type="file">`, be it for files or for a folder. */
export function chosenFiles(files: Iterable<File>): InputFile[] {
  return [...files]
    .map((file) => inputFile(file.webkitRelativePath || file.name, file))
    .filter(({ path }) => isWanted(path));
}

/**
 * The files that were dropped, and those in the folders that were. It stops once there are more
 * than the limit. Call it during the event: a browser empties `dropped` afterwards.
 */
export async function droppedFiles(dropped: DataTransfer): Promise<InputFile[]> {
  const entries = [...dropped.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.length === 0) return chosenFiles(dropped.files);
  const files: InputFile[] = [];
  for (const entry of entries) await gather(entry, entry.name, files);
  return files;
}

function isWanted(path: string): boolean {
  return !isLitter(path) && !path.split("/").includes("node_modules");
}

function inputFile(path: string, file: File): InputFile {
  const read: InputFile["read"] = () =>
    file.arrayBuffer().then(
      (buffer) => ok(new Uint8Array(buffer)),
      () => fail({ code: "unreadable" }),
    );
  return { path: path.normalize(), size: file.size, read };
}

async function gather(entry: FileSystemEntry, path: string, files: InputFile[]): Promise<void> {
  if (!isWanted(path) || files.length > INPUT_LIMITS.files) return;
  try {
    if (entry.isFile) {
      const file = await new Promise<File>((...done) =>
        (entry as FileSystemFileEntry).file(...done),
      );
      files.push(inputFile(path, file));
    } else {
      const children = await childrenOf(entry as FileSystemDirectoryEntry);
      if (children.every(({ name }) => !isWanted(name))) files.push(emptyFolder(path.normalize()));
      for (const child of children) await gather(child, `${path}/${child.name}`, files);
    }
  } catch {
    files.push(brokenFile(path, { code: "unreadable" }));
  }
}

/** A browser gives a folder's entries in batches, and an empty batch at the end. */
async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...done) => reader.readEntries(...done));
    if (batch.length === 0) return children;
    children.push(...batch);
  }
}
