const MAX_LENGTH = 80;

/** A text that any system takes as a file's name, and in which no platform's stamp can be read. */
export function plainName(text: string): string {
  const words = text.normalize().match(/[\p{L}\p{M}\d'’-]+/gu) ?? [];
  return [...words.join(" ")].slice(0, MAX_LENGTH).join("").trim();
}
