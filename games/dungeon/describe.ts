// A position in words and figures, for every view.

import type { Usage } from "../core/words";
import { activeSupports, heroDamage } from "./rules/fight";
import { BOSS, enemyMaxHp, HERO, TIERS } from "./rules/figures";
import type { DungeonState } from "./rules/types";
import type { DungeonWords } from "./words";

/** The hero or the enemy, as a health bar shows them. */
export interface Fighter {
  readonly name: string;
  readonly hp: number;
  readonly maxHp: number;
}

/** Both HP totals and, while the fight goes on, its tier and what is at work in it. */
export function describe(state: DungeonState, words: DungeonWords): string[] {
  const totals = fighters(state, words).map(
    ({ name, hp, maxHp }) => `${name} ${hp}/${maxHp} ${words.labels.hp}.`,
  );
  const isOver = state.heroHp === 0 || state.enemyHp === 0;
  return [totals.join(" "), ...(isOver ? [] : [situation(state, words)])];
}

/** The hero, then the enemy. */
export function fighters(state: DungeonState, { enemies }: DungeonWords): [Fighter, Fighter] {
  return [
    { name: state.settings.name, hp: state.heroHp, maxHp: HERO.maxHp },
    { name: enemies[state.tier - 1] ?? "", hp: state.enemyHp, maxHp: enemyMaxHp(state.tier) },
  ];
}

/** The tier, and every effect that is at work. */
function situation(state: DungeonState, words: DungeonWords): string {
  const effects = [...heroEffects(state, words), ...enemyEffects(state, words)];
  return `${[`${words.labels.tier} ${state.tier}/${TIERS}`, ...effects].join(". ")}.`;
}

/** The three actions, each with what it would do now. */
export function actions(state: DungeonState, words: DungeonWords): Usage[] {
  const { labels } = words;
  return [
    ["0", `${labels.attack} (${heroDamage(state)})`],
    ["1", `${labels.heal} (${state.healIn === 0 ? labels.ready : words.healWait(state.healIn)})`],
    ["2", labels.support],
  ];
}

/** What is working for the hero in this fight. */
export function heroEffects(state: DungeonState, { labels }: DungeonWords): string[] {
  const supports = activeSupports(state);
  return [
    state.effects.attack ? labels.attackOn : "",
    state.effects.defence ? labels.defenceOn : "",
    supports > 0 ? `${labels.support} ×${supports}` : "",
  ].filter(Boolean);
}

/** When the boss next regenerates, counting the turn being played. */
export function enemyEffects({ tier, turn }: DungeonState, words: DungeonWords): string[] {
  const turns = BOSS.regenerationTurns - ((turn - 1) % BOSS.regenerationTurns);
  return tier === TIERS ? [words.regeneration(turns)] : [];
}
