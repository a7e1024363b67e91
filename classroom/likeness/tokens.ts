// Boils a program down to what is left when it is retyped: no comments, layout, brackets or
// types, and none of the traces that a conversion to Python and back leaves. It needs no compiler,
// so it also reads a program that does not compile.

/** One word or sign of a program. */
export interface Token {
  readonly text: string;
  /** Whether the author chose it, as the name of a variable or a function. */
  readonly isName: boolean;
  /** Its line, from 0. */
  readonly line: number;
}

/** The most characters of a program that are compared: a hundred times a memory game. */
export const MAX_CODE_LENGTH = 300_000;

// A text that is left open ends with its line: searching again from each quote would take minutes.
const TEXT = /`[^`]*`?|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?/;
const COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$(?![^]))|#.*/;
const WORD = /[\p{L}\p{N}_$]+/u;
const LIBRARY =
  /(?:basic|input|led|images|music|game|control|Math|Button|IconNames|ArrowNames)\.\w+|\.[a-z]\w*/;
const SIGN = /[-+*/%<>=!]=|&&|\|\||[-+*/%<>=!?]/;
const TOKEN = new RegExp([TEXT, LIBRARY, WORD, SIGN].map(({ source }) => source).join("|"), "gu");
const TEXT_OR_COMMENT = new RegExp(`(${TEXT.source})|${COMMENT.source}`, "g");

const KEYWORDS = new Set(
  "if else for of while do switch case break continue return function true false randint".split(
    " ",
  ),
);

/** Each pattern, and the one way in which all that it matches is then written. */
const REWRITES: readonly (readonly [RegExp, string])[] = [
  // Types.
  [/: *(number|string|boolean|any|void|Image|IconNames)\b(\[\])*/g, ""],
  // Variables with a plain first value, which the editor adds and sorts by itself.
  [/^(let|const|var) +[^\s=]+ *(= *(0|""|''|false|null|\[\]))? *;?$/gm, ""],
  [/\b(let|const|var) /g, ""],
  // Python has to name a handler, turn a number into text, and call its own helpers.
  [/([(,] *)function +\w+/g, "$1function"],
  [/(""|'') *\+/g, ""],
  [/_py\.py_(?:array|string)_(\w+)\((\w+)/g, "$2.$1("],
  // Two ways to write the same thing.
  [/\) *=>/g, ") function"],
  [/([=!])==/g, "$1="],
  [/([+-])\1/g, "$1= 1"],
  [/\+= *-/g, "-= "],
  [/(?<![\p{L}\d_.])([\p{L}\d_]+) *= *\1 *([+-])/gu, "$1 $2="],
];

/** The tokens of a program in TypeScript. */
export function tokensOf(program: string): Token[] {
  const bare = program
    .slice(0, MAX_CODE_LENGTH)
    .replace(TEXT_OR_COMMENT, (all, text?: string) => text ?? all.replace(/.+/g, ""))
    .replace(/[^\S\n]+/g, " ")
    .replace(/ $/gm, "");
  const code = REWRITES.reduce((text, [pattern, form]) => text.replace(pattern, form), bare);
  const tokens: Token[] = [];
  let line = 0;
  let counted = 0;
  for (const { 0: written, index } of code.matchAll(TOKEN)) {
    for (; counted < index; counted++) if (code[counted] === "\n") line++;
    const isName = /^[\p{L}_$][^.]*$/u.test(written) && !KEYWORDS.has(written);
    // A message or a drawing stays the same with other quotes, spaces or capitals.
    const text = /^["'`]/.test(written)
      ? `"${written.slice(1, -1).replace(/\s/g, "").toLowerCase()}`
      : written;
    tokens.push({ text, isName, line });
  }
  return tokens;
}
