// From Python to a tree, for MicroPython and any other. Ways of spelling one thing give one tree.

import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/python";
import { flattened, isSame, MAX_CODE_LENGTH, type Tree } from "./tree";

/** Whether a program writes `random.randint` or `randint` depends only on how it imports. */
const MODULE = /^(microbit|random|u?time|math|recre)\./;
const WAIT = /^sleep(_[mu]s)?$/;
const SIGNS: Readonly<Record<string, string>> = { and: "&&", or: "||", not: "!" };
const VALUES: Readonly<Record<string, string>> = { True: "true", False: "false", None: "null" };

/** The tree of a program, which need not compile. Throws a RangeError if it nests too deeply. */
export function pythonTree(program: string): Tree {
  const text = `${program.slice(0, MAX_CODE_LENGTH)}\n`;
  const root = parser.parse(text).topNode;
  return new Reader(text, root).read(root);
}

/** A node's children, with the keywords and the signs. */
function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children.filter(({ name }) => name !== "Comment");
}

/** Whether a node is an expression or a statement, and not a keyword, a sign or a type. */
function isPart({ name }: SyntaxNode): boolean {
  return /^[A-Z]/.test(name) && !/(Op|TypeDef)$/.test(name);
}

class Reader {
  /** The variables, functions and classes that the author named. */
  private readonly own = new Set<string>();
  private readonly lineAt: number[] = [];

  constructor(
    private readonly text: string,
    root: SyntaxNode,
  ) {
    text.split("\n").forEach((line, number) => {
      for (let column = 0; column <= line.length; column++) this.lineAt.push(number);
    });
    this.findOwnNames(root);
  }

  read(node: SyntaxNode): Tree {
    const parts = childrenOf(node).filter(isPart);
    const all = (): Tree[] => parts.map((part) => this.read(part));
    switch (node.name) {
      case "Script":
      case "Body":
      case "StatementGroup":
      case "DecoratedStatement":
        return this.make(node, "block", "", flattened(all()));
      case "ImportStatement":
      case "ScopeStatement":
      case "PassStatement":
      case "Decorator":
        return this.make(node, "block", "");
      case "ExpressionStatement":
      case "ParenthesizedExpression":
        return parts[0] && parts.length === 1
          ? this.read(parts[0])
          : this.make(node, "operation", "list", all());
      case "FunctionDefinition":
      case "ClassDefinition": {
        const body = node.getChildren("Body").map((one) => this.read(one));
        return this.make(node, "function", this.textOf(node.getChild("VariableName")), body);
      }
      case "IfStatement":
      case "TryStatement":
      case "WithStatement":
        return this.make(node, "choice", "", this.branches(node, parts));
      case "WhileStatement":
      case "ForStatement": {
        const end = parts.findIndex(({ name }) => name === "Body") + 1;
        const children = parts.slice(Math.max(0, end - 2), end).map((part) => this.read(part));
        return this.make(node, "loop", node.name === "ForStatement" ? "of" : "while", children);
      }
      case "AssignStatement":
        return this.assignment(node, "=", all());
      case "UpdateStatement":
        return this.assignment(node, this.signOf(node), all());
      case "CallExpression":
        return this.call(node, parts);
      case "MemberExpression":
        return this.member(node, parts);
      case "BinaryExpression":
        return this.make(node, "operation", this.signOf(node), all());
      case "UnaryExpression": {
        const [sign, operands] = [this.signOf(node), all()];
        const [operand] = operands;
        return sign === "-" && operand?.kind === "value"
          ? { ...operand, label: `-${operand.label}` }
          : this.make(node, "operation", sign, operands);
      }
      case "ArrayExpression":
      case "TupleExpression":
        return this.make(node, "operation", "list", all());
      case "VariableName": {
        const name = this.textOf(node);
        return this.make(node, this.own.has(name) ? "name" : "value", name);
      }
      case "Number":
      case "Boolean":
      case "None":
        return this.make(node, "value", VALUES[this.textOf(node)] ?? this.textOf(node));
      case "String":
      case "ContinuedString":
        return this.make(node, "value", `"${this.textOf(node).replace(/["']/g, "")}"`);
      default:
        return this.make(node, "operation", node.name, all());
    }
  }

  private findOwnNames(node: SyntaxNode): void {
    const children = childrenOf(node);
    // What comes before `=` or `in` is given a value, and so is each name in a definition.
    const end = children.findLastIndex(({ name }) => name === "AssignOp" || name === "in");
    const isGiven = /^(Assign|For)Statement$|Comprehension/.test(node.name);
    const isDefined = /^(Function|Class)Definition$|^ParamList$/.test(node.name);
    for (const child of isDefined ? children : children.slice(0, isGiven ? Math.max(end, 0) : 0)) {
      if (child.name === "VariableName") this.own.add(this.textOf(child));
    }
    for (const child of children) this.findOwnNames(child);
  }

  private make(node: SyntaxNode, kind: Tree["kind"], label: string, children: Tree[] = []): Tree {
    return { kind, label, children, line: this.lineAt[node.from] ?? 0 };
  }

  private textOf(node: SyntaxNode | null): string {
    return node ? this.text.slice(node.from, node.to) : "";
  }

  private signOf(node: SyntaxNode): string {
    const signs = childrenOf(node).filter((child) => !isPart(child));
    const sign = signs.map((one) => this.textOf(one)).join(" ");
    return SIGNS[sign] ?? sign;
  }

  /** Each body, with the condition before it. `else:` and then `if` is `elif`. */
  private branches(node: SyntaxNode, parts: readonly SyntaxNode[]): Tree[] {
    return parts.flatMap((part, index) => {
      if (part.name !== "Body") return [];
      const [before, body] = [parts[index - 1], this.read(part)];
      if (node.name === "IfStatement" && before && before.name !== "Body") {
        return [this.make(before, "branch", "", [this.read(before), body])];
      }
      const [only, more] = body.children;
      const isElif = node.name === "IfStatement" && only?.kind === "choice" && !more;
      return isElif ? only.children : [this.make(part, "branch", "", [body])];
    });
  }

  private assignment(node: SyntaxNode, sign: string, sides: Tree[]): Tree {
    const [target, value] = sides;
    const [first, second] = value?.children ?? [];
    const isUpdate = sign === "=" && value?.kind === "operation" && /^[-+*/%]$/.test(value.label);
    if (isUpdate && target && first && second && isSame(first, target)) {
      return this.make(node, "assign", `${value.label}=`, [target, second]);
    }
    return this.make(node, "assign", sign, sides);
  }

  private call(node: SyntaxNode, [called, list]: readonly SyntaxNode[]): Tree {
    if (!called) return this.make(node, "block", "");
    const callee = this.read(called);
    // The name of a keyword argument may be written or not.
    const isValue = (one: SyntaxNode): boolean =>
      isPart(one) && one.nextSibling?.name !== "AssignOp";
    const given = (list ? childrenOf(list) : []).filter(isValue).map((one) => this.read(one));
    if (callee.kind === "name") return this.make(node, "call", "", [callee, ...given]);
    const label = callee.label.replace(WAIT, "sleep");
    return this.make(node, "call", label, [...callee.children, ...given]);
  }

  /** `Image.HEART` is a value, and `cards.append` an operation on a variable. */
  private member(node: SyntaxNode, parts: readonly SyntaxNode[]): Tree {
    const property = node.getChild("PropertyName");
    const operands = parts
      .filter(({ name }) => name !== "PropertyName")
      .map((one) => this.read(one));
    const [owner] = operands;
    if (!property || !owner) return this.make(node, "operation", "index", operands);
    const name = this.textOf(property);
    if (owner.kind === "value" && !owner.label.startsWith('"')) {
      return this.make(node, "value", `${owner.label}.${name}`.replace(MODULE, ""));
    }
    // An attribute, or a method of the author's own, can be renamed.
    const isKnown = node.nextSibling?.name === "ArgList" && !this.own.has(name);
    return this.make(node, "operation", isKnown ? `.${name}` : ".", operands);
  }
}
