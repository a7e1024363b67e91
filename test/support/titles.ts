import ts from "typescript";

const RUNS = /^(test|it|posixTest)(\.each)?$/;
const DOES_NOT_RUN = /^x(describe|test|it)\b|\.(skip|todo|failing)\b/;
const RUNS_ALONE = /^f(describe|it)\b|\.only\b/;

/**
 * The titles of the tests that a file runs, and of the scenarios that it defines. One that is
 * skipped, commented out or hidden by another's `only` is left out.
 */
export function titlesRunBy(source: string): string[] {
  const titles = [];
  let hasOnly = false;
  const visit = (node) => {
    if (ts.isCallExpression(node)) {
      const callee = calleeOf(node);
      const [title, body] = node.arguments;
      hasOnly ||= RUNS_ALONE.test(callee);
      if (DOES_NOT_RUN.test(callee)) return;
      if (RUNS.test(callee) && body && ts.isStringLiteral(title)) titles.push(title.text);
    }
    if (ts.isMethodDeclaration(node) && ts.isStringLiteral(node.name)) titles.push(node.name.text);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile("a.ts", source, ts.ScriptTarget.Latest, true));
  return hasOnly ? [] : titles;
}

/** "test.each", for `test.each(table)(title, body)`. */
function calleeOf({ expression }: ts.CallExpression): string {
  return ts.isCallExpression(expression) ? calleeOf(expression) : expression.getText();
}
