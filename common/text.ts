import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { fail, ok, type Result } from "./result";

/** A file's text: UTF-8, or UTF-16 with its mark. A byte that is neither becomes U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** Why bytes give no exact text. A picture or a document is `isBinary`: no saving again would help. */
export interface NotUtf8 {
  readonly code: "notUtf8";
  readonly file: string;
  readonly isBinary?: boolean;
}

/** The same text, or a refusal if it would lose a letter. For files in which every letter counts. */
export function decodeExactly(bytes: Uint8Array, file: string): Result<string, NotUtf8> {
  try {
    // As a stream, a file that is cut in the middle of a letter is only a file that is cut short.
    return ok(
      new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes, {
        stream: true,
      }),
    );
  } catch {
    return fail({ code: "notUtf8", file, isBinary: bytes.includes(0) });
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
