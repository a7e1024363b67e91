import type { Train } from "../../../../../games/train/rules/types";
import { paint } from "../../../terminal/text";
import type { GameView } from "../../view";
import { page } from "./page";
import { TrainScreen } from "./screen";

/** How the train looks. */
export const view: GameView<Train> = {
  emblem: [
    paint("faint", "             ○ ○"),
    paint("cyan", "    ┌───╖      ▄"),
    [paint("yellow", "   ▒▒▒  "), paint("cyan", "║ ██▄▄▄█▄")],
    paint("cyan", "  ▀●▀▀▀●▀▀▀●▀▀▀●▀"),
    "╤═╤═╤═╤═╤═╤═╤═╤═╤═╤═╤",
    ["╧═╧═╧═╧═╧═╧═╧═╧═╧═", paint("onGreen", "+"), "═╧"],
  ],
  clearsScreen: true,
  page: (state, _events, lang) => page(state, lang),
  openScreen: (lang) => new TrainScreen(lang),
};
