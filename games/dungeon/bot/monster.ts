// A monster's fight, by expectimax: the hero takes the best move, and chance takes the mean.
// Support is never tried: its 10% saves one attack at most, and takes the turn of one.

import { heroDamage } from "../rules/fight";
import { HERO, POTIONS, SURPRISES, type Potion } from "../rules/figures";
import { drink, potionRefusal } from "../rules/potions";
import type { DungeonMove, DungeonState } from "../rules/types";
import { monsterBlow } from "./blows";
import { prospects } from "./prospects";

/** For how many turns Heal is tried. After them the search only attacks, so that it ends. */
const HEALING_TURNS = 3;

/** The move that leaves the best prospects once the monster has fallen. */
export function bestAgainstMonster(state: DungeonState): DungeonMove {
  return best(state, 0).move;
}

/** `ahead` counts the turns played since the search began. The first move tried wins a tie. */
function best(state: DungeonState, ahead: number): { move: DungeonMove; chance: number } {
  let found = { move: { type: "attack" } as DungeonMove, chance: attack(state, ahead) };
  const consider = (move: DungeonMove, chance: number): void => {
    if (chance > found.chance) found = { move, chance };
  };

  const mayHeal = ahead < HEALING_TURNS && state.heroHp < HERO.maxHp;
  if (mayHeal && state.healIn === 0) {
    const heroHp = Math.min(HERO.maxHp, state.heroHp + HERO.heal);
    consider({ type: "heal" }, monsterTurn({ ...state, heroHp, healIn: HERO.healWait }, ahead));
  }
  const danger = monsterBlow(state).survival < 1;
  const worthTrying: Record<Potion, boolean> = {
    // These two last for the fight, so they do most when drunk at once.
    attack: ahead === 0,
    defence: ahead === 0,
    reset: mayHeal,
    full: danger,
    surprise: danger,
  };
  for (const potion of POTIONS) {
    if (worthTrying[potion] && !potionRefusal(state, potion)) {
      consider({ type: "drink", potion }, afterDrinking(state, potion, ahead));
    }
  }
  return found;
}

function attack(state: DungeonState, ahead: number): number {
  const enemyHp = state.enemyHp - heroDamage(state);
  const after = { ...state, enemyHp, healIn: Math.max(0, state.healIn - 1) };
  return enemyHp > 0 ? monsterTurn(after, ahead) : prospects(after);
}

/** The rules say what a potion does. Loaded dice show each outcome of the surprise in turn. */
function afterDrinking(state: DungeonState, potion: Potion, ahead: number): number {
  const faces = potion === "surprise" ? SURPRISES.length : 1;
  let sum = 0;
  for (let face = 0; face < faces; face++) {
    const drunk = drink(state, potion, { between: () => face });
    if (!drunk.ok) continue;
    const after = drunk.value.state;
    const fallen = after.tier > state.tier;
    sum += fallen ? prospects({ ...after, tier: state.tier }) : best(after, ahead).chance;
  }
  return sum / faces;
}

/** The chance to survive is exact, but the search goes on from the mean blow: 41 branches in one. */
function monsterTurn(state: DungeonState, ahead: number): number {
  const { survival, mean } = monsterBlow(state);
  if (survival === 0) return 0;
  const next = { ...state, heroHp: state.heroHp - mean, turn: state.turn + 1 };
  return survival * best(next, ahead + 1).chance;
}
