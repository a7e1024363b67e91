// Where the search of a monster's fight stops: a guess at the chance to win the whole game.
// Everything that the hero has is counted in HP. The weights were tuned by playing.

import { TIERS } from "../rules/figures";
import type { DungeonState } from "../rules/types";

/** What a potion is worth against the boss. One of attack and one of defence last for its fight. */
const FOR_THE_BOSS = { full: 200, surprise: 80, attack: 100, defence: 300, reset: 5 };

/** What is worth something only while monsters are left: spare potions, and a turn of Heal's wait. */
const ON_THE_WAY = { attack: 22, defence: 50, reset: 35, healWait: -6, monster: -25 };

/** The reserve that gives an even chance, and the HP that multiply the odds by e. */
const EVEN_CHANCE = 550;
const SCALE = 60;

/** The chance to win, guessed for a hero who has just beaten the monster of `state.tier`. */
export function prospects({ tier, heroHp, healIn, inventory }: DungeonState): number {
  let reserve =
    heroHp +
    FOR_THE_BOSS.full * inventory.full +
    FOR_THE_BOSS.surprise * inventory.surprise +
    FOR_THE_BOSS.reset * inventory.reset +
    FOR_THE_BOSS.attack * Math.min(1, inventory.attack) +
    FOR_THE_BOSS.defence * Math.min(1, inventory.defence);

  const monsters = TIERS - 1 - tier;
  if (monsters > 0) {
    const spare = (held: number): number => Math.min(monsters, Math.max(0, held - 1));
    reserve +=
      ON_THE_WAY.attack * spare(inventory.attack) +
      ON_THE_WAY.defence * spare(inventory.defence) +
      ON_THE_WAY.reset * inventory.reset +
      ON_THE_WAY.healWait * healIn +
      ON_THE_WAY.monster * monsters;
  }
  return 1 / (1 + Math.exp((EVEN_CHANCE - reserve) / SCALE));
}
