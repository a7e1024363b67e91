// Long enough for a visitor who is asked where to put the file.
const LIFETIME_MS = 5 * 60_000;

/** Hands the visitor a file. */
export function download(name: string, content: string | Blob, type = "application/json"): void {
  const href = URL.createObjectURL(
    content instanceof Blob ? content : new Blob([content], { type }),
  );
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LIFETIME_MS);
}
