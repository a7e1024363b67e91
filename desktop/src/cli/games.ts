import { daleksBot } from "../../../games/daleks/bot";
import { dungeonBot } from "../../../games/dungeon/bot";
import { snakesBot } from "../../../games/snakes/bot";
import { trainBot } from "../../../games/train/bot";
import { kitOf, type Kit } from "../play/kit";
import { daleks } from "../../../games/daleks/rules";
import { dungeon } from "../../../games/dungeon/rules";
import { snakes } from "../../../games/snakes/rules";
import { train } from "../../../games/train/rules";
import { daleksView } from "../views/daleks";
import { dungeonView } from "../views/dungeon";
import { DALEKS_HINTS } from "../views/messages/daleks-hints";
import { DUNGEON_HINTS } from "../views/messages/dungeon-hints";
import { TRAIN_HINTS } from "../views/messages/train-hints";
import { snakesView } from "../views/snakes";
import { trainView } from "../views/train";

/** The terminal games, in the menu's order. Each gets its command, saves and scores from here. */
export const GAMES: readonly Kit[] = [
  kitOf({
    rules: daleks,
    view: daleksView,
    bot: daleksBot,
    hints: DALEKS_HINTS,
    menuAsks: ["rules"],
  }),
  kitOf({
    rules: train,
    view: trainView,
    bot: trainBot,
    hints: TRAIN_HINTS,
    asks: ["moveCost", "craneCost", "lots", "chargers", "energy", "capacity"],
  }),
  kitOf({
    rules: snakes,
    view: snakesView,
    bot: snakesBot,
    argument: "players",
    menuAsks: ["players"],
  }),
  kitOf({
    rules: dungeon,
    view: dungeonView,
    bot: dungeonBot,
    hints: DUNGEON_HINTS,
    asks: ["name"],
    offersLoad: true,
  }),
];

/** The game with this name. */
export function gameNamed(name: string): Kit | undefined {
  return GAMES.find(({ rules }) => rules.name === name);
}
