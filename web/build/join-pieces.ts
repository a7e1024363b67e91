// esbuild cuts code at each `import()`, into many small pieces and as ES modules only. Rollup joins
// the pieces that always load together, and writes the formats that esbuild cannot.

import { isBuiltin } from "node:module";
import path from "node:path";
import { rollup, type OutputChunk, type OutputOptions } from "rollup";

/** Joins esbuild's pieces, given by file name, into as few scripts as these entries allow. */
export async function joinPieces(
  pieces: ReadonlyMap<string, string>,
  entries: string[],
  options: OutputOptions,
): Promise<OutputChunk[]> {
  const bundle = await rollup({
    input: entries,
    external: isBuiltin,
    treeshake: false,
    preserveEntrySignatures: false,
    // esbuild keeps an import of Node's when it drops the code that used it.
    onwarn: (warning, warn) => warning.code === "UNUSED_EXTERNAL_IMPORT" || warn(warning),
    plugins: [
      { name: "pieces", resolveId: (id) => path.basename(id), load: (id) => pieces.get(id) },
    ],
  });
  const { output } = await bundle.generate(options);
  return output.filter((file) => file.type === "chunk");
}
