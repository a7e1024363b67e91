// From the plain values of a pupil's game to a fight, and back.

import { enter } from "../../../games/dungeon/rules/fight";
import { enemyMaxHp } from "../../../games/dungeon/rules/figures";
import { takeTurn } from "../../../games/dungeon/rules/turn";
import type { Action, DungeonEvent, DungeonState } from "../../../games/dungeon/rules/types";
import { loadedDice } from "../rule-function";

/** What a potion can change, as `drink` has it. */
export interface Fight {
  readonly hp: number;
  readonly wait: number;
  readonly attack: boolean;
  readonly defence: boolean;
  readonly enemy_hp: number;
}

/** The start of a tier's fight, but for this change. */
export function fightAt(tier: number, change: Partial<DungeonState> = {}): DungeonState {
  const { state } = enter({ name: "", support: "fight" });
  return { ...state, tier, enemyHp: enemyMaxHp(tier), ...change };
}

/** The fight in a state. */
export function fightIn({ heroHp, healIn, effects, enemyHp }: DungeonState): Fight {
  const { attack, defence } = effects;
  return { hp: heroHp, wait: healIn, attack, defence, enemy_hp: enemyHp };
}

/** The state with this fight in it. */
export function withFight(state: DungeonState, fight: Partial<Fight>): DungeonState {
  const { hp, wait, attack, defence, enemy_hp } = { ...fightIn(state), ...fight };
  const effects = { ...state.effects, attack, defence };
  return { ...state, heroHp: hp, healIn: wait, enemyHp: enemy_hp, effects };
}

/** The first event of a type in a turn whose dice give these numbers. */
export function eventOf<Type extends DungeonEvent["type"]>(
  type: Type,
  [state, action]: readonly [DungeonState, Action],
  draws: readonly number[] = [],
): (DungeonEvent & { readonly type: Type }) | undefined {
  const turn = takeTurn(state, action, loadedDice(...draws));
  const events = turn.ok ? turn.value.events : [];
  return events.find((event): event is DungeonEvent & { type: Type } => event.type === type);
}
