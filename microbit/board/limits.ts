/** Past these, a running program crashes. All are above what a real board can do. */
export const RUN_LIMITS = {
  /** All that the program holds on to. A V2 has 128 KB. */
  memoryBytes: 1024 * 1024,
  /** The characters of a text, the items of a list or the bytes of a buffer. */
  length: 128 * 1024,
  /** Calls within calls. It is the limit of MakeCode's simulator. */
  depth: 100,
  /** Handlers, `forever` loops and background tasks that are under way together. */
  fibers: 200,
} as const;

/** A recording keeps at least this many of the latest items in each of its lists. */
export const HISTORY_LENGTH = 100_000;

/** The most boards that are played together. */
export const MAX_BOARDS = 8;
