const KB = 1024;

/** Past these, a MicroPython program is stopped. All are above what a real board can do. */
export const MICROPYTHON_LIMITS = {
  /** The whole interpreter, which takes 0.7 MB by itself. A V2 gives a program 64 KB. */
  memoryBytes: 4096 * KB,
  /** A program's files, and those that it writes. Past this, writing raises OSError. */
  fileBytes: 256 * KB,
} as const;
