import * as v from "valibot";
import type { Impossible } from "../../core/game";
import { whole } from "../../../common/shapes";
import { allDifferent, restoreWith, settingsShape } from "../../core/restore";
import type { Result } from "../../../common/result";
import { enemyMaxHp, FIRST_INVENTORY, HERO, TIERS } from "./figures";
import { checkSettings } from "./settings";
import type { DungeonState } from "./types";

/** Checks a saved state. */
export function restore(data: unknown): Result<DungeonState, Impossible> {
  const shape = v.object({
    settings: settingsShape(checkSettings),
    tier: whole(1, TIERS),
    turn: whole(1),
    heroHp: whole(0, HERO.maxHp),
    healIn: whole(0, HERO.healWait),
    enemyHp: whole(),
    effects: v.object({ attack: v.boolean(), defence: v.boolean(), supports: v.array(whole(1)) }),
    inventory: v.object({
      full: whole(0, FIRST_INVENTORY.full),
      defence: whole(0, FIRST_INVENTORY.defence),
      attack: whole(0, FIRST_INVENTORY.attack),
      reset: whole(0, FIRST_INVENTORY.reset),
      surprise: whole(0, FIRST_INVENTORY.surprise),
    }),
  });
  return restoreWith<DungeonState>(shape, data, ({ tier, turn, heroHp, enemyHp, effects }) => ({
    enemyHp: enemyHp <= enemyMaxHp(tier) && (enemyHp > 0 || (tier === TIERS && heroHp > 0)),
    "effects.supports":
      allDifferent(effects.supports) && effects.supports.every((cast) => cast <= turn),
  }));
}
