// MakeCode's Python converter writes some things that have no block, even for a program that was
// made of Blocks. They are not its author's doing.

// Python's `list.pop()` and `text.split(",")`, which it turns into calls of its own helpers.
const HELPER = /_py\.py_(?:array_(pop)\(([\w[\]]+)(?=\))|string_(split)\(([\w[\]]+|"[^"\n]*"), )/g;

// A variable that is first set inside a branch or a loop, and that it declares further up.
const DECLARED_EARLY = /^\s*let [^\s:=]+: [\w[\]]+;/;

/** Converted code with a list's and a text's own methods again. Every statement keeps its position. */
export function withoutHelpers(converted: string): string {
  return converted.replace(HELPER, (call, pop, list, split, text) => {
    return `${list ?? text}.${pop ?? split}(`.padEnd(call.length);
  });
}

/** Whether converted code has, at this position, a declaration that the converter added. */
export function isAddedDeclaration(converted: string, position: number): boolean {
  return DECLARED_EARLY.test(converted.slice(position));
}
