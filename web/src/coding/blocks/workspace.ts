// Blockly, set up for a page that may be on a disk, with a finger or a keyboard.

import { KeyboardNavigation } from "@blockly/keyboard-navigation";
import * as Blockly from "blockly/core";
import type { GameFunction } from "../../../../bots/functions/game-function";
import type { Language } from "../../../../common/language";
import { defineBlocks } from "./definitions";
import { COLOURS, toolboxOf } from "./toolbox";

// Under this many pixels, the groups go along the top and the blocks are smaller.
const NARROW = 480;

const THEME = Blockly.Theme.defineTheme("recre", {
  name: "recre",
  base: Blockly.Themes.Classic,
  blockStyles: {
    loop_blocks: { colourPrimary: COLOURS.loops },
    logic_blocks: { colourPrimary: COLOURS.conditions },
    math_blocks: { colourPrimary: COLOURS.numbers },
    text_blocks: { colourPrimary: COLOURS.actions },
    list_blocks: { colourPrimary: COLOURS.lists },
    variable_blocks: { colourPrimary: COLOURS.variables },
    procedure_blocks: { colourPrimary: COLOURS.functions },
  },
  componentStyles: {
    workspaceBackgroundColour: "var(--surface)",
    toolboxBackgroundColour: "var(--sunken)",
    toolboxForegroundColour: "var(--ink)",
    flyoutBackgroundColour: "var(--sunken)",
    flyoutOpacity: 1,
    scrollbarColour: "var(--line-strong)",
    scrollbarOpacity: 0.5,
  },
  fontStyle: {
    family: "Nunito, 'Segoe UI', Roboto, 'Noto Sans', sans-serif",
    weight: "bold",
    size: 13,
  },
});

/** A toolbox that leaves the keys to the keyboard's plugin, as that plugin asks. */
class QuietToolbox extends Blockly.Toolbox {
  protected override onKeyDown_(): void {}
}

/** Blocks on offer that keep their size when the program is zoomed. */
class SteadyFlyout extends Blockly.VerticalFlyout {
  override getFlyoutScale(): number {
    return this.targetWorkspace.options.zoomOptions.startScale;
  }
}

Blockly.Scrollbar.scrollbarThickness = 14;
KeyboardNavigation.registerKeyboardNavigationStyles();
// Its tips are only in English. The editor shows the keys itself.
Blockly.dialog.setToast(() => undefined);
// It leads to other sites.
Blockly.ContextMenuRegistry.registry.unregister("blockHelp");
Blockly.ContextMenuRegistry.registry.unregister("blockInline");

/** Opens an empty workspace in an element. Only one can be open at a time. */
export function openWorkspace(
  element: HTMLElement,
  functions: readonly GameFunction[],
  tools: readonly string[] | undefined,
  lang: Language,
): { workspace: Blockly.WorkspaceSvg; close(): void } {
  defineBlocks(functions, lang);
  const isNarrow = element.clientWidth < NARROW;
  const workspace = Blockly.inject(element, {
    renderer: "zelos",
    theme: THEME,
    toolbox: toolboxOf(functions, tools, lang, !isNarrow),
    horizontalLayout: isNarrow,
    plugins: { toolbox: QuietToolbox, flyoutsVerticalToolbox: SteadyFlyout },
    // All that needs a picture or a sound is off. What its style sheet still names leads nowhere.
    media: "data:,",
    sounds: false,
    trashcan: false,
    comments: false,
    collapse: false,
    disable: false,
    move: { scrollbars: true, drag: true, wheel: true },
    zoom: { startScale: isNarrow ? 0.65 : 0.75, minScale: 0.4, maxScale: 1.6, pinch: true },
  });
  workspace.addChangeListener(Blockly.Events.disableOrphans);
  const keyboard = new KeyboardNavigation(workspace);
  hideSelections(workspace.getFlyout()?.getWorkspace());
  const resizing = new ResizeObserver(() => Blockly.svgResize(workspace));
  resizing.observe(element);
  return {
    workspace,
    close() {
      resizing.disconnect();
      workspace.hideChaff();
      keyboard.dispose();
      workspace.dispose();
    },
  };
}

/**
 * The keyboard's plugin answers a selection among the blocks on offer by giving them the focus. It
 * hears of it a frame late, so after a quick Enter it would pull the focus from the block just taken.
 */
function hideSelections(offered: Blockly.WorkspaceSvg | undefined): void {
  if (!offered) return;
  const fire = offered.fireChangeListener.bind(offered);
  offered.fireChangeListener = (event) => {
    if (!(event instanceof Blockly.Events.Selected)) fire(event);
  };
}
