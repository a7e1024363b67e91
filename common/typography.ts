/** A text in which no line can break between a word and the French punctuation beside it. */
export function unbroken(text: string): string {
  return text.replace(/ ([:;!?»%])/g, "\u00a0$1").replaceAll("« ", "«\u00a0");
}
