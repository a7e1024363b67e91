import { heroDamage } from "../rules/fight";
import { TIERS, type Potion } from "../rules/figures";
import { potionRefusal } from "../rules/potions";
import type { Dungeon, DungeonState } from "../rules/types";
import type { Advice, Bot } from "../../core/bot";
import { bestAgainstBoss } from "./boss";
import { bestAgainstMonster } from "./monster";

/** Why the dungeon's bot makes a move. A potion's name is the reason to drink it. */
export type DungeonReason =
  | { readonly code: "heal" | Potion }
  | { readonly code: "strike"; readonly attacks: number }
  | { readonly code: "strikeBoss"; readonly chance: number };

/** The dungeon's player. It plays for the win, and keeps its best potions for the boss. */
export const dungeonBot: Bot<Dungeon, DungeonReason> = {
  advise(state) {
    const opener = state.tier === TIERS ? openingPotion(state) : undefined;
    if (opener) return { move: { type: "drink", potion: opener }, reason: { code: opener } };

    const boss = state.tier === TIERS ? bestAgainstBoss(state) : undefined;
    const move = boss?.move ?? bestAgainstMonster(state);
    if (move.type === "drink") return { move, reason: { code: move.potion } };
    if (move.type === "heal") return { move, reason: { code: "heal" } };
    return boss ? { move, reason: { code: "strikeBoss", chance: boss.chance } } : strike(state);
  },
};

/** A player that only attacks. How it fares shows how much the spells and potions matter. */
export const attackOnlyBot: Bot<Dungeon, DungeonReason> = { advise: strike };

function strike(state: DungeonState): Advice<Dungeon, DungeonReason> {
  const attacks = Math.ceil(state.enemyHp / heroDamage(state));
  return { move: { type: "attack" }, reason: { code: "strike", attacks } };
}

/** The potions that last for a fight need no search in the last one. */
function openingPotion(state: DungeonState): Potion | undefined {
  if (!potionRefusal(state, "defence")) return "defence";
  const needed = state.enemyHp > heroDamage(state);
  return needed && !potionRefusal(state, "attack") ? "attack" : undefined;
}
