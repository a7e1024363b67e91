import { chance, type Dice } from "../../../common/dice";
import { fail, ok, type Result } from "../../../common/result";
import { heroDamage, heroDefence, heroPercent, tell, winFight, type Story } from "./fight";
import { BOSS, damage, HERO, MONSTER, TIERS } from "./figures";
import type { Action, Blow, DungeonRefusal, DungeonState } from "./types";

/** Why this action cannot be taken now. Only Heal is ever refused. */
export function actionRefusal(state: DungeonState, action: Action): DungeonRefusal | undefined {
  if (action !== "heal") return undefined;
  if (state.healIn > 0) return { code: "healNotReady", turns: state.healIn };
  return state.heroHp === HERO.maxHp ? { code: "fullHp" } : undefined;
}

/** One turn: the hero acts and a living enemy answers. Turns lost to a stun follow by themselves. */
export function takeTurn(
  state: DungeonState,
  action: Action,
  dice: Dice,
): Result<Story, DungeonRefusal> {
  const refusal = actionRefusal(state, action);
  if (refusal) return fail(refusal);
  const acted = act({ state: afterWaiting(state), events: [] }, action, dice);
  return ok(acted.state.enemyHp === 0 ? winFight(acted) : enemyTurn(acted, dice));
}

/** Each of the hero's turns, played or lost, brings Heal one turn nearer. */
function afterWaiting(state: DungeonState): DungeonState {
  return { ...state, healIn: Math.max(0, state.healIn - 1) };
}

function act(story: Story, action: Action, dice: Dice): Story {
  const { state } = story;
  switch (action) {
    case "attack": {
      if (state.tier === TIERS && chance(dice, BOSS.dodge))
        return tell(story, {}, { type: "dodge" });
      const dealt = heroDamage(state);
      const enemyHp = Math.max(0, state.enemyHp - dealt);
      return tell(story, { enemyHp }, { type: "attack", damage: dealt });
    }
    case "heal": {
      const gain = Math.min(HERO.heal, HERO.maxHp - state.heroHp);
      const change = { heroHp: state.heroHp + gain, healIn: HERO.healWait };
      return tell(story, change, { type: "heal", gain });
    }
    case "support": {
      const effects = { ...state.effects, supports: [...state.effects.supports, state.turn] };
      const percent = heroPercent({ ...state, effects, turn: state.turn + 1 });
      return tell(story, { effects }, { type: "support", percent });
    }
  }
}

function enemyTurn(story: Story, dice: Dice): Story {
  const { state } = story;
  const boss = state.tier === TIERS;
  const outcome = boss ? bossBlow(dice) : "hit";
  const power = (boss ? BOSS.power : MONSTER.power) * { fumble: 0, hit: 1, critical: 2 }[outcome];
  const percent = 100 + dice.between(-MONSTER.spread, MONSTER.spread);
  const dealt = damage(power, percent, heroDefence(state));
  const stun = boss && outcome !== "fumble" && chance(dice, BOSS.stun);

  const heroHp = Math.max(0, state.heroHp - dealt);
  const struck = tell(story, { heroHp }, { type: "enemyAttack", outcome, damage: dealt, stun });
  if (heroHp === 0) return tell(struck, {}, { type: "defeat" });

  const ended = endTurn(struck);
  return stun
    ? enemyTurn(tell(ended, afterWaiting(ended.state), { type: "stunned" }), dice)
    : ended;
}

/** One draw decides between the three, so that each has its stated share of all attacks. */
function bossBlow(dice: Dice): Blow {
  const draw = dice.between(1, 100);
  if (draw <= BOSS.fumble) return "fumble";
  return draw <= BOSS.fumble + BOSS.critical ? "critical" : "hit";
}

function endTurn(story: Story): Story {
  const { tier, turn, enemyHp } = story.state;
  const next = { ...story, state: { ...story.state, turn: turn + 1 } };
  const regenerates = tier === TIERS && turn % BOSS.regenerationTurns === 0;
  const gain = regenerates ? Math.min(BOSS.regeneration, BOSS.maxHp - enemyHp) : 0;
  return gain > 0 ? tell(next, { enemyHp: enemyHp + gain }, { type: "regenerate", gain }) : next;
}
