import { hashSeed, pick, SeededDice } from "../../../common/dice";
import { turnOf } from "../../../exercises/functions/own-rules";
import { SETS } from "../../../exercises/functions/sets";
import { gameNamed } from "../../../games/catalogue";
import { advance, deal } from "../../../games/core/snapshot";

const COMMANDS = {
  snakes: () => ["roll"],
  train: ({ lots, chargers }) => [
    "f 3",
    "b 2",
    "l",
    "l",
    "l 2",
    "u",
    "g warehouse",
    `g ${lots[0]?.position ?? 0}`,
    `g ${chargers[0]}`,
  ],
  daleks: () => [..."123456789", "t", "z", "z", "hold"],
  dungeon: () => ["0", "0", "1", "2", "2", "drink full", "drink defence", "drink surprise"],
};

/** Moves made at random in a few games, refused ones included. Half of the dungeons start at the boss. */
export function turnsOf(game, games = 12) {
  const { rules } = gameNamed(game);
  const dice = new SeededDice(hashSeed(game));
  const settings = rules.checkSettings({
    ...SETS[game].settings,
    ...(game === "train" && { lots: 2 }),
  }).value;
  const turns = [];
  for (let seed = 0; seed < games; seed++) {
    let now = deal(rules, settings, `${seed}`).value;
    if (game === "dungeon" && seed % 2)
      now = { ...now, state: { ...now.state, tier: 12, enemyHp: 400 } };
    for (let moves = 0; moves < 80 && rules.status(now.state) === "playing"; moves++) {
      const [move] = rules.parseMoves(pick(dice, COMMANDS[game](now.state))).value;
      turns.push(turnOf(rules, now, move));
      now = advance(rules, now, move).value ?? now;
    }
  }
  return turns;
}
