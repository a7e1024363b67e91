// Turns what was dropped on a page, or chosen in a dialog, into the files that the core reads.

import { brokenFile, emptyFolder, INPUT_LIMITS, type InputFile } from "../../../common/input-files";
import { fail, ok } from "../../../common/result";
import { isLitter } from "../../../common/zip";

/** A file or a folder, however the browser gives it. */
interface Node {
  readonly name: string;
  open(): Promise<File | Node[]>;
}

// Only Chromium has these two, so TypeScript does not know them.
type Handle =
  FileSystemFileHandle | { kind: "directory"; name: string; values(): AsyncIterable<Handle> };
type ItemWithHandle = DataTransferItem & { getAsFileSystemHandle?(): Promise<Handle> };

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
  const nodes = [...dropped.items].flatMap((item) => nodeOfItem(item) ?? []);
  const files: InputFile[] = [];
  for (const node of nodes) await gather(node, node.name, files);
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

async function gather(node: Node, path: string, files: InputFile[]): Promise<void> {
  if (!isWanted(path) || files.length > INPUT_LIMITS.files) return;
  try {
    const opened = await node.open();
    if (!Array.isArray(opened)) return void files.push(inputFile(path, opened));
    if (opened.every(({ name }) => !isWanted(name))) files.push(emptyFolder(path.normalize()));
    for (const child of opened) await gather(child, `${path}/${child.name}`, files);
  } catch {
    files.push(brokenFile(path, { code: "unreadable" }));
  }
}

/** On a page from a disk, Chromium cannot open an entry. Its files and its handles do open. */
function nodeOfItem(item: ItemWithHandle): Node | undefined {
  const entry = item.webkitGetAsEntry();
  if (!entry?.isDirectory) {
    const file = item.getAsFile();
    return file ? { name: file.name, open: () => Promise.resolve(file) } : undefined;
  }
  const handle = location.protocol === "file:" ? item.getAsFileSystemHandle?.() : undefined;
  if (!handle) return nodeOfEntry(entry);
  return { name: entry.name, open: async () => nodeOfHandle(await handle).open() };
}

function nodeOfEntry(entry: FileSystemEntry): Node {
  const open: Node["open"] = async () =>
    entry.isFile
      ? new Promise<File>((...done) => (entry as FileSystemFileEntry).file(...done))
      : (await childrenOf(entry as FileSystemDirectoryEntry)).map(nodeOfEntry);
  return { name: entry.name, open };
}

function nodeOfHandle(handle: Handle): Node {
  const open: Node["open"] = async () => {
    if (handle.kind === "file") return handle.getFile();
    const children: Node[] = [];
    for await (const child of handle.values()) children.push(nodeOfHandle(child));
    return children;
  };
  return { name: handle.name, open };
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
