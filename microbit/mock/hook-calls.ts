// The names after `$board.` in compiled code are those of `Hooks`, in program.ts.
import ts from "typescript";

const { factory } = ts;

/** The code `$board.name`. */
export function hook(name: string): ts.Expression {
  return factory.createPropertyAccessExpression(factory.createIdentifier("$board"), name);
}

/** The code `$board.name(values)`. */
export function callHook(name: string, ...values: ts.Expression[]): ts.Expression {
  return factory.createCallExpression(hook(name), undefined, values);
}
