// MakeCode's parser of TypeScript, on its own. It reads any text, even one that does not compile.
import { makeCode } from "./makecode";

/** A node of TypeScript's syntax tree, with the few parts that we ask for by name. */
export interface Syntax {
  readonly kind: number;
  /** Of a name or a literal. */
  readonly text?: string;
  /** Of `!x`, `-x` and `x++`. */
  readonly operator?: number;
  readonly name?: Syntax;
  readonly body?: Syntax;
  readonly initializer?: Syntax;
  readonly condition?: Syntax;
  readonly incrementor?: Syntax;
  readonly expression?: Syntax;
  readonly statement?: Syntax;
  readonly arguments?: readonly Syntax[];
  getStart(file: Syntax): number;
}

/** A parsed text, and the way to read its nodes. */
export interface Parsed {
  readonly root: Syntax;
  /** Such as "IfStatement". An operator goes by its sign, and a keyword by itself. */
  kindOf(node: Pick<Syntax, "kind">): string;
  childrenOf(node: Syntax): Syntax[];
  /** From 0. */
  lineOf(node: Syntax): number;
}

interface Parser {
  SyntaxKind: Record<string, number>;
  ScriptTarget: { Latest: number };
  objectAllocator: { getNodeConstructor(): new (...args: unknown[]) => object };
  createSourceFile(name: string, text: string, target: number): Syntax;
  forEachChild(node: Syntax, visit: (child: Syntax) => void): void;
  getLineAndCharacterOfPosition(file: Syntax, position: number): { line: number };
  tokenToString(kind: number): string | undefined;
}

// The parser reads what may be an arrow function twice, so forty of them in one another would
// keep it for years. A plain program has fewer nodes than characters.
const MAX_NODES_A_CHARACTER = 10;

/** Parses a program. Throws a RangeError if it nests too deeply to be read. */
export function parseTypeScript(text: string): Parsed {
  const ts = makeCode().ts as unknown as Parser;
  const root = withNodeLimit(ts, MAX_NODES_A_CHARACTER * (text.length + 1), () =>
    ts.createSourceFile("main.ts", text, ts.ScriptTarget.Latest),
  );
  // A kind's own name comes before the markers, such as "FirstNode", that share its number.
  const named = Object.entries(ts.SyntaxKind).reverse();
  const names = new Map(named.map(([name, kind]) => [kind, name]));
  return {
    root,
    kindOf: ({ kind }) => ts.tokenToString(kind) ?? names.get(kind) ?? "",
    childrenOf: (node) => {
      const children: Syntax[] = [];
      ts.forEachChild(node, (child) => void children.push(child));
      return children;
    },
    lineOf: (node) => ts.getLineAndCharacterOfPosition(root, node.getStart(root)).line,
  };
}

function withNodeLimit({ objectAllocator }: Parser, limit: number, parse: () => Syntax): Syntax {
  const { getNodeConstructor } = objectAllocator;
  let count = 0;
  class CountedNode extends getNodeConstructor() {
    constructor(...args: unknown[]) {
      if (++count > limit) throw new RangeError("the program nests too deeply");
      super(...args);
    }
  }
  objectAllocator.getNodeConstructor = () => CountedNode;
  try {
    return parse();
  } finally {
    objectAllocator.getNodeConstructor = getNodeConstructor;
  }
}
