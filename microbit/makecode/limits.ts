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
