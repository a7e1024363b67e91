// Teaches Blockly our blocks, in one language.

import "blockly/blocks";
import * as Blockly from "blockly/core";
import * as en from "blockly/msg/en";
import * as fr from "blockly/msg/fr";
import { isAction, type GameFunction } from "../../../../bots/functions/game-function";
import type { Language } from "../../../../common/language";
import { unbroken } from "../../ui/typography";
import { START, typeOfChoice, typeOfFunction } from "./saved";
import { COLOURS, withBlocks } from "./toolbox";
import { BLOCK_WORDS } from "./words";

const OUTPUTS = { number: "Number", boolean: "Boolean", list: "Array", record: null };

/** Defines the blocks of a game's functions, in place of any that were there. */
export function defineBlocks(functions: readonly GameFunction[], lang: Language): void {
  const words = BLOCK_WORDS[lang];
  Object.assign(Blockly.Msg, { en, fr }[lang], words.blockly);
  const list = { type: "input_value", name: "LIST", check: "Array" };
  const ofList = { output: null, colour: COLOURS.lists, inputsInline: true };
  const index = { type: "input_value", name: "INDEX", check: "Number" };
  define("list_item", {
    ...ofList,
    message0: words.item,
    args0: [index, list],
    tooltip: words.itemHelp,
  });
  define("list_random", { ...ofList, message0: words.random, args0: [list] });
  Blockly.Blocks[START] = {
    init(this: Blockly.Block) {
      this.jsonInit({ message0: words.start, nextStatement: null, colour: "#946200" });
      this.hat = "cap";
      this.setDeletable(false);
    },
  };
  for (const described of withBlocks(functions)) defineFunction(described, lang);
}

function defineFunction(described: GameFunction, lang: Language): void {
  const { name, label, help, parameters = [] } = described;
  const shape = {
    tooltip: help[lang],
    inputsInline: true,
    ...(isAction(described)
      ? { colour: COLOURS.actions, previousStatement: null, nextStatement: null }
      : { colour: COLOURS.sensors, output: OUTPUTS[described.gives] }),
  };
  const place = (_: string, named: string): string =>
    `%${parameters.findIndex((each) => each.name === named) + 1}`;
  define(typeOfFunction(name), {
    ...shape,
    message0: unbroken(label[lang]).replace(/\{(\w+)\}/g, place),
    args0: parameters.map(({ name, takes }) => {
      return { type: "input_value", name, check: takes === "number" ? "Number" : "String" };
    }),
  });
  if (parameters[0]?.isOptional) {
    define(typeOfFunction(name, true), {
      ...shape,
      message0: label[lang].replace(/ *\{\w+\}/, ""),
    });
  }
  for (const { name, takes } of parameters) {
    if (typeof takes !== "object") continue;
    const options = takes.map(({ value, label }) => [label[lang], value]);
    const args0 = [{ type: "field_dropdown", name: "WORD", options }];
    define(typeOfChoice(name), {
      message0: "%1",
      args0,
      output: "String",
      colour: COLOURS.sensors,
    });
  }
}

function define(type: string, definition: object): void {
  Blockly.Blocks[type] = {
    init(this: Blockly.Block) {
      this.jsonInit(definition);
    },
  };
}
