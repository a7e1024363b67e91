import type { Step } from "../../core/game";
import {
  ATTACK_BONUS,
  BASE_DEFENCE,
  damage,
  DEFENCE_FACTOR,
  enemyMaxHp,
  FIRST_INVENTORY,
  HERO,
  TIERS,
} from "./figures";
import type { DungeonSettings } from "./settings";
import type { Dungeon, DungeonState, Happening } from "./types";

/** A move as far as it has been played: the state so far, and the events so far. */
export type Story = Step<Dungeon>;

/** Adds one thing to the story: a change to the state, and the event that tells of it. */
export function tell(story: Story, change: Partial<DungeonState>, happening: Happening): Story {
  const state = { ...story.state, ...change };
  const { tier, heroHp, enemyHp } = state;
  return { state, events: [...story.events, { ...happening, tier, heroHp, enemyHp }] };
}

/** Opens the first fight. */
export function enter(settings: DungeonSettings): Story {
  const state = {
    settings,
    ...newFight(1),
    heroHp: HERO.maxHp,
    healIn: 0,
    inventory: FIRST_INVENTORY,
  };
  return tell({ state, events: [] }, {}, { type: "encounter" });
}

/** Tells of the enemy's fall and, unless it was the boss, opens the next fight. */
export function winFight(story: Story): Story {
  const won = tell(story, {}, { type: "victory" });
  const { tier } = story.state;
  return tier === TIERS ? won : tell(won, newFight(tier + 1), { type: "encounter" });
}

function newFight(tier: number): Pick<DungeonState, "tier" | "turn" | "enemyHp" | "effects"> {
  const effects = { attack: false, defence: false, supports: [] };
  return { tier, turn: 1, enemyHp: enemyMaxHp(tier), effects };
}

/** How many Supports count on this turn. */
export function activeSupports({ settings, effects, turn }: DungeonState): number {
  if (settings.support === "fight") return effects.supports.length;
  return effects.supports.filter((cast) => turn - cast <= HERO.supportTurns).length;
}

/** The hero's damage%. Bonuses add up. */
export function heroPercent(state: DungeonState): number {
  const potion = state.effects.attack ? ATTACK_BONUS : 0;
  return 100 + HERO.supportBonus * activeSupports(state) + potion;
}

/** What the hero's attack takes from the enemy on this turn. */
export function heroDamage(state: DungeonState): number {
  return damage(HERO.power, heroPercent(state), BASE_DEFENCE);
}

/** The hero's defence. The potion multiplies it, which divides the damage taken. */
export function heroDefence({ effects }: DungeonState): number {
  return effects.defence ? DEFENCE_FACTOR * BASE_DEFENCE : BASE_DEFENCE;
}
