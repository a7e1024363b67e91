import { activeSupports } from "../../../games/dungeon/rules/fight";
import { TIERS } from "../../../games/dungeon/rules/figures";
import type { Dungeon, DungeonEvent, DungeonState } from "../../../games/dungeon/rules/types";
import { question, type FunctionSet, type Question, type Turn } from "../rule-function";
import { consoleLoop } from "./console-loop";
import { attackDamage, bossBlow, drink, enemyAttack, enemyDamage } from "./functions";
import { fullHp, heal, regenerate } from "./functions";
import { FUNCTIONS, SETTING } from "./handout";
import { fightIn, withFight } from "./positions";

type Questions = Question<DungeonState>[];

/** The dungeon as an exercise. */
export const DUNGEON: FunctionSet<Dungeon> = {
  setting: SETTING,
  functions: FUNCTIONS,
  consoleLoop,
  settings: {},
  questionsOf,
};

/** What stands for a draw that only the boss makes. With this one, a monster must not do as it does. */
const UNUSED_DRAW = 5;

function questionsOf(turn: Turn<Dungeon>): Questions {
  const { before, step } = turn;
  const draws = [...turn.draws];
  const questions = aboutHero(turn, draws);
  let state = before;
  for (const event of step?.events ?? []) {
    if (event.type === "enemyAttack") {
      questions.push(...aboutEnemy(state, event, draws));
      state = { ...state, turn: state.turn + 1 };
    }
    state = { ...state, heroHp: event.heroHp, enemyHp: event.enemyHp };
  }
  const now = step?.state ?? before;
  if (now.turn > 1 && before.turn > 1) return questions;
  const fresh = now.turn === 1 ? now : before;
  return [...questions, question(fullHp, [fresh.tier], (enemyHp) => ({ ...fresh, enemyHp }))];
}

/** Takes from `draws` those of the hero's move. */
function aboutHero({ before, move }: Turn<Dungeon>, draws: number[]): Questions {
  const { tier, heroHp, enemyHp, healIn, effects } = before;
  if (move.type === "attack") {
    const draw = (tier === TIERS && draws.shift()) || UNUSED_DRAW;
    return [
      question(attackDamage, [tier, activeSupports(before), effects.attack, draw], (damage) =>
        withFight(before, { enemy_hp: Math.max(0, enemyHp - damage) }),
      ),
    ];
  }
  if (move.type === "heal") {
    return [
      question(heal, [heroHp, healIn], (healed) =>
        healed ? withFight(before, { hp: healed[0], wait: healed[1] }) : before,
      ),
    ];
  }
  if (move.type !== "drink" || before.inventory[move.potion] === 0) return [];
  const draw = 1 + (draws.shift() ?? 0);
  return [
    question(drink, [move.potion, fightIn(before), draw], (fight) =>
      withFight(before, fight ?? {}),
    ),
  ];
}

/** Takes from `draws` those of the enemy's blow. */
function aboutEnemy(
  state: DungeonState,
  { outcome, heroHp: left }: DungeonEvent & { type: "enemyAttack" },
  draws: number[],
): Questions {
  const { tier, turn, heroHp, enemyHp } = state;
  const { defence } = state.effects;
  const isBoss = tier === TIERS;
  const draw = (isBoss && draws.shift()) || UNUSED_DRAW;
  const percent = 100 + (draws.shift() ?? 0);
  const stunDraw = (isBoss && outcome !== "fumble" && draws.shift()) || UNUSED_DRAW;
  const losing = (damage: number): DungeonState =>
    withFight(state, { hp: Math.max(0, heroHp - damage) });
  const blow = question(bossBlow, [draw], (one) =>
    losing(enemyDamage.reference(tier, one, percent, defence)),
  );
  const end = question(regenerate, [tier, turn, enemyHp], (hp) =>
    withFight(state, { hp: left, enemy_hp: hp }),
  );
  return [
    ...(isBoss ? [blow] : []),
    question(enemyDamage, [tier, outcome, percent, defence], losing),
    question(enemyAttack, [tier, heroHp, defence, draw, percent, stunDraw], ([hp]) =>
      withFight(state, { hp }),
    ),
    ...(left > 0 ? [end] : []),
  ];
}
