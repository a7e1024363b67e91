/** Editors mark UTF-16 with a BOM. Anything else is UTF-8 or, failing that, Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** The value that a text holds, or undefined if it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Indented JSON, in which each innermost object takes a single line. */
export function readableJson(value: object): string {
  const indented = JSON.stringify(value, null, 2);
  return `${indented.replace(/\{\n[^{}[\]]*\}/g, (leaf) => leaf.replace(/\n */g, " "))}\n`;
}
