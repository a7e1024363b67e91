// MakeCode's compiler is no sandbox: it copies some of a program's words straight into the
// JavaScript that it writes. These are the words. run/guard.ts stops what is left at run time.
import { makeCode } from "./makecode";

/** Something that a program may not say, `start` characters into its text. */
export interface Forbidden {
  start: number;
  words: string;
}

// Each names the JavaScript to call. Three shims call nothing, and Blocks themselves write them.
const ANNOTATION = /(shim|helper|autoCreate)=(?!(TD_ID|TD_NOOP|ENUM_GET)(\s|$))\S{0,40}/;

const INHERITED = Object.getOwnPropertyNames(Object.prototype);
const ANYWHERE = new RegExp(
  [
    // These count in any comment, since the compiler joins an interface's comments on one line.
    "indexer[GS]et=",
    // The compiler's tables are plain objects, so through these it would write to Object itself.
    "__proto__",
    `\\b(${INHERITED.join("|")})\\.(fieldOptions|shadowOptions|snippet|pySnippet)`,
  ].join("|"),
);

const NAME = /^[\p{ID_Continue}$]*$/u;

/** The first thing in a source file that could reach outside the simulated board. */
export function forbiddenIn(text: string): Forbidden | undefined {
  const anywhere = ANYWHERE.exec(text);
  if (anywhere) return { start: anywhere.index, words: anywhere[0] };
  for (const comment of text.matchAll(/\/\/%[^\n]*/g)) {
    const annotation = ANNOTATION.exec(comment[0]);
    if (annotation) return { start: comment.index, words: annotation[0] };
  }
  return undefined;
}

/** A name such as `constructor` in Python, which the converter would look up in Object itself. */
export function forbiddenName(python: string): Forbidden | undefined {
  const found = makeCode()
    .pxt.py.lex(python)
    .find(({ value, startPos, endPos }) => {
      const isName = python.slice(startPos, endPos).trim() === value;
      // A call of a value's own `toString` is looked up under the value's type.
      const isCall = value === "toString" && python.slice(0, endPos).endsWith(".toString");
      return INHERITED.includes(value) && isName && !isCall;
    });
  return found && { start: found.endPos, words: found.value };
}

/**
 * A property's name that is more than a name, as in `let { "a(); b": c } = d`. The compiler
 * lists every such name at the top of its JavaScript, then writes them below with no escaping.
 */
export function forbiddenProperty(javascript: string): string | undefined {
  const list = /\npxtrt\.mapKeyNames = (\[\]|\[\n[^]*?\n\]);\n/.exec(javascript)?.[1];
  if (!list) throw new Error("MakeCode's JavaScript does not list its properties");
  return (JSON.parse(list) as string[]).find((name) => !NAME.test(name) && name !== "???");
}
