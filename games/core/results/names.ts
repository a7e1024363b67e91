const MAX_FILE_WORD = 40;

/** A user's text as part of a file's name: its letters and digits, with dashes between words. */
export function fileWord(text: string): string {
  const words = text.normalize("NFC").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return [...words.join("-")].slice(0, MAX_FILE_WORD).join("");
}
