// Files in memory, in a zip or on a disk, all seen alike and read only when they are needed.
import { isLitter, isZip, readZip } from "../../../common/zip";
import { OPEN_LIMITS } from "../limits";
import { OpenError } from "../problems";

/** Files by path, with `/` between folders. */
export type Files = Readonly<Record<string, string | Uint8Array>>;

/** A file that may be part of a program. `read` throws an OpenError if it cannot. */
export interface Entry {
  readonly path: string;
  readonly size: number;
  read(): Uint8Array;
}

/** Files in memory, as entries. */
export function entriesOf(files: Files): Entry[] {
  const entries = Object.entries(files).map(([path, content]) => ({
    path: path.replaceAll("\\", "/").replace(/^\.?\//, ""),
    size: content.length,
    read: () => (typeof content === "string" ? new TextEncoder().encode(content) : content),
  }));
  checkCount(entries.length);
  return entries.filter(({ path }) => !isLitter(path));
}

/** Refuses more files than the limit. */
export function checkCount(count: number): void {
  const limit = OPEN_LIMITS.files;
  if (count > limit) throw new OpenError({ reason: "tooManyFiles", limit });
}

/** Refuses files that come to more than `limit` bytes, before they are read. */
export function checkSize(entries: readonly { size: number }[], limit: number): void {
  const total = entries.reduce((sum, { size }) => sum + size, 0);
  if (total > limit) throw new OpenError({ reason: "tooManyBytes", limit });
}

/** The bytes of a file, unless it is too large. */
export function bytesOf(entry: Entry): Uint8Array {
  checkSize([entry], OPEN_LIMITS.fileBytes);
  return entry.read();
}

/** The files in a zip, under its own path, or undefined if it is not a zip. */
export async function unzipped(zip: Entry): Promise<Entry[] | undefined> {
  const bytes = bytesOf(zip);
  if (!isZip(bytes)) return undefined;
  const listed = await readZip(bytes, {
    files: OPEN_LIMITS.files,
    bytes: OPEN_LIMITS.unpackedBytes,
  });
  if (!listed.ok) {
    const { error } = listed;
    if (error.code === "damaged") throw new OpenError({ reason: "damaged", file: zip.path });
    throw new OpenError({ reason: error.code, limit: error.limit });
  }
  const entries: Entry[] = [];
  for (const { path, size, read } of listed.value) {
    // A file that is damaged or too large only matters if it turns out to be needed.
    const content = size > OPEN_LIMITS.fileBytes ? undefined : await read();
    entries.push({
      path: `${zip.path}/${path}`,
      size,
      read() {
        if (!content) throw new OpenError({ reason: "tooManyBytes", limit: OPEN_LIMITS.fileBytes });
        if (content.ok) return content.value;
        const reason = content.error.code === "damaged" ? "damaged" : "locked";
        throw new OpenError({ reason, file: path });
      },
    });
  }
  return entries;
}

/** The last part of a path. */
export function nameIn(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
