// From TypeScript to Blocks and Python, by MakeCode itself.
import { refuseGreyBlocks } from "./grey-blocks";
import { compileOptions, makeCode, outputOf } from "./makecode";
import type { Sources } from "./project";

/** A program in all three languages. A compile error or a grey block throws a BuildError. */
export async function convertSources(source: string): Promise<Sources> {
  await checkCompiles(source);
  return {
    "main.ts": source,
    "main.blocks": await toBlocks(source),
    "main.py": await toPython(source),
  };
}

// The converters do not check types; only a compilation does.
async function checkCompiles(source: string): Promise<void> {
  const options = await compileOptions(source);
  outputOf(makeCode().pxtc.compile(options), "binary.js", options);
}

async function toBlocks(source: string): Promise<string> {
  const options = { ...(await compileOptions(source)), ast: true };
  const { service } = makeCode().pxtc;
  const result = service.performOperation("decompile", { options, fileName: "main.ts" });
  const xml = outputOf(result, "main.blocks", options);
  refuseGreyBlocks(source, xml, result.blockSourceMap ?? []);
  return withStableIds(xml) + "\n";
}

/** The Python that MakeCode's editor makes of a program. */
export async function toPython(source: string): Promise<string> {
  const options = { ...(await compileOptions(source)), ast: true };
  const { service } = makeCode().pxtc;
  const result = service.performOperation("pydecompile", { options, fileName: "main.ts" });
  return outputOf(result, "main.py", options).trimEnd() + "\n";
}

// MakeCode draws its ids at random. Numbering them makes the same program give the same file.
function withStableIds(xml: string): string {
  const ids = [...new Set(Array.from(xml.matchAll(/ id="([^"]*)"/g), (match) => match[1]))];
  // The slot of a function's argument is named after the id of its parameter.
  return xml.replace(/ (id|name)="([^"]*)"/g, (attribute, key: string, value: string) =>
    ids.includes(value) ? ` ${key}="id${ids.indexOf(value) + 1}"` : attribute,
  );
}
