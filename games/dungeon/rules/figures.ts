// Every number of the dungeon. Chances and bonuses are percentages.

/** The number of tiers. The last one is the boss. */
export const TIERS = 12;

/** Everyone's defence. Damage is power × damage% × this / the target's defence. */
export const BASE_DEFENCE = 200;

/** The hero and the three spells. */
export const HERO = {
  maxHp: 200,
  power: 100,
  heal: 60,
  healWait: 3,
  supportBonus: 10,
  /** How long Support lasts under `--support two-turns`. */
  supportTurns: 2,
} as const;

/** Monsters. Every enemy blow, the boss's too, varies by up to `spread` either way. */
export const MONSTER = { baseHp: 110, hpPerTier: 10, power: 35, spread: 20 } as const;

/** The boss. */
export const BOSS = {
  maxHp: 400,
  power: 70,
  dodge: 20,
  critical: 33,
  fumble: 3,
  stun: 7,
  regeneration: 80,
  regenerationTurns: 10,
} as const;

/** The potions, in the order in which the inventory numbers them. */
export const POTIONS = ["full", "defence", "attack", "reset", "surprise"] as const;

/** One of {@link POTIONS}. */
export type Potion = (typeof POTIONS)[number];

/** How many of each potion are held. */
export type Inventory = Readonly<Record<Potion, number>>;

/** What the hero sets out with. */
export const FIRST_INVENTORY: Inventory = { full: 2, defence: 3, attack: 3, reset: 3, surprise: 1 };

/** The attack potion's bonus. */
export const ATTACK_BONUS = 50;

/** What the defence potion multiplies the hero's defence by. */
export const DEFENCE_FACTOR = 2;

/** The share of each blow that the defence potion spares the hero. */
export const DEFENCE_SAVING = 100 - 100 / DEFENCE_FACTOR;

/** What the surprise potion can turn out to be, each as likely. */
export const SURPRISES = ["cure", "might", "blast", "poison"] as const;

/** The damage of the surprise potion's blast to the enemy, and of its poison to the hero. */
export const SURPRISE = { blast: 100, poison: 30 } as const;

/** Points for each tier cleared and, on a win, for each potion left. */
export const POINTS = { tier: 100, potion: 25 } as const;

/** The full HP of a tier's enemy. */
export function enemyMaxHp(tier: number): number {
  return tier === TIERS ? BOSS.maxHp : MONSTER.baseHp + MONSTER.hpPerTier * tier;
}

/** The HP that a blow takes. */
export function damage(power: number, percent: number, defence: number): number {
  return Math.round((power * percent * BASE_DEFENCE) / (100 * defence));
}
