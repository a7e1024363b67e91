// Builds a program from a step's own toolbox, in a Blockly that draws nothing and needs no browser.

import * as Blockly from "blockly/core";
import { functionsOf } from "../../bots/functions";
import { defineBlocks } from "../../web/src/coding/blocks/definitions";
import { START, startingWith } from "../../web/src/coding/blocks/saved";
import { toolboxOf } from "../../web/src/coding/blocks/toolbox";
import type { Step } from "../../web/src/pages/workshop/course/step";
import type { Piece } from "./workshop";

type Group = { name?: string; custom?: string; contents?: { type?: string }[] };

/** What a step starts with, then these pieces. It throws on one that is not on offer or does not fit. */
export function assembled({ game, tools, starter = [] }: Step, pieces: Piece[]) {
  defineBlocks(functionsOf(game), "en");
  const groups = toolboxOf(functionsOf(game), tools, "en", false).contents as Group[];
  const workspace = new Blockly.Workspace();
  Blockly.serialization.workspaces.load(startingWith(starter), workspace);
  const add = (state) => Blockly.serialization.blocks.append(state, workspace);

  function offered({ group, type, text, creates, defines }: Piece) {
    const { custom, contents } = groups.find(({ name }) => name === group);
    const variables = workspace.getVariableMap();
    if (custom === "VARIABLE") {
      const variable = creates ? variables.createVariable(creates) : variables.getVariable(text);
      return add({ type, fields: { VAR: { id: variable.getId() } } });
    }
    if (defines) return add({ type, fields: { NAME: defines } });
    if (custom) return add({ type, extraState: { name: text } });
    const found = contents.filter((each) => each.type === type).map(add);
    return found.find((block) => String(block).includes(text ?? ""));
  }

  function make(piece: Piece): Blockly.Block {
    const block = offered(piece);
    const inputs = (kind) =>
      block.inputList.filter(({ type }) => type === kind).map(({ connection }) => connection);
    const sockets = inputs(Blockly.inputs.inputTypes.VALUE);
    if (piece.choice) enter(block, piece.choice);
    for (const [i, wanted] of (piece.sockets ?? []).entries()) {
      if (typeof wanted === "object") join(sockets[i], make(wanted).outputConnection);
      else if (wanted !== undefined) enter(sockets[i].targetBlock(), wanted);
    }
    const [body, otherwise] = inputs(Blockly.inputs.inputTypes.STATEMENT);
    stack(body, piece.body);
    stack(otherwise, piece.otherwise);
    return block;
  }

  function stack(under: Blockly.Connection, inside: Piece[] = []) {
    for (const piece of inside) {
      const block = make(piece);
      if (piece.defines) continue;
      join(under, block.previousConnection);
      under = block.nextConnection;
    }
  }

  stack(workspace.getBlocksByType(START)[0].lastConnectionInStack(false), pieces);
  return Blockly.serialization.workspaces.save(workspace);
}

function join(one: Blockly.Connection, other: Blockly.Connection) {
  one.connect(other);
  if (one.targetConnection !== other) throw new Error(`${other.getSourceBlock()} does not fit`);
}

function enter(block: Blockly.Block, shown: number | string) {
  const field = [...block.getFields()].find((each) => each.EDITABLE);
  const options = field instanceof Blockly.FieldDropdown ? field.getOptions() : [];
  const option = options.find(([label]) => String(label).replace("\u200f", "") === shown);
  field.setValue(option?.[1] ?? shown);
}
