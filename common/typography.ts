/** A text in which no line can break between a word and the French punctuation beside it. */
export function unbroken(text: string): string {
  return text.replace(/ ([:;!?»%])/g, "\u00a0$1").replaceAll("« ", "«\u00a0");
}

/** A text without the hidden marks that turn its direction, and with it that of what follows. */
export function withoutDirection(text: string): string {
  return text.replace(/\p{Bidi_Control}/gu, "");
}
