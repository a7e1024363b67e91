import { advance } from "../../games/library";
import { valueOf } from "./rules";

/** Plays a bot's advice to the end of the game. Throws if a move is refused, or the game drags on. */
export function follow(game, bot, snapshot) {
  const reasons = [];
  while (game.status(snapshot.state) === "playing") {
    const { move, reason } = bot.advise(snapshot.state);
    if (reasons.push(reason) > 5000) throw new Error("The bot goes round in circles");
    snapshot = valueOf(advance(game, snapshot, move));
  }
  return { state: snapshot.state, reasons };
}

/** The longest sentence that any language has for any of these reasons. */
export function longestHint({ en, fr }, reasons) {
  const sentences = reasons.flatMap((reason) => [en.explain(reason), fr.explain(reason)]);
  return Math.max(...sentences.map((sentence) => sentence.length));
}
