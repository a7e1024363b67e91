import type { Game, Status } from "../../core/game";
import { ok } from "../../../common/result";
import { formatMove, parseMoves } from "./commands";
import { enter, heroPercent, tell } from "./fight";
import { enemyMaxHp, HERO, POINTS, POTIONS, TIERS } from "./figures";
import { drink } from "./potions";
import { restore } from "./restore";
import { checkSettings, SETTINGS } from "./settings";
import { takeTurn } from "./turn";
import type { Dungeon, DungeonState } from "./types";

/** The dungeon: eleven monsters and a boss, with three spells and twelve potions. */
export const dungeon: Game<Dungeon> = {
  name: "dungeon",
  fields: SETTINGS,
  checkSettings,
  start: (settings) => ok(enter(settings)),
  parseMoves,
  formatMove,
  apply(state, move, dice) {
    if (move.type === "drink") return drink(state, move.potion, dice);
    if (move.type !== "inventory") return takeTurn(state, move.type, dice);
    const { inventory } = state;
    // Looking changes nothing, so it gives back the very same state.
    return ok({ ...tell({ state, events: [] }, {}, { type: "inventory", inventory }), state });
  },
  status,
  score,
  tally: ({ tier }) => ({ tier }),
  publish: (state) => ({
    tier: state.tier,
    turn: state.turn,
    hero: {
      name: state.settings.name,
      hp: state.heroHp,
      maxHp: HERO.maxHp,
      healIn: state.healIn,
      damagePercent: heroPercent(state),
      attackPotion: state.effects.attack,
      defencePotion: state.effects.defence,
    },
    enemy: { hp: state.enemyHp, maxHp: enemyMaxHp(state.tier), boss: state.tier === TIERS },
    inventory: state.inventory,
    support: state.settings.support,
  }),
  restore,
};

function status({ heroHp, enemyHp }: DungeonState): Status {
  if (heroHp === 0) return "lost";
  // A fallen monster is replaced at once, so only the boss stays at 0.
  return enemyHp === 0 ? "won" : "playing";
}

function score(state: DungeonState): number {
  if (status(state) !== "won") return POINTS.tier * (state.tier - 1);
  const potions = POTIONS.reduce((sum, potion) => sum + state.inventory[potion], 0);
  return POINTS.tier * TIERS + state.heroHp + POINTS.potion * potions;
}
