import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** A file's text: UTF-8, or UTF-16 with its mark. A byte that is neither becomes U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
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
