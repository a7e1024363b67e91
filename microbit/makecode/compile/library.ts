// What the converters to and from Blocks and Python must know of a project's libraries. It takes
// longer to gather than a program takes to convert, so the last is kept.
import { makeCode, withProgram, type CompileOptions } from "./makecode";

/** The libraries' functions, and their blocks. */
export class Library {
  private readonly json: string;
  private knownBlocks: object | undefined;

  constructor(
    readonly key: string,
    options: CompileOptions,
  ) {
    const { pxtc } = makeCode();
    this.json = withProgram(options, (program) =>
      JSON.stringify(pxtc.getApiInfo(program, options.jres)),
    );
  }

  /** A copy, as the Python converter writes in it. */
  api(): object {
    return JSON.parse(this.json);
  }

  blocks(): object {
    return (this.knownBlocks ??= makeCode().pxtc.getBlocksInfo(this.api()));
  }
}

let last: Library | undefined;

/** The library of the files in `options`. The same `key` must mean the same files. */
export function libraryOf(key: string, options: CompileOptions): Library {
  if (last?.key !== key) last = new Library(key, options);
  return last;
}
