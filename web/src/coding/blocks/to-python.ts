// From blocks to the Python that a pupil would have typed, with the block of each line. Blockly's own
// generator will not do: it sets every variable to None, garbles accents, and keeps no such map.

import type { GameFunction } from "../../../../bots/functions/game-function";
import { BUILT_IN, IMPORT_LINE } from "../errors";
import { BINDS, countOf, EXPRESSIONS, ownCall, type Expression, type Parts } from "./expressions";
import { START, typeOfChoice, typeOfFunction, type SavedBlock, type SavedBlocks } from "./saved";

/** The Python of some blocks. */
export interface Written {
  readonly source: string;
  /** The id of each line's block, from the first line. */
  readonly ids: readonly (string | undefined)[];
  /** The first line whose block has an empty socket. */
  readonly hole?: number;
}

interface Line {
  readonly text: string;
  readonly id?: string;
  readonly hasHole?: boolean;
}

const KEYWORDS =
  "False None True and as assert async await break class continue def del elif else except finally for " +
  "from global if import in is lambda nonlocal not or pass raise return try while with yield";

const BLANK: Line = { text: "" };

/** Writes the blocks under the start, and the functions. It throws on a block that is not ours. */
export function toPython(saved: SavedBlocks, functions: readonly GameFunction[]): Written {
  const lines = new Writer(saved, functions).program();
  return {
    source: lines.map(({ text }) => `${text}\n`).join(""),
    ids: lines.map(({ id }) => id),
    hole: lines.findIndex(({ hasHole }) => hasHole) + 1 || undefined,
  };
}

class Writer {
  private readonly modules = new Set<string>();
  private readonly names = new Map<string, string>();
  private readonly taken: Set<string>;
  private readonly assigned = new Set<string>();
  private hasHole = false;

  constructor(
    private readonly saved: SavedBlocks,
    private readonly functions: readonly GameFunction[],
  ) {
    const ours = functions.map(({ name }) => name);
    this.taken = new Set([...KEYWORDS.split(" "), ...BUILT_IN, ...ours, "_", "random", "float"]);
  }

  program(): Line[] {
    const tops = this.saved.blocks?.blocks ?? [];
    const start = tops.find(({ type }) => type === START);
    const definitions = tops
      .filter(({ type }) => type.startsWith("procedures_def"))
      .flatMap((block) => [...this.definition(block), BLANK]);
    const main = this.stack(start?.next?.block);
    const imports = [...this.modules].map((module) => ({
      text: `import ${module}`,
      id: start?.id,
    }));
    return [...imports, { text: IMPORT_LINE, id: start?.id }, BLANK, ...definitions, ...main];
  }

  private definition(block: SavedBlock): Line[] {
    const { field, value, named } = this.partsOf(block);
    const given: { name: string }[] = block.extraState?.params ?? [];
    const parameters = given.map(({ name }) => named(name, "variable"));
    this.assigned.clear();
    const body = this.stack(block.inputs?.STACK?.block);
    if (block.type === "procedures_defreturn")
      body.push(this.line(block, `return ${value("RETURN")}`));
    const shared = [...this.assigned].filter((name) => !parameters.includes(name));
    if (shared.length > 0) body.unshift(this.line(block, `global ${shared.join(", ")}`));
    const head = `def ${named(field("NAME"), "function")}(${parameters.join(", ")}):`;
    return [this.line(block, head), ...indented(body, block)];
  }

  private stack(first: SavedBlock | undefined): Line[] {
    const lines: Line[] = [];
    for (let block = first; block; block = block.next?.block) lines.push(...this.statement(block));
    return lines;
  }

  private statement(block: SavedBlock): Line[] {
    const parts = this.partsOf(block);
    const { field, value, variable } = parts;
    const one = (text: string): Line[] => [this.line(block, text)];
    const around = (head: string, inside: string): Line[] => [
      this.line(block, `${head}:`),
      ...indented(this.stack(block.inputs?.[inside]?.block), block),
    ];
    if (["variables_set", "math_change", "controls_forEach"].includes(block.type))
      this.assigned.add(variable());

    switch (block.type) {
      case "controls_repeat_ext":
        return around(`for _ in range(${value("TIMES")})`, "DO");
      case "controls_whileUntil":
        return around(
          `while ${field("MODE") === "UNTIL" ? `not ${value("BOOL", BINDS.not)}` : value("BOOL")}`,
          "DO",
        );
      case "controls_forEach":
        return around(`for ${variable()} in ${value("LIST")}`, "DO");
      case "controls_if": {
        const { elseIfCount, hasElse } = block.extraState ?? {};
        const cases = Array.from({ length: countOf(elseIfCount) + 1 }, (_, i) =>
          around(`${i === 0 ? "if" : "elif"} ${value(`IF${i}`)}`, `DO${i}`),
        );
        return [...cases.flat(), ...(hasElse ? around("else", "ELSE") : [])];
      }
      case "variables_set":
        return one(`${variable()} = ${value("VALUE")}`);
      case "math_change":
        return one(`${variable()} += ${value("DELTA")}`);
      case "text_print":
        return one(`print(${value("TEXT")})`);
      case "procedures_callnoreturn":
        return one(ownCall(parts));
      case "procedures_ifreturn": {
        const head = this.line(block, `if ${value("CONDITION")}:`);
        const leaving = one(block.inputs?.VALUE ? `return ${value("VALUE")}` : "return");
        return [head, ...indented(leaving, block)];
      }
      default:
        return one(this.expression(block)[0]);
    }
  }

  private expression(block: SavedBlock): Expression {
    const parts = this.partsOf(block);
    if (block.type.startsWith(typeOfChoice("")))
      return [JSON.stringify(parts.field("WORD")), BINDS.atom];
    for (const { name, parameters = [] } of this.functions) {
      if (block.type === typeOfFunction(name, true)) return [`${name}()`, BINDS.atom];
      if (block.type !== typeOfFunction(name)) continue;
      return [
        `${name}(${parameters.map((each) => parts.value(each.name)).join(", ")})`,
        BINDS.atom,
      ];
    }
    const write = Object.hasOwn(EXPRESSIONS, block.type) && EXPRESSIONS[block.type];
    if (!write) throw new TypeError(`There is no block ${block.type}.`);
    return write(parts);
  }

  private partsOf(block: SavedBlock): Parts {
    const variable = (): string => {
      const found = this.saved.variables?.find(({ id }) => id === block.fields?.VAR?.id);
      return this.named(found?.name ?? "", "variable");
    };
    return {
      block,
      variable,
      field: (name) => String(block.fields?.[name] ?? ""),
      named: (name, kind) => this.named(name, kind),
      imports: (module) => this.modules.add(module),
      value: (socket, atLeast = BINDS.any) => {
        const inner = block.inputs?.[socket]?.block ?? block.inputs?.[socket]?.shadow;
        this.hasHole ||= !inner;
        const [code, binds] = inner ? this.expression(inner) : ["None", BINDS.atom];
        return binds < atLeast ? `(${code})` : code;
      },
    };
  }

  private named(given: string, kind: string): string {
    const known = this.names.get(`${kind} ${given}`);
    if (known) return known;
    let name = given.normalize("NFKC").replace(/\P{XID_Continue}+/gu, "_");
    if (!/^\p{XID_Start}/u.test(name)) name = `_${name}`;
    while (this.taken.has(name)) name += "_";
    this.taken.add(name);
    this.names.set(`${kind} ${given}`, name);
    return name;
  }

  /** A line, which takes the blame for any empty socket that was met in writing its text. */
  private line({ id }: SavedBlock, text: string): Line {
    const { hasHole } = this;
    this.hasHole = false;
    return { text, id, hasHole };
  }
}

function indented(body: readonly Line[], { id }: SavedBlock): Line[] {
  const lines = body.length > 0 ? body : [{ text: "pass", id }];
  return lines.map((line) => ({ ...line, text: `    ${line.text}` }));
}
