// From MakeCode's TypeScript to a tree. Ways of spelling one thing give one tree, and so does a
// program that has been converted to Python and back. This brings MakeCode's compiler with it.

import { parseTypeScript, type Parsed, type Syntax } from "../../microbit/makecode/compile/syntax";
import { flattened, isSame, MAX_CODE_LENGTH, type Tree } from "./tree";

/** MakeCode's functions that are called with no namespace. */
const BUILT_IN = ["randint", "parseInt", "parseFloat", "convertToText", "pause", "forever"];

/** The converter calls these in place of a list's or a text's own methods. */
const PYTHON_HELPER = /^_py\.py_(?:array|string)_/;

/** The tree of a program, which need not compile. Throws a RangeError if it nests too deeply. */
export function typescriptTree(program: string): Tree {
  const parsed = parseTypeScript(program.slice(0, MAX_CODE_LENGTH));
  return new Reader(parsed).read(parsed.root);
}

class Reader {
  private readonly variables = new Set<string | undefined>();

  constructor(private readonly parsed: Parsed) {
    this.findVariables(parsed.root);
  }

  read(node: Syntax | undefined): Tree {
    if (!node) return { kind: "block", label: "", children: [], line: 0 };
    const kind = this.parsed.kindOf(node);
    const parts = this.parsed.childrenOf(node);
    const all = (): Tree[] => parts.map((part) => this.read(part));
    switch (kind) {
      case "SourceFile":
      case "Block":
      case "ModuleBlock":
      case "VariableStatement":
      case "VariableDeclarationList":
        return this.block(node, all());
      case "EmptyStatement":
      case "EndOfFileToken":
      case "EnumDeclaration":
      case "InterfaceDeclaration":
      case "export":
        return this.block(node, []);
      case "ExpressionStatement":
      case "ParenthesizedExpression":
      case "AsExpression":
        return this.read(node.expression);
      case "VariableDeclaration":
        if (!node.initializer) return this.block(node, []);
        return this.make(node, "assign", "=", [this.read(node.name), this.read(node.initializer)]);
      case "FunctionDeclaration":
      case "MethodDeclaration":
        return this.make(node, "function", node.name?.text ?? "", [this.body(node.body)]);
      case "FunctionExpression":
      case "ArrowFunction":
        return this.make(node, "function", "", [this.body(node.body)]);
      case "IfStatement":
        return this.make(node, "choice", "", this.branches(node));
      case "SwitchStatement":
        return this.make(node, "choice", "", this.cases(node, parts[1]));
      case "WhileStatement":
      case "DoStatement":
        return this.loop(node, "while", [this.read(node.expression)]);
      case "ForOfStatement":
        return this.loop(node, "of", [this.read(node.expression)]);
      case "ForStatement":
        return this.countingLoop(node);
      case "CallExpression":
        return this.call(node);
      case "PropertyAccessExpression":
        return this.member(node);
      case "BinaryExpression":
        return this.binary(node, this.sign(parts[1]), this.read(parts[0]), this.read(parts[2]));
      case "PrefixUnaryExpression":
      case "PostfixUnaryExpression":
        return this.unary(node, this.sign({ kind: node.operator ?? 0 }), this.read(parts[0]));
      case "Identifier":
        return this.make(node, "name", node.text ?? "");
      case "NumericLiteral":
        return this.make(node, "value", `${Number(node.text)}`);
      case "StringLiteral":
        return this.make(node, "value", `"${node.text}"`);
      case "NoSubstitutionTemplateLiteral":
        return this.make(node, "value", `"${node.text?.replace(/\s/g, "")}"`);
      case "true":
      case "false":
      case "null":
        return this.make(node, "value", kind);
      default:
        return this.make(node, "operation", kind, all());
    }
  }

  private findVariables(node: Syntax): void {
    const parts = this.parsed.childrenOf(node);
    const kind = this.parsed.kindOf(node);
    const isAssignment = kind === "BinaryExpression" && this.sign(parts[1]) === "=";
    if (isAssignment) this.variables.add(parts[0]?.text);
    if (kind === "VariableDeclaration" || kind === "Parameter") this.variables.add(node.name?.text);
    for (const part of parts) this.findVariables(part);
  }

  private make(node: Syntax, kind: Tree["kind"], label: string, children: Tree[] = []): Tree {
    return { kind, label, children, line: this.parsed.lineOf(node) };
  }

  private sign(token: Pick<Syntax, "kind"> | undefined): string {
    return token ? this.parsed.kindOf(token).replace(/^([=!])==$/, "$1=") : "";
  }

  private block(node: Syntax, statements: readonly Tree[]): Tree {
    return this.make(node, "block", "", flattened(statements));
  }

  /** Statements as one block, with or without braces. */
  private body(...statements: (Syntax | undefined)[]): Tree {
    const children = flattened(statements.map((one) => this.read(one)));
    return { kind: "block", label: "", children, line: children[0]?.line ?? 0 };
  }

  private branches(node: Syntax): Tree[] {
    const [condition, then, otherwise] = this.parsed.childrenOf(node);
    const first = this.make(node, "branch", "", [this.read(condition), this.body(then)]);
    if (!otherwise) return [first];
    const rest = this.body(otherwise);
    const [only] = rest.children;
    if (only?.kind === "choice" && rest.children.length === 1) return [first, ...only.children];
    return [first, this.make(otherwise, "branch", "", [rest])];
  }

  private cases(node: Syntax, clauses: Syntax | undefined): Tree[] {
    const subject = this.make(node, "name", node.expression?.text ?? "");
    return (clauses ? this.parsed.childrenOf(clauses) : []).map((clause) => {
      const statements = this.parsed
        .childrenOf(clause)
        .filter((one) => one !== clause.expression && this.parsed.kindOf(one) !== "BreakStatement");
      const test = clause.expression
        ? [this.make(clause, "operation", "==", [subject, this.read(clause.expression)])]
        : [];
      return this.make(clause, "branch", "", [...test, this.body(...statements)]);
    });
  }

  private loop(node: Syntax, label: string, goesBy: Tree[]): Tree {
    return this.make(node, "loop", label, [...goesBy, this.body(node.statement, node.incrementor)]);
  }

  /** Python writes a `for` as a `while`, or as a range that stops before its end. */
  private countingLoop(node: Syntax): Tree {
    let test = node.condition ? this.read(node.condition) : this.make(node, "value", "true");
    const [counter, last] = test.children;
    if (test.label === "<=" && counter && last?.kind === "value") {
      const end = { ...last, label: `${Number(last.label) + 1}` };
      test = { ...test, label: "<", children: [counter, end] };
    }
    return this.block(node, [this.read(node.initializer), this.loop(node, "while", [test])]);
  }

  private call(node: Syntax): Tree {
    const callee = this.read(node.expression);
    const given = (node.arguments ?? []).map((one) => this.read(one));
    if (callee.kind === "name" && !BUILT_IN.includes(callee.label)) {
      return this.make(node, "call", "", [callee, ...given]);
    }
    const label = callee.label.replace(PYTHON_HELPER, ".").replace(/^basic\./, "");
    return this.make(node, "call", label, [...callee.children, ...given]);
  }

  /** `IconNames.Heart` is a value, and `list.length` an operation on a variable. */
  private member(node: Syntax): Tree {
    const owner = this.read(node.expression);
    const member = `.${node.name?.text}`;
    return owner.kind === "name" && !this.variables.has(owner.label)
      ? this.make(node, "value", owner.label + member)
      : this.make(node, "operation", member, [owner]);
  }

  private unary(node: Syntax, sign: string, operand: Tree): Tree {
    if (sign === "++" || sign === "--") {
      return this.binary(node, `${sign[0]}=`, operand, this.make(node, "value", "1"));
    }
    return sign === "-" && operand.kind === "value"
      ? { ...operand, label: `-${operand.label}` }
      : this.make(node, "operation", sign, [operand]);
  }

  private binary(node: Syntax, sign: string, left: Tree, right: Tree): Tree {
    // Python has to turn a number into a text before it joins it to one.
    if (sign === "+" && left.label === '""') return right;
    if (!/^([^=!<>]*|<<|>>)=$/.test(sign)) return this.make(node, "operation", sign, [left, right]);
    const [first, second] = right.children;
    if (sign === "=" && /^[-+*/%]$/.test(right.label) && first && second && isSame(first, left)) {
      return this.binary(node, `${right.label}=`, left, second);
    }
    if (sign === "+=" && right.kind === "value" && right.label.startsWith("-")) {
      return this.make(node, "assign", "-=", [left, { ...right, label: right.label.slice(1) }]);
    }
    return this.make(node, "assign", sign, [left, right]);
  }
}
