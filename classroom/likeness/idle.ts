// Takes out what is added to a copy to hide it, and changes nothing that a player would see.

import { flattened, nodesOf, rebuilt, type Tree } from "./tree";

/** Waits and traces can go anywhere, so they tell nothing of who wrote a program. */
const IDLE_CALL = /^(pause|sleep|control\.waitMicros|console\.log\w*)$/;

/** The value with which each assignment changes nothing. */
const NEUTRAL: Readonly<Record<string, string>> = { "+=": "0", "-=": "0", "*=": "1", "/=": "1" };

/** What is taken out can leave more that is idle, such as a variable that only it read. */
const PASSES = 3;

/** What a program does with its names. They are told apart by their spelling alone. */
interface Uses {
  readonly read: ReadonlySet<string>;
  /** The variables that are only ever given one plain value. */
  readonly constants: ReadonlyMap<string, Tree>;
  readonly emptyFunctions: ReadonlySet<string>;
}

/** A program without the statements that do nothing, and with each constant as its value. */
export function withoutIdle(program: Tree): Tree {
  let tree = program;
  for (let pass = 0; pass < PASSES; pass++) {
    const uses = usesIn(tree);
    tree = rebuilt(tree, (node) => {
      if (node.kind === "name") return uses.constants.get(node.label) ?? node;
      if (node.kind !== "block") return node;
      const statements = flattened(
        node.children.map((one) => (one.kind === "choice" ? settled(one) : one)),
      );
      return { ...node, children: statements.filter((one) => !isIdle(one, uses)) };
    });
  }
  return tree;
}

function usesIn(tree: Tree): Uses {
  const nodes = nodesOf(tree);
  const targets = new Set<Tree>();
  const given = new Map<string, Tree | undefined>();
  for (const { kind, label, children } of nodes) {
    const [target, value] = children;
    if (kind !== "assign" || target?.kind !== "name") continue;
    targets.add(target);
    const isConstant = label === "=" && value?.kind === "value" && !given.has(target.label);
    given.set(target.label, isConstant ? value : undefined);
  }
  const labels = (wanted: (node: Tree) => boolean): Set<string> =>
    new Set(nodes.filter(wanted).map(({ label }) => label));
  return {
    read: labels((node) => node.kind === "name" && !targets.has(node)),
    constants: new Map([...given].flatMap(([name, value]) => (value ? [[name, value]] : []))),
    emptyFunctions: labels((node) => node.kind === "function" && isEmpty(node)),
  };
}

/** A choice without the branches that are empty or never taken. One always taken is its block. */
function settled(choice: Tree): Tree {
  const branches = choice.children.filter((one) => !isEmpty(one) && truthOf(one) !== false);
  const [first] = branches;
  const taken = first && truthOf(first) === true ? first.children.at(-1) : undefined;
  return taken ?? { ...choice, children: branches };
}

/** Whether the condition of a branch or a loop holds, if its values alone say so. */
function truthOf({ children: [condition] }: Tree): boolean | undefined {
  if (condition?.kind === "value") return !["false", "0", '""', "null"].includes(condition.label);
  const [left, right] = condition?.children ?? [];
  if (condition?.kind !== "operation" || left?.kind !== "value" || right?.kind !== "value")
    return undefined;
  const [isEqual, gap] = [left.label === right.label, Number(left.label) - Number(right.label)];
  const tests = {
    "==": isEqual,
    "!=": !isEqual,
    "<": gap < 0,
    "<=": gap <= 0,
    ">": gap > 0,
    ">=": gap >= 0,
  };
  return new Map(Object.entries(tests)).get(condition.label);
}

function isIdle(statement: Tree, uses: Uses): boolean {
  const { kind, label, children } = statement;
  const [first, second] = children;
  switch (kind) {
    case "name":
    case "value":
      return true;
    case "choice":
      return children.length === 0;
    case "function":
      return isEmpty(statement);
    case "loop":
      return truthOf(statement) === false || onlyCounts(statement);
    case "call":
      return label ? IDLE_CALL.test(label) : uses.emptyFunctions.has(first?.label ?? "");
    case "assign":
      if (first?.kind === "value") return true;
      if (first?.kind !== "name" || !second) return false;
      if (!uses.read.has(first.label)) return second.kind !== "call" || second.label !== "";
      return second.label === (label === "=" ? first.label : NEUTRAL[label]);
    default:
      return false;
  }
}

function isEmpty({ children }: Tree): boolean {
  return children.at(-1)?.children.length === 0;
}

/** Whether a loop does no more than step the counter that it tests. */
function onlyCounts({ children: [condition, body] }: Tree): boolean {
  const [step, more] = body?.children ?? [];
  const counter = condition?.children[0]?.label;
  return !more && step?.label === "+=" && step.children[0]?.label === counter;
}
