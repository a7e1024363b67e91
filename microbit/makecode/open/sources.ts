/** A project as it was found, before anything is compiled. */
export interface Sources {
  /** Its text files by their paths in the project. Extensions are under `pxt_modules/`. */
  files: Record<string, string>;
  /** What its author called a file that is known here as main.ts or main.py. */
  ownNames?: Record<string, string>;
  /** From a hex or a `.mkcd`, for a pxt.json too old to say: MakeCode's version and its editor. */
  version?: string;
  editor?: string;
}

/** A text without its byte-order mark, and with the line ends that MakeCode writes. */
export function plainText(text: string): string {
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}
