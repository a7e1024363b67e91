// A program as likeness sees it, whatever its language. To compare programs in another language,
// write a function from its parser's tree to this one, as typescript-tree.ts does.

/** The most characters of a program that are compared: a hundred times a memory game. */
export const MAX_CODE_LENGTH = 300_000;

/**
 * | Kind        | Label                                    | Children                                 |
 * | ----------- | ---------------------------------------- | ---------------------------------------- |
 * | `block`     |                                          | statements                               |
 * | `function`  | its name, if it is declared              | a block                                  |
 * | `choice`    |                                          | a branch for each `if`, `elif`, `else`   |
 * | `branch`    |                                          | its condition if it has one, and a block |
 * | `loop`      | `while` or `of`                          | what it goes by, and a block             |
 * | `assign`    | `=`, `+=`…                               | a target and a value                     |
 * | `call`      | `led.plot`, `.push`, none for one's own  | what is called or acted on, arguments    |
 * | `operation` | `+`, `==`, `!`, `&&`, `return`, any else | operands                                 |
 * | `name`      | the name that the author chose           |                                          |
 * | `value`     | `3`, `"Bye"`, `true`, `IconNames.Heart`  |                                          |
 */
export interface Tree {
  readonly kind:
    | "block"
    | "function"
    | "choice"
    | "branch"
    | "loop"
    | "assign"
    | "call"
    | "operation"
    | "name"
    | "value";
  readonly label: string;
  readonly children: readonly Tree[];
  /** Where it starts, from 0. */
  readonly line: number;
}

/** A tree's nodes, each before its children. It does not go into those that `enters` refuses. */
export function nodesOf(tree: Tree, enters: (node: Tree) => boolean = () => true): Tree[] {
  const nodes: Tree[] = [];
  const visit = (node: Tree): void => {
    nodes.push(node);
    if (enters(node)) node.children.forEach(visit);
  };
  visit(tree);
  return nodes;
}

/** A statement's own nodes, without the statements and branches that it holds. */
export function headOf(statement: Tree): Tree[] {
  return nodesOf(statement, ({ kind }) => kind !== "block" && kind !== "choice");
}

/** Rebuilds a tree from its leaves up. A block inside a block gives way to its statements. */
export function rebuilt(tree: Tree, change: (node: Tree) => Tree): Tree {
  const children = tree.children.map((child) => rebuilt(child, change));
  return change({ ...tree, children: tree.kind === "block" ? flattened(children) : children });
}

/** Statements, with each block among them replaced by its own. */
export function flattened(statements: readonly Tree[]): Tree[] {
  return statements.flatMap((one) => (one.kind === "block" ? one.children : one));
}

/** Whether two expressions are spelt the same. */
export function isSame(one: Tree, other: Tree): boolean {
  const spelt = (tree: Tree): string =>
    nodesOf(tree)
      .map(({ label }) => label)
      .join();
  return spelt(one) === spelt(other);
}
