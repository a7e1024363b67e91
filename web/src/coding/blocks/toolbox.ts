// Which blocks are on offer, and in which groups.

import type { utils } from "blockly/core";
import {
  isAction,
  type GameFunction,
  type Parameter,
} from "../../../../bots/functions/game-function";
import type { Language } from "../../../../common/language";
import { numberSocket, typeOfChoice, typeOfFunction, type SavedBlock } from "./saved";
import { BLOCK_WORDS } from "./words";

/** Each group's colour. White can be read on all of them. */
export const COLOURS = {
  actions: "#5b3fd6",
  sensors: "#0b7590",
  loops: "#0d7a4f",
  conditions: "#b3560a",
  numbers: "#2563c4",
  lists: "#b8305f",
  variables: "#c0392b",
  functions: "#93389e",
};

type Group = keyof typeof COLOURS;

/** A block on offer, with the name by which a step of the course asks for it. */
type Offer = readonly [tool: string, group: Group, block: SavedBlock];

// With no number, these two move all the crates, which is what one mostly wants.
const BARE = ["load", "unload"];

/** The functions that have a block. No block could take a record apart. */
export function withBlocks(functions: readonly GameFunction[]): GameFunction[] {
  return functions.filter((each) => isAction(each) || each.gives !== "record");
}

/** The blocks named in `tools`, or all. A few are laid out in sight, if `hasRoom`; more go in groups. */
export function toolboxOf(
  functions: readonly GameFunction[],
  tools: readonly string[] | undefined,
  lang: Language,
  hasRoom: boolean,
): utils.toolbox.ToolboxInfo {
  const has = (tool: string): boolean => tools?.includes(tool) ?? true;
  const offers = [...withBlocks(functions).flatMap(offersOf), ...generalOffers(lang)];
  const groups = (Object.keys(COLOURS) as Group[]).flatMap((group) => {
    const category = {
      kind: "category",
      name: BLOCK_WORDS[lang].groups[group],
      colour: COLOURS[group],
    };
    const contents = offers
      .filter(([tool, its]) => its === group && has(tool))
      .map(([, , block]) => ({ kind: "block", gap: 14, ...block }));
    const custom = { variables: "VARIABLE", functions: "PROCEDURE" }[group as string];
    return (custom ? has(group) : contents.length > 0)
      ? { ...category, contents, ...(custom && { custom }) }
      : [];
  });
  return hasRoom && !has("variables") && !has("functions")
    ? { kind: "flyoutToolbox", contents: groups.flatMap(({ contents }) => contents) }
    : { kind: "categoryToolbox", contents: groups };
}

function offersOf(described: GameFunction): Offer[] {
  const { name, parameters = [] } = described;
  const group = isAction(described) ? "actions" : "sensors";
  const inputs = Object.fromEntries(parameters.map((each) => [each.name, socketOf(each)]));
  const block = { type: typeOfFunction(name), inputs };
  if (BARE.includes(name)) {
    return [
      [name, group, { type: typeOfFunction(name, true) }],
      [`${name} some`, group, block],
    ];
  }
  // A word on its own, to put in a variable, comes with the action that takes it.
  const words = parameters.filter(({ takes }) => isAction(described) && typeof takes === "object");
  return [
    [name, group, block],
    ...words.map((each): Offer => [each.name, "sensors", { type: typeOfChoice(each.name) }]),
  ];
}

function socketOf({ name, takes }: Parameter): { shadow: SavedBlock } {
  if (takes === "number") return numberSocket(1);
  return { shadow: { type: takes === "text" ? "text" : typeOfChoice(name) } };
}

function generalOffers(lang: Language): Offer[] {
  const hello = { shadow: { type: "text", fields: { TEXT: BLOCK_WORDS[lang].hello } } };
  const pair = { A: numberSocket(1), B: numberSocket(0) };
  return [
    ["print", "actions", { type: "text_print", inputs: { TEXT: hello } }],
    ["repeat", "loops", { type: "controls_repeat_ext", inputs: { TIMES: numberSocket(2) } }],
    ["while", "loops", { type: "controls_whileUntil", fields: { MODE: "WHILE" } }],
    ["until", "loops", { type: "controls_whileUntil", fields: { MODE: "UNTIL" } }],
    ["for", "loops", { type: "controls_forEach" }],
    ["if", "conditions", { type: "controls_if" }],
    ["else", "conditions", { type: "controls_if", extraState: { hasElse: true } }],
    ["compare", "conditions", { type: "logic_compare", inputs: pair }],
    ["logic", "conditions", { type: "logic_operation" }],
    ["logic", "conditions", { type: "logic_negate" }],
    ["logic", "conditions", { type: "logic_boolean" }],
    ["numbers", "numbers", { type: "math_number" }],
    ["numbers", "numbers", { type: "math_arithmetic", inputs: pair }],
    [
      "numbers",
      "numbers",
      { type: "math_random_int", inputs: { FROM: numberSocket(1), TO: numberSocket(6) } },
    ],
    ["lists", "lists", { type: "lists_create_with", extraState: { itemCount: 3 } }],
    ["lists", "lists", { type: "lists_length" }],
    ["lists", "lists", { type: "lists_isEmpty" }],
    ["lists", "lists", { type: "list_item", inputs: { INDEX: numberSocket(0) } }],
    ["lists", "lists", { type: "list_random" }],
  ];
}
