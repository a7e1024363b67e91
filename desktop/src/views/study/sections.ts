import { paint, wrap, type Line } from "../../terminal/text";
import { WINDOW } from "../widgets";

/** Sentences, each wrapped and set in from the margin. */
export function indented(sentences: readonly string[]): string[] {
  return sentences.flatMap((sentence) =>
    wrap(sentence, WINDOW.width - 4).map((line, i) => `${i === 0 ? "  " : "    "}${line}`),
  );
}

/** A heading over indented sentences, or nothing if there is none. */
export function section(heading: string, sentences: readonly string[]): Line[] {
  return sentences.length > 0 ? ["", paint("strong", heading), ...indented(sentences)] : [];
}
