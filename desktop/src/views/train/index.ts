import type { Train } from "../../../../games/train/rules/types";
import { paint } from "../../terminal/text";
import { TRAIN_WORDS } from "../messages/train";
import type { GameView } from "../view";
import { page } from "./page";
import { TrainScreen } from "./screen";

/** How the train looks and reads. */
export const trainView: GameView<Train> = {
  words: TRAIN_WORDS,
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
