import { current } from "../../../../../games/snakes/rules/circular-list";
import type { Snakes } from "../../../../../games/snakes/rules/types";
import { paint } from "../../../terminal/text";
import { SNAKES_WORDS } from "../../../../../games/snakes";
import type { GameView } from "../../view";
import { analysisLines } from "./analysis";
import { page } from "./page";
import { SnakesScreen } from "./screen";

const rung = paint("green", "╟─╢  ");

/** How snakes and ladders looks. */
export const view: GameView<Snakes> = {
  emblem: [
    [rung, paint("red", "(▼)")],
    [rung, paint("red", " █▌"), "   ┌───────┐"],
    [rung, paint("red", "▐█ "), "   │ ●   ● │"],
    [rung, paint("red", " █▌"), "   │   ●   │"],
    [rung, paint("red", "▐█ "), "   │ ●   ● │"],
    [rung, paint("red", " ▀ "), "   └───────┘"],
  ],
  page,
  prompt: (state, lang) => SNAKES_WORDS[lang].toRoll(state.settings, current(state.players).name),
  openScreen: (lang) => new SnakesScreen(lang),
  analysis: analysisLines,
};
