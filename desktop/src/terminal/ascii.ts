// For each ASCII stand-in, the characters that it replaces.
const STAND_INS = {
  "-": "─–—",
  "=": "═╤╧",
  "|": "│║├┤▐▌╟╢╦╩",
  "+": "┌┐└┘╔╗╚╝╓╖╙╜╥╨┬┴",
  "#": "█▓▒■",
  ".": "·░☆",
  "*": "★",
  _: "▄",
  "'": "▀’",
  '"': "«»",
  "<": "←◄",
  ">": "→►",
  "^": "↑",
  v: "↓▼",
  A: "▲Δ",
  x: "×",
  o: "○",
  O: "●",
  " ": "\u00a0\u202f",
  oe: "œ",
  "...": "…",
  "+/-": "±",
};

const REPLACEMENTS = new Map(
  Object.entries(STAND_INS).flatMap(([plain, fancy]) => [...fancy].map((char) => [char, plain])),
);

/** The text in ASCII alone: accents are dropped, and drawings keep their shape. */
export function toAscii(text: string): string {
  return text.replace(/\u00ab (.*?) \u00bb/g, "«$1»").replace(/[^ -~]/gu, (char) => {
    const bare = char.normalize("NFD").replace(/\p{M}/gu, "");
    return REPLACEMENTS.get(char) ?? (/^[ -~]*$/.test(bare) ? bare : "?");
  });
}
