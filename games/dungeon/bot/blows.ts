// What the enemies' blows can do, as chances.

import { heroDefence } from "../rules/fight";
import { BOSS, damage, MONSTER } from "../rules/figures";
import type { DungeonState } from "../rules/types";

/** A monster's blow in two figures. */
export interface MonsterBlow {
  /** The chance that the hero survives it. */
  readonly survival: number;
  /** The mean damage when the hero does. */
  readonly mean: number;
}

// The searches ask the same few questions millions of times.
const monsterBlows = new Map<number, MonsterBlow>();
const bossBlows = new Map<boolean, ReadonlyMap<number, number>>();

/** What a monster's next blow does to this hero. */
export function monsterBlow(state: DungeonState): MonsterBlow {
  const key = 2 * state.heroHp + Number(state.effects.defence);
  const known = monsterBlows.get(key);
  if (known) return known;

  const all = blows(state, MONSTER.power);
  const survived = all.filter((lost) => lost < state.heroHp);
  const total = survived.reduce((sum, lost) => sum + lost, 0);
  const mean = Math.round(total / Math.max(1, survived.length));
  const blow = { survival: survived.length / all.length, mean };
  monsterBlows.set(key, blow);
  return blow;
}

/** The chance of each amount of damage from the boss. What they lack of 1 is the fumble. */
export function bossBlow(state: DungeonState): ReadonlyMap<number, number> {
  const known = bossBlows.get(state.effects.defence);
  if (known) return known;

  const chances = new Map<number, number>();
  const add = (power: number, percent: number): void => {
    const all = blows(state, power);
    for (const lost of all)
      chances.set(lost, (chances.get(lost) ?? 0) + percent / 100 / all.length);
  };
  add(BOSS.power, 100 - BOSS.fumble - BOSS.critical);
  add(2 * BOSS.power, BOSS.critical);
  bossBlows.set(state.effects.defence, chances);
  return chances;
}

/** What a blow of this power can take from the hero, each as likely as the others. */
function blows(state: DungeonState, power: number): number[] {
  const all = [];
  for (let spread = -MONSTER.spread; spread <= MONSTER.spread; spread++) {
    all.push(damage(power, 100 + spread, heroDefence(state)));
  }
  return all;
}
