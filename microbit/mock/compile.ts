// MakeCode's calls block, and JavaScript's cannot. So every function becomes a generator, and every
// call delegates to its callee: `basic.pause(20)` can then suspend the whole stack of its fiber.
import ts from "typescript";
import { ProgramError } from "../board/errors";
import { callHook, hook } from "./hook-calls";
import { hoistingGlobals, withMakeCodeOperators } from "./semantics";

const { factory } = ts;

/** Turns a MakeCode program into the text that a `VirtualBoard` runs. It does not check types. */
export function compileProgram(source: string): string {
  const { outputText, diagnostics } = ts.transpileModule(source, {
    fileName: "main.ts",
    reportDiagnostics: true,
    compilerOptions: {
      target: ts.ScriptTarget.ES2022,
      removeComments: true,
      useDefineForClassFields: false,
    },
    transformers: {
      before: [() => hoistingGlobals],
      // After TypeScript's own work, so that the functions it makes of namespaces are turned too.
      after: [(context) => (file) => toGenerators(file, context)],
    },
  });
  const [fault] = diagnostics ?? [];
  if (fault) {
    const line = source.slice(0, fault.start).split("\n").length;
    throw new ProgramError(
      `line ${line}: ${ts.flattenDiagnosticMessageText(fault.messageText, " ")}`,
    );
  }
  return outputText;
}

function toGenerators(file: ts.SourceFile, context: ts.TransformationContext): ts.SourceFile {
  // `(($board.line = 12), expression)`, so that an error can say where the program was.
  function located(node: ts.Node, expression: ts.Expression): ts.Expression {
    const original = ts.getOriginalNode(node);
    if (original.pos < 0) return expression;
    const line = file.getLineAndCharacterOfPosition(original.getStart(file)).line + 1;
    const note = factory.createAssignment(hook("line"), factory.createNumericLiteral(line));
    return factory.createComma(note, expression);
  }

  function visit(original: ts.Node, inGenerator: boolean): ts.Node {
    const canYield = canYieldInside(original) ?? inGenerator;
    const node = ts.visitEachChild(original, (child) => visit(child, canYield), context);
    if (ts.isCallExpression(node) && node.expression.kind !== ts.SyntaxKind.SuperKeyword) {
      const call = located(original, withMakeCodeMethods(node));
      if (!inGenerator) return callHook("finishNow", call);
      return factory.createParenthesizedExpression(
        factory.createYieldExpression(asterisk(), callHook("finish", call)),
      );
    }
    if (ts.isIterationStatement(node, false)) {
      const count = factory.createExpressionStatement(located(original, callHook("countTurn")));
      const guard = (child: ts.Node): ts.Node =>
        child === node.statement ? factory.createBlock([count, node.statement], true) : child;
      return ts.visitEachChild(node, guard, context);
    }
    if (ts.isCatchClause(node)) return lettingFaultsThrough(node);
    return asGenerator(withMakeCodeOperators(node));
  }

  return ts.visitEachChild(file, (child) => visit(child, true), context);
}

// JavaScript allows no `yield` in a constructor, an accessor or a default value.
function canYieldInside(node: ts.Node): boolean | undefined {
  if (ts.isConstructorDeclaration(node) || ts.isAccessor(node)) return false;
  if (ts.isParameter(node) || ts.isPropertyDeclaration(node)) return false;
  return ts.isFunctionLike(node) ? true : undefined;
}

function asGenerator(node: ts.Node): ts.Node {
  const none = undefined;
  if (ts.isFunctionDeclaration(node)) {
    const { name, parameters, body } = node;
    return factory.createFunctionDeclaration(none, asterisk(), name, none, parameters, none, body);
  }
  if (ts.isMethodDeclaration(node)) {
    const { modifiers, name, parameters, body } = node;
    // prettier-ignore
    return factory.createMethodDeclaration(modifiers, asterisk(), name, none, none, parameters, none, body);
  }
  if (ts.isFunctionExpression(node)) {
    const { name, parameters, body } = node;
    return factory.createFunctionExpression(none, asterisk(), name, none, parameters, none, body);
  }
  if (ts.isArrowFunction(node)) {
    // There are no arrow generators, so `this` is bound by hand.
    const { parameters, body } = node;
    const block = ts.isBlock(body)
      ? body
      : factory.createBlock([factory.createReturnStatement(body)]);
    const plain = factory.createFunctionExpression(
      none,
      asterisk(),
      none,
      none,
      parameters,
      none,
      block,
    );
    const bind = factory.createPropertyAccessExpression(plain, "bind");
    return factory.createCallExpression(bind, none, [factory.createThis()]);
  }
  return node;
}

// `list.removeAt(0)` becomes `$board.method(list, "removeAt")(0)`: MakeCode's arrays and strings
// have methods of their own, and we leave JavaScript's prototypes alone.
function withMakeCodeMethods(call: ts.CallExpression): ts.Expression {
  const callee = call.expression;
  if (!ts.isPropertyAccessExpression(callee)) return call;
  if (callee.expression.kind === ts.SyntaxKind.SuperKeyword) return call;
  const name = factory.createStringLiteral(callee.name.text);
  const method = callHook("method", callee.expression, name);
  return factory.createCallExpression(method, undefined, call.arguments);
}

// A program's own `catch` must not hide a call that is not modelled, or an endless loop.
function lettingFaultsThrough(clause: ts.CatchClause): ts.CatchClause {
  const variable = clause.variableDeclaration ?? factory.createVariableDeclaration("$error");
  if (!ts.isIdentifier(variable.name)) return clause;
  const check = factory.createExpressionStatement(callHook("rethrowFault", variable.name));
  return factory.createCatchClause(variable, factory.createBlock([check, clause.block], true));
}

function asterisk(): ts.AsteriskToken {
  return factory.createToken(ts.SyntaxKind.AsteriskToken);
}
