// Each style has its SGR codes with colour, then without. Only the eight basic colours are used,
// and text that must be read keeps the terminal's own colour, so that any background works.
const STYLES = {
  plain: ["", ""],
  strong: ["1", "1"],
  faint: ["2", ""],
  selected: ["7", "7"],
  red: ["31", ""],
  green: ["32", ""],
  yellow: ["33", ""],
  magenta: ["35", ""],
  cyan: ["36", ""],
  danger: ["1;31", "1"],
  onRed: ["1;37;41", "7"],
  onBlue: ["1;37;44", "7"],
  onMagenta: ["1;37;45", "7"],
  onGreen: ["30;42", "7"],
  onYellow: ["30;43", "7"],
  onCyan: ["30;46", "7"],
  // For a QR code, which must be dark on light whatever the terminal's own colours.
  paper: ["30;47;107", "7"],
} as const;

/** How a piece of text looks. */
export type Style = keyof typeof STYLES;

/** What the terminal can show. */
export interface Display {
  readonly colour: boolean;
  readonly ascii: boolean;
}

/** The escape sequence that turns a style on, whatever was on before. */
export function styleCode(style: Style, colour: boolean): string {
  const codes = STYLES[style][colour ? 0 : 1];
  return codes === "" ? "\x1b[m" : `\x1b[0;${codes}m`;
}
