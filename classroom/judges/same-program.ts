import { headOf, nodesOf, type Tree } from "../likeness/tree";

/**
 * The statements of one program that another lacks, in order. Names are left aside, as MakeCode's
 * converter changes some, and so is the place of a statement. Texts and numbers count.
 */
export function statementsMissing(program: Tree, other: Tree): Tree[] {
  const left = new Map<string, number>();
  for (const spelling of statementsOf(other).map(spelt)) {
    left.set(spelling, (left.get(spelling) ?? 0) + 1);
  }
  return statementsOf(program).filter((statement) => {
    const count = left.get(spelt(statement)) ?? 0;
    left.set(spelt(statement), count - 1);
    return count <= 0;
  });
}

function statementsOf(program: Tree): Tree[] {
  return nodesOf(program)
    .flatMap(({ kind, children }) => (kind === "block" || kind === "choice" ? children : []))
    .filter(({ kind }) => kind !== "choice")
    .sort((one, other) => one.line - other.line);
}

function spelt(statement: Tree): string {
  const parts = headOf(statement).map(({ kind, label }) => {
    return kind === "name" || kind === "function" ? kind : `${kind} ${label}`;
  });
  return parts.join();
}
