import type { Daleks } from "../../../../../games/daleks/rules/types";
import { paint } from "../../../terminal/text";
import type { GameView } from "../../view";
import { page, prompt } from "./page";
import { DaleksScreen } from "./screen";

/** How Daleks looks. */
export const view: GameView<Daleks> = {
  emblem: [
    paint("red", "    ▄███▄──o"),
    paint("red", "    █████"),
    [paint("red", "   ▐█████▌───(    "), paint("onCyan", "@")],
    paint("red", "   █○█○█○█"),
    [paint("red", "  ▐█○█○█○█▌     "), paint("yellow", "▒▒▒")],
    [paint("red", "  ▀▀▀▀▀▀▀▀▀    "), paint("yellow", "▀▀▀▀▀")],
  ],
  page: (state, _events, lang) => page(state, lang),
  prompt,
  openScreen: (lang) => new DaleksScreen(lang),
};
