// The row of tools under a game in play.

import type { VNode } from "preact";
import type { GameDefinition } from "../../../games/core/definition";
import type { Language } from "../../../common/language";
import { keepFocus } from "../ui/keys";
import { Icon } from "../ui/icon";
import { memo } from "../ui/memo";
import { GAME_WORDS } from "./words";

/** A tool, by the name of its words. */
export type ToolName = "hint" | "undo" | "type" | "help" | "share" | "menu";

interface ToolsProps {
  readonly has: GameDefinition["has"];
  readonly lang: Language;
  readonly canHint: boolean;
  readonly canUndo: boolean;
  /** Undefined where the field for orders is always on show. */
  readonly isTyping: boolean | undefined;
  use(tool: ToolName): void;
}

/** The tools that this game has. */
export const Tools = memo(function Tools(props: ToolsProps): VNode {
  const { has, canHint, canUndo, isTyping } = props;
  const words = GAME_WORDS[props.lang];
  const tool = (name: ToolName, isReady = true): VNode => (
    <button
      class="button tool"
      aria-disabled={!isReady}
      aria-pressed={name === "type" ? isTyping : undefined}
      onMouseDown={keepFocus}
      onClick={() => props.use(name)}
    >
      <Icon name={name === "type" ? "keyboard" : name} />
      {words[name]}
    </button>
  );
  const tools = [
    has.hints && tool("hint", canHint),
    has.undo && tool("undo", canUndo),
    isTyping !== undefined && tool("type"),
    tool("help"),
    tool("share"),
    tool("menu"),
  ];
  const count = tools.filter(Boolean).length;
  return (
    <div class="tools" role="group" aria-label={words.tools} data-count={count}>
      {tools}
    </div>
  );
});

/** Whether the key U undoes. It does not where that letter, typed, is one of the game's orders. */
export function undoesByLetter({ rules }: GameDefinition): boolean {
  return !rules.parseMoves("u").ok;
}
