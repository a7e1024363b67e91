// The bots' games as key presses, for the benchmark and the pictures.

import { gameNamed } from "../games/catalogue";
import { dealMatch } from "../games/core/opening";
import { POTIONS } from "../games/dungeon/rules/figures";
import type { GivenSettings } from "../games/core/settings";
import { PseudoTerminal } from "./pseudo-terminal";
import { HOME } from "./scratch-home";

/** Each game at its default settings, with nothing left to ask. */
export const CALLS = {
  daleks: "daleks",
  train: "train --move-cost 1 --crane-cost 5 --lots 5 --chargers 3 --energy 100 --capacity 20",
  snakes: "snakes 2 --play",
  dungeon: "dungeon --name Ada",
};

/** Starts a command on the full screen, and waits for its first picture. */
export async function openGame(
  call: string,
  env: Record<string, string> = {},
): Promise<PseudoTerminal> {
  const args = call.split(" ").filter(Boolean);
  const terminal = await PseudoTerminal.start(args, { env: { RECRE_HOME: HOME, ...env } });
  await terminal.waitFor(/quit/i);
  await terminal.settle(50);
  return terminal;
}

/** The keys of each of the bot's moves, up to `most` of them and never the one that ends the game. */
export function botKeys(
  game: string,
  given: GivenSettings,
  seed: string,
  most: number,
): string[][] {
  const definition = gameNamed(game);
  const dealt = definition && dealMatch(definition, given, seed);
  if (!definition?.bot || !dealt?.ok) throw new Error(`${game} could not be dealt`);
  const { match } = dealt.value;
  while (match.status === "playing" && match.moves.length <= most) {
    const { move } = definition.bot.advise(match.state);
    // A `hold` is spelled out as single waits, so that a move is always one turn.
    match.play(definition.rules.formatMove(move) === "hold" ? match.moveOf("5") : move);
  }
  return match.moves.slice(0, -1).map((command) => keysOf(game, command));
}

function keysOf(game: string, command: string): string[] {
  if (game === "train") return [...command, "\r"];
  if (game === "snakes") return [" "];
  const potion = POTIONS.findIndex((name) => command === `drink ${name}`);
  return potion < 0 ? [command] : ["l", `${potion + 1}`];
}
