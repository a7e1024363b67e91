import { seenPictures, summarise } from "../../../classroom/seen";
import type { Game, Turn } from "../explore/game";
import type { Expected } from "../reason";
import type { Evidence } from "./outcome";

/** What one turn of a game picked and was answered. The replay runs from the game's start. */
export function evidenceOfTurn(game: Game, turn: Turn, expected: Expected, mistakes = 0): Evidence {
  const { setting } = game.technique.route;
  const [round, picked] = [seenPictures(turn.round), seenPictures(turn.picked)];
  return {
    trial: game.trial,
    from: game.opening.from,
    until: turn.until,
    action: { type: "picks", setting, round, picked, mistakes },
    expected,
    shown: summarise(turn.answer),
  };
}
