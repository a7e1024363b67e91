import type { Inventory, Potion, SURPRISES } from "./figures";
import type { DungeonSettings } from "./settings";

/** What lasts until the fight ends. */
export interface Effects {
  readonly attack: boolean;
  readonly defence: boolean;
  /** The turns of this fight on which Support was cast. */
  readonly supports: readonly number[];
}

/** A descent in progress. */
export interface DungeonState {
  readonly settings: DungeonSettings;
  readonly tier: number;
  /** The turn being played, from 1 in each fight. */
  readonly turn: number;
  readonly heroHp: number;
  /** The turns to play before Heal is ready. */
  readonly healIn: number;
  readonly enemyHp: number;
  readonly effects: Effects;
  readonly inventory: Inventory;
}

/** What takes a turn. */
export type Action = "attack" | "heal" | "support";

/** An action, or one of the two things that take no time. */
export type DungeonMove =
  { readonly type: Action | "inventory" } | { readonly type: "drink"; readonly potion: Potion };

/** How an enemy's blow falls. */
export type Blow = "hit" | "critical" | "fumble";

/** Something that happens in a fight. */
export type Happening =
  | { readonly type: "encounter" | "victory" | "defeat" | "dodge" | "stunned" }
  | { readonly type: "attack"; readonly damage: number }
  | { readonly type: "heal" | "regenerate"; readonly gain: number }
  | { readonly type: "support"; readonly percent: number }
  | { readonly type: "inventory"; readonly inventory: Inventory }
  | { readonly type: "drink"; readonly potion: Potion }
  | { readonly type: "surprise"; readonly outcome: (typeof SURPRISES)[number] }
  | {
      readonly type: "enemyAttack";
      readonly outcome: Blow;
      readonly damage: number;
      readonly stun: boolean;
    };

/** A happening, with its tier and both HP totals just after it. */
export type DungeonEvent = Happening & {
  readonly tier: number;
  readonly heroHp: number;
  readonly enemyHp: number;
};

/** Why a move is refused. It then costs no turn and no potion. */
export type DungeonRefusal =
  | { readonly code: "fullHp" | "healReady" }
  | { readonly code: "healNotReady"; readonly turns: number }
  | { readonly code: "noneLeft" | "alreadyActive"; readonly potion: Potion };

/** The dungeon's types in the game contract. */
export interface Dungeon {
  settings: DungeonSettings;
  state: DungeonState;
  move: DungeonMove;
  event: DungeonEvent;
  refusal: DungeonRefusal;
  conflict: never;
}
