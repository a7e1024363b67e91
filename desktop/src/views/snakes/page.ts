import { current, itemsOf } from "../../../../games/snakes/rules/circular-list";
import { winnerOf } from "../../../../games/snakes/rules/turn";
import type { SnakesEvent, SnakesState } from "../../../../games/snakes/rules/types";
import { Canvas } from "../../terminal/canvas";
import { wrap } from "../../terminal/text";
import type { Language } from "../../../../games/core/language";
import { SNAKES_WORDS } from "../messages/snakes";
import type { Page } from "../view";
import { STAGE } from "../widgets";
import { BOARD_WIDTH, boardHeight, drawBoard, type Tokens } from "./picture";

/** Where a state's tokens are. */
export function tokensOf({ players }: SnakesState): Tokens {
  return { tiles: itemsOf(players).map(({ position }) => position), active: current(players).name };
}

/** Line play shows the board at the start and the end. Between them, the sentences say it all. */
export function page(state: SnakesState, events: readonly SnakesEvent[], lang: Language): Page {
  const words = SNAKES_WORDS[lang];
  const plan = state.settings.board;
  const tokens = tokensOf(state);
  const over = winnerOf(state) !== null;
  if (events.length > 0 && !over) return {};

  const canvas = Canvas.blank(BOARD_WIDTH, boardHeight(plan));
  drawBoard(canvas, plan, tokens);
  const list = (label: string, up: boolean): string[] => {
    const jumps = plan.jumps.filter(({ from, to }) => to > from === up);
    const text = jumps.map(({ from, to }) => `${from}→${to}`).join(", ");
    return jumps.length > 0 ? [`${label} ${text}.`] : [];
  };
  const guide = [
    ...list(words.labels.ladders, true),
    ...list(words.labels.snakes, false),
    words.goal(plan.lastTile),
  ];
  const facts = [...(over ? [] : guide), words.standings(tokens.tiles)];
  return { picture: canvas.toLines(), facts: facts.flatMap((text) => wrap(text, STAGE.width)) };
}
