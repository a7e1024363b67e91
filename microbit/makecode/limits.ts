const MB = 1024 * 1024;

/** Past these, opening is refused with `tooLarge`. A hex from MakeCode is under 2 MB. */
export const OPEN_LIMITS = {
  /** One hex, `.mkcd` or zip. */
  fileBytes: 50 * MB,
  /** The files of a zip once unpacked, or all that is read from a folder. */
  unpackedBytes: 200 * MB,
  files: 5000,
  /** A project's text files, its Blocks and its extensions included. */
  projectBytes: 8 * MB,
  /** The code that is compiled, besides MakeCode's own libraries. */
  codeBytes: 1 * MB,
} as const;

/** Past these, a running program crashes. All are above what a real board can do. */
export const RUN_LIMITS = {
  /** All that the program holds on to. A V2 has 128 KB. */
  memoryBytes: 1 * MB,
  /** The characters of a text, the items of a list or the bytes of a buffer. */
  length: 128 * 1024,
  /** Calls within calls. It is the simulator's own limit. */
  depth: 100,
  /** Handlers, `forever` loops and background tasks that are under way together. */
  fibers: 200,
} as const;

/** A board keeps at least this many of its latest frames, tones, texts and serial characters. */
export const HISTORY_LENGTH = 100_000;
