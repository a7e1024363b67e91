/** Whether a text holds a message, whatever its letter case, spaces and punctuation. */
export function mentions(text: string, message: string): boolean {
  return lettersOf(text).includes(lettersOf(message));
}

function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^a-z0-9]/g, "");
}
