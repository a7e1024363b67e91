import { current, itemsOf } from "../../../../../games/snakes/rules/circular-list";
import { winnerOf } from "../../../../../games/snakes/rules/turn";
import type { SnakesEvent, SnakesState } from "../../../../../games/snakes/rules/types";
import { Canvas } from "../../../terminal/canvas";
import { wrap } from "../../../terminal/text";
import type { Language } from "../../../../../common/language";
import { SNAKES_WORDS } from "../../../../../games/snakes";
import type { Page } from "../../view";
import { WINDOW } from "../../widgets";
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
  const facts = words.describe(state);
  return { picture: canvas.toLines(), facts: facts.flatMap((text) => wrap(text, WINDOW.width)) };
}
