import type { Outcome } from "./makecode";

// A grey block holds raw TypeScript: a statement's first line, or a whole expression.
const BLOCK =
  /<block id="([^"]*)"|type="typescript_(?:statement|expression)">[^]*?(?:line0="|"EXPRESSION">)([^"<]*)/g;

/** The line, from 1, of the first code at or after a position. Blanks and comments do not count. */
export function lineAt(text: string, position: number): number {
  const lead = /^(\s|\/\/.*|\/\*[^]*?\*\/)*/.exec(text.slice(position))?.[0] ?? "";
  return lineOf(text, position + lead.length);
}

/** The line, from 1, that a position is on. The blank lines that end a file count as its last. */
export function lineOf(text: string, position: number): number {
  return text.trimEnd().slice(0, position).split("\n").length;
}

/** Where in the Python a position of the TypeScript that it was converted to comes from. */
export function pythonPosition(position: number, map: Outcome["sourceMap"] = []): number {
  const around = map.filter(({ ts }) => ts.startPos <= position && position < ts.endPos);
  around.sort((a, b) => b.ts.startPos - a.ts.startPos);
  return (around[0] ?? map.find(({ ts }) => ts.startPos >= position))?.py.startPos ?? 0;
}

/** Where in the TypeScript each grey block starts. MakeCode itself reports success. */
export function greyPositions(
  source: string,
  xml: string,
  places: Outcome["blockSourceMap"],
): number[] {
  const starts = new Map(places?.map(({ id, startPos }) => [id, startPos]));
  const positions: number[] = [];
  // Only statements have a place, so the code is looked for from the latest of them.
  let from = 0;
  for (const [, id, code] of xml.matchAll(BLOCK)) {
    if (id !== undefined) from = starts.get(fromXml(id)) ?? 0;
    else positions.push(Math.max(source.indexOf(fromXml(code), from), from));
  }
  return positions;
}

function fromXml(text = ""): string {
  return text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(Number(code)));
}
