// Rewrites the places where MakeCode's language means something else than JavaScript's.
import ts from "typescript";
import { callHook } from "./hook-calls";

const { factory } = ts;

/** In MakeCode, enums and global variables exist from power-on, wherever they are declared. */
export function hoistingGlobals(file: ts.SourceFile): ts.SourceFile {
  const known = new Set<string>();
  const early: ts.Statement[] = [];
  const rest: ts.Statement[] = [];
  for (const node of file.statements) {
    const names = constantsDeclaredBy(node, known);
    for (const name of names) known.add(name);
    (names.length > 0 ? early : rest).push(asVar(node));
  }
  return factory.updateSourceFile(file, [...early, ...rest]);
}

// MakeCode works out enums, and constants that are numbers or booleans, when it compiles.
function constantsDeclaredBy(node: ts.Statement, known: ReadonlySet<string>): string[] {
  if (ts.isEnumDeclaration(node)) return [node.name.text];
  if (!ts.isVariableStatement(node)) return [];
  const { flags, declarations } = node.declarationList;
  const areFixed = declarations.every(
    ({ initializer }) => initializer && isFixed(initializer, known),
  );
  return flags & ts.NodeFlags.Const && areFixed
    ? declarations.map(({ name }) => name.getText())
    : [];
}

function isFixed(node: ts.Expression, known: ReadonlySet<string>): boolean {
  if (ts.isIdentifier(node)) return known.has(node.text);
  if (ts.isBinaryExpression(node)) return isFixed(node.left, known) && isFixed(node.right, known);
  if (ts.isPrefixUnaryExpression(node)) return isFixed(node.operand, known);
  if (ts.isParenthesizedExpression(node) || ts.isPropertyAccessExpression(node)) {
    return isFixed(node.expression, known);
  }
  const { NumericLiteral, TrueKeyword, FalseKeyword } = ts.SyntaxKind;
  return [NumericLiteral, TrueKeyword, FalseKeyword].includes(node.kind);
}

// Until its line has run, a `var` is undefined, where a `let` would throw.
function asVar(node: ts.Statement): ts.Statement {
  if (!ts.isVariableStatement(node)) return node;
  const list = factory.createVariableDeclarationList(node.declarationList.declarations);
  return factory.updateVariableStatement(node, node.modifiers, list);
}

/** Sends indexing, `+` and templates through the board, which has its own rules for them. */
export function withMakeCodeOperators(node: ts.Node): ts.Node {
  if (ts.isElementAccessExpression(node)) {
    const index = callHook("index", node.argumentExpression);
    return factory.createElementAccessExpression(callHook("indexed", node.expression), index);
  }
  if (ts.isTemplateSpan(node)) {
    return factory.createTemplateSpan(callHook("text", node.expression), node.literal);
  }
  if (!ts.isBinaryExpression(node)) return node;
  const { left, operatorToken, right } = node;
  if (operatorToken.kind === ts.SyntaxKind.PlusToken) return callHook("add", left, right);
  if (operatorToken.kind === ts.SyntaxKind.PlusEqualsToken && isName(left)) {
    return factory.createAssignment(left, callHook("add", left, right));
  }
  return node;
}

// Something that can be read twice with no effect: `score`, or `this.player.score`.
function isName(node: ts.Expression): boolean {
  if (ts.isPropertyAccessExpression(node)) return isName(node.expression);
  return ts.isIdentifier(node) || node.kind === ts.SyntaxKind.ThisKeyword;
}
