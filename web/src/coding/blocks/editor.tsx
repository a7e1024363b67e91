import * as Blockly from "blockly/core";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameFunction } from "../../../../bots/functions/game-function";
import type { Language } from "../../../../common/language";
import { Icon, type IconName } from "../../ui/icon";
import { keepFocus } from "../../ui/keys";
import { useSteady } from "../../ui/memo";
import { unbroken } from "../../ui/typography";
import type { Lit } from "../lit-line";
import type { SavedBlocks } from "./saved";
import { toPython } from "./to-python";
import { BLOCK_WORDS } from "./words";
import { openWorkspace } from "./workspace";

import "./blocks.css";

interface BlocksEditorProps {
  /** What it opens with. To turn to another program, give the editor a new `key`. */
  readonly blocks: SavedBlocks;
  readonly functions: readonly GameFunction[];
  /** The blocks on offer, by the names in toolbox.ts. With none, all of them. */
  readonly tools?: readonly string[];
  readonly lang: Language;
  /** A line of the blocks' Python, whose block lights up. */
  readonly lit?: Lit;
  onChange(blocks: SavedBlocks): void;
  /** Called if Blockly cannot open the blocks. */
  onDamaged(): void;
}

/** A program in blocks, in a box that it fills. */
export function BlocksEditor(props: BlocksEditorProps): VNode {
  const { functions, tools, lang, lit } = props;
  const words = BLOCK_WORDS[lang];
  const box = useRef<HTMLDivElement>(null);
  const opened = useRef<Blockly.WorkspaceSvg>(null);
  const changed = useSteady(props.onChange);

  useLayoutEffect(() => {
    if (!box.current) return undefined;
    const { workspace, close } = openWorkspace(box.current, functions, tools, lang);
    opened.current = workspace;
    if (!load(workspace, props.blocks)) props.onDamaged();
    let last = JSON.stringify(savedFrom(workspace));
    workspace.addChangeListener(() => {
      // A block in mid-air is not yet a change.
      const now = workspace.isDragging() ? last : JSON.stringify(savedFrom(workspace));
      if (now !== last) changed(JSON.parse((last = now)));
    });
    return close;
  }, [lang]);

  useLayoutEffect(() => {
    const workspace = opened.current;
    if (!workspace || !lit) return undefined;
    const { ids } = toPython(Blockly.serialization.workspaces.save(workspace), functions);
    const block = workspace.getBlockById(ids[lit.line - 1] ?? "");
    if (!block) return undefined;
    const mark = lit.isFault ? "block-at-fault" : "block-running";
    block.addClass(mark);
    workspace.scrollBoundsIntoView(topOf(block));
    return () => block.removeClass(mark);
  }, [lit?.line, lit?.isFault, lang]);

  const tool = (
    icon: IconName,
    label: string,
    use: (workspace: Blockly.WorkspaceSvg) => void,
  ): VNode => (
    <button
      class="button"
      aria-label={label}
      title={label}
      onClick={() => opened.current && use(opened.current)}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <div class="blocks-editor" role="group" aria-label={words.workspace}>
      <div class="blocks-space" ref={box} />
      <div class="blocks-tools" onMouseDown={keepFocus}>
        {tool("undo", words.undo, (workspace) => workspace.undo(false))}
        {tool("trash", words.remove, removeChosen)}
        {tool("minus", words.zoomOut, (workspace) => workspace.zoomCenter(-1))}
        {tool("plus", words.zoomIn, (workspace) => workspace.zoomCenter(1))}
      </div>
      <p class="blocks-keys">{unbroken(words.keys)}</p>
    </div>
  );
}

function load(workspace: Blockly.WorkspaceSvg, blocks: SavedBlocks): boolean {
  try {
    Blockly.serialization.workspaces.load(blocks, workspace);
    const { left, top } = workspace.getBlocksBoundingBox();
    workspace.scroll(16 - left * workspace.scale, 32 - top * workspace.scale);
    return true;
  } catch {
    return false;
  }
}

/** The workspace without its blocks' ids, which would double the length of a link. */
function savedFrom(workspace: Blockly.WorkspaceSvg): SavedBlocks {
  const blocks = workspace.getTopBlocks(true).flatMap(
    (block) =>
      Blockly.serialization.blocks.save(block, {
        addCoordinates: true,
        saveIds: false,
        doFullSerialization: false,
      }) ?? [],
  );
  const variables = workspace.getVariableMap().getAllVariables();
  return {
    blocks: { languageVersion: 0, blocks },
    variables: variables.map((each) => ({ name: each.getName(), id: each.getId() })),
  };
}

/** The start of a block's first row. */
function topOf(block: Blockly.BlockSvg): Blockly.utils.Rect {
  const { x, y } = block.getRelativeToSurfaceXY();
  return new Blockly.utils.Rect(y, y + 56, x, x + 100);
}

function removeChosen(): void {
  const chosen = Blockly.getSelected();
  if (chosen instanceof Blockly.BlockSvg && chosen.isDeletable()) chosen.checkAndDelete();
}
