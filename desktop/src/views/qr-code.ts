import { renderUnicode, renderUnicodeCompact } from "uqr";
import type { Display } from "../terminal/style";
import { paint, type Line } from "../terminal/text";

const BORDER = 2;

/** A text as a QR code. With no colours to set, it is drawn for light text on a dark screen. */
export function qrCode(text: string, { colour, ascii }: Display): Line[] {
  const options = { border: BORDER, invert: colour };
  const code = ascii
    ? renderUnicode(text, { ...options, whiteChar: "##", blackChar: "  " })
    : renderUnicodeCompact(text, options);
  return code.split("\n").map((row) => paint("paper", row));
}
