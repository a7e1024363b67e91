// The functions of the dungeon, and the calls on which they are tried.

import * as v from "valibot";
import { chance, pick, type Dice } from "../../../common/dice";
import {
  BOSS,
  enemyMaxHp,
  HERO,
  MONSTER,
  POTIONS,
  SURPRISE,
  TIERS,
} from "../../../games/dungeon/rules/figures";
import { drink as drinkPotion } from "../../../games/dungeon/rules/potions";
import { takeTurn } from "../../../games/dungeon/rules/turn";
import type { Blow, DungeonEvent } from "../../../games/dungeon/rules/types";
import { loadedDice, ruleFunction } from "../rule-function";
import { FLAG, orNone, plain, tuple, whole, word } from "../shapes";
import { eventOf, fightAt, fightIn, withFight, type Fight } from "./positions";

type Struck = DungeonEvent & { readonly type: "enemyAttack" };

const TIER = whole(1, TIERS);
const NUMBER = whole(0, 9999);
const DRAW = whole(1, 100);
const BLOW = word<Blow>(["hit", "critical", "fumble"]);
const FIGHT = plain<Fight>(
  v.object({
    hp: NUMBER.schema,
    wait: NUMBER.schema,
    attack: FLAG.schema,
    defence: FLAG.schema,
    enemy_hp: NUMBER.schema,
  }),
);
const DRAWS = Array.from({ length: 100 }, (_, i) => i + 1);

/** Takes so little from a blow's percent that only an exact half changes: it is rounded down. */
const A_HAIR = 1e-6;

/** The HP of a tier's enemy. */
export const fullHp = ruleFunction(
  { name: "full_hp", parameters: "tier", takes: [TIER], gives: NUMBER },
  { reference: enemyMaxHp, edges: [], draw: (dice) => [dice.between(1, TIERS)] },
);

/** What a draw makes of the boss's blow. */
export const bossBlow = ruleFunction(
  { name: "boss_blow", parameters: "draw", takes: [DRAW], gives: BLOW },
  {
    reference: (draw) =>
      eventOf("enemyAttack", [fightAt(TIERS), "support"], [draw])?.outcome ?? "hit",
    edges: [[1], [100]],
    draw: (dice) => [dice.between(1, 100)],
  },
);

/** The damage of the hero's attack. */
export const attackDamage = ruleFunction(
  {
    name: "attack_damage",
    parameters: "tier, supports, attack_potion, draw",
    takes: [TIER, NUMBER, FLAG, DRAW],
    gives: NUMBER,
  },
  {
    reference(tier, count, attack, draw) {
      const effects = { attack, defence: false, supports: Array<number>(count).fill(1) };
      return eventOf("attack", [fightAt(tier, { effects }), "attack"], [draw])?.damage ?? 0;
    },
    edges: [
      [11, 0, false, 1],
      [12, 1, true, 1],
    ],
    draw: (dice, size) => [
      drawTier(dice),
      dice.between(0, size + 2),
      chance(dice, 50),
      drawNear(dice, BOSS.dodge, 100),
    ],
  },
);

/** The Heal spell. */
export const heal = ruleFunction(
  {
    name: "heal",
    parameters: "hp, wait",
    takes: [NUMBER, NUMBER],
    gives: orNone(tuple(NUMBER, NUMBER)),
  },
  {
    reference(heroHp, healIn) {
      const turn = takeTurn(fightAt(1, { heroHp, healIn }), "heal", loadedDice());
      return turn.ok ? [turn.value.events[0]?.heroHp ?? heroHp, turn.value.state.healIn] : null;
    },
    edges: [
      [1, 0],
      [199, 0],
      [1, 1],
      [200, 3],
    ],
    draw: (dice) => [
      drawNear(dice, HERO.maxHp - HERO.heal, HERO.maxHp),
      chance(dice, 70) ? 0 : dice.between(1, 3),
    ],
  },
);

/** The enemy's HP after a turn. */
export const regenerate = ruleFunction(
  {
    name: "regenerate",
    parameters: "tier, turn, enemy_hp",
    takes: [TIER, NUMBER, NUMBER],
    gives: NUMBER,
  },
  {
    reference: (tier, turn, enemyHp) =>
      eventOf("regenerate", [fightAt(tier, { turn, enemyHp }), "support"], [1])?.enemyHp ?? enemyHp,
    edges: [
      [12, 1, 1],
      [12, 9, 1],
      [12, 11, 1],
      [12, 10, 400],
    ],
    draw(dice, size) {
      const tier = drawTier(dice);
      const turn = chance(dice, 60) ? 10 * dice.between(1, size) : dice.between(1, 5 * size);
      const most = enemyMaxHp(tier);
      return [tier, turn, drawNear(dice, most - BOSS.regeneration, most)];
    },
  },
);

/** The damage of an enemy's blow. */
export const enemyDamage = ruleFunction(
  {
    name: "enemy_damage",
    parameters: "tier, blow, percent, defence_potion",
    takes: [TIER, BLOW, whole(0, 1000), FLAG],
    gives: NUMBER,
  },
  {
    reference: damageOf,
    alsoRight: (tier, blow, percent, defence) => damageOf(tier, blow, percent - A_HAIR, defence),
    edges: [
      [11, "hit", 100, false],
      [12, "critical", 101, true],
    ],
    draw(dice) {
      const tier = drawTier(dice);
      const blow =
        tier === TIERS ? pick<Blow>(dice, ["hit", "hit", "critical", "critical", "fumble"]) : "hit";
      return [tier, blow, drawPercent(dice), chance(dice, 50)];
    },
  },
);

/** What an enemy's blow leaves of the hero. */
export const enemyAttack = ruleFunction(
  {
    name: "enemy_attack",
    parameters: "tier, hp, defence_potion, draw, percent, stun_draw",
    takes: [TIER, NUMBER, FLAG, DRAW, whole(0, 1000), DRAW],
    gives: tuple(NUMBER, FLAG),
  },
  {
    reference: attackOf,
    alsoRight: (tier, hp, defence, draw, percent, stun) =>
      attackOf(tier, hp, defence, draw, percent - A_HAIR, stun),
    // It makes no difference whether a dead hero is stunned.
    isFair(...args) {
      const [hp, isStunned] = attackOf(...args);
      return hp > 0 || !isStunned;
    },
    edges: [
      [1, 35, false, 50, 100, 50],
      [1, 36, false, 50, 100, 50],
      [12, 200, true, 4, 100, 1],
    ],
    draw(dice, size) {
      const draw = drawNear(dice, pick(dice, [BOSS.fumble, BOSS.fumble + BOSS.critical]), 100);
      const hp = dice.between(1, 20 * size);
      return [
        drawTier(dice),
        hp,
        chance(dice, 40),
        draw,
        drawPercent(dice),
        drawNear(dice, BOSS.stun, 100),
      ];
    },
  },
);

/** What a potion does. */
export const drink = ruleFunction(
  {
    name: "drink",
    parameters: "potion, fight, draw",
    takes: [word(POTIONS), FIGHT, whole(1, 4)],
    gives: orNone(FIGHT),
  },
  {
    reference(potion, fight, draw) {
      // No fight follows the boss's, so a fallen enemy stays in the state.
      const drunk = drinkPotion(withFight(fightAt(TIERS), fight), potion, loadedDice(draw - 1));
      return drunk.ok ? fightIn(drunk.value.state) : null;
    },
    edges: [],
    draw(dice) {
      const fight = {
        hp: chance(dice, 25) ? HERO.maxHp : drawNear(dice, SURPRISE.poison, HERO.maxHp),
        wait: pick(dice, [0, dice.between(1, HERO.healWait)]),
        attack: chance(dice, 40),
        defence: chance(dice, 40),
        enemy_hp: drawNear(dice, SURPRISE.blast, 200),
      };
      return [chance(dice, 35) ? "surprise" : pick(dice, POTIONS), fight, dice.between(1, 4)];
    },
  },
);

/** The enemy's blow when the dice give these numbers. A monster draws only its percent. */
function blowOf(
  tier: number,
  fight: Partial<Fight>,
  draw: number,
  percent: number,
  stun = 100,
): Struck | undefined {
  const draws = tier === TIERS ? [draw, percent - 100, stun] : [percent - 100];
  return eventOf("enemyAttack", [withFight(fightAt(tier), fight), "support"], draws);
}

function damageOf(tier: number, blow: Blow, percent: number, defence: boolean): number {
  const draw = DRAWS.find((one) => bossBlow.reference(one) === blow) ?? 100;
  return blowOf(tier, { defence }, draw, percent)?.damage ?? 0;
}

function attackOf(
  tier: number,
  hp: number,
  defence: boolean,
  draw: number,
  percent: number,
  stun: number,
): [number, boolean] {
  const blow = blowOf(tier, { hp, defence }, draw, percent, stun);
  return [blow?.heroHp ?? hp, blow?.stun ?? false];
}

function drawTier(dice: Dice): number {
  return chance(dice, 60) ? TIERS : dice.between(1, TIERS - 1);
}

function drawPercent(dice: Dice): number {
  return 100 + dice.between(-MONSTER.spread, MONSTER.spread);
}

/** A number from 1 to `most`, which is often on `edge` or next to it. */
function drawNear(dice: Dice, edge: number, most: number): number {
  return chance(dice, 50) ? edge + dice.between(-1, 1) : dice.between(1, most);
}
