import { pick, type Dice } from "../../../common/dice";
import { fail, ok, type Result } from "../../../common/result";
import { tell, winFight, type Story } from "./fight";
import { HERO, SURPRISE, SURPRISES, type Potion } from "./figures";
import type { DungeonRefusal, DungeonState } from "./types";

/** Why this potion cannot be drunk now: there is none, or it would do nothing. */
export function potionRefusal(state: DungeonState, potion: Potion): DungeonRefusal | undefined {
  if (state.inventory[potion] === 0) return { code: "noneLeft", potion };
  if (potion === "full" && state.heroHp === HERO.maxHp) return { code: "fullHp" };
  if (potion === "reset" && state.healIn === 0) return { code: "healReady" };
  const active = (potion === "attack" || potion === "defence") && state.effects[potion];
  return active ? { code: "alreadyActive", potion } : undefined;
}

/** Drinks a potion, which takes no time. */
export function drink(
  state: DungeonState,
  potion: Potion,
  dice: Dice,
): Result<Story, DungeonRefusal> {
  const refusal = potionRefusal(state, potion);
  if (refusal) return fail(refusal);
  const inventory = { ...state.inventory, [potion]: state.inventory[potion] - 1 };
  const change = { inventory, ...effectOf(state, potion) };
  const drunk = tell({ state, events: [] }, change, { type: "drink", potion });
  if (potion !== "surprise") return ok(drunk);

  const outcome = pick(dice, SURPRISES);
  const surprised = tell(drunk, effectOf(state, outcome), { type: "surprise", outcome });
  return ok(surprised.state.enemyHp === 0 ? winFight(surprised) : surprised);
}

function effectOf(
  state: DungeonState,
  cause: Potion | (typeof SURPRISES)[number],
): Partial<DungeonState> {
  switch (cause) {
    case "full":
    case "cure":
      return { heroHp: HERO.maxHp };
    case "defence":
    case "attack":
      return { effects: { ...state.effects, [cause]: true } };
    case "reset":
      return { healIn: 0 };
    case "surprise":
      return {};
    case "might":
      return { effects: { ...state.effects, attack: true, defence: true } };
    case "blast":
      return { enemyHp: Math.max(0, state.enemyHp - SURPRISE.blast) };
    case "poison":
      return { heroHp: Math.max(1, state.heroHp - SURPRISE.poison) };
  }
}
