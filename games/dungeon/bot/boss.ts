// The boss's fight, by dynamic programming. For each situation a table holds the chance to win at
// every HP of the hero, and is worked out from the tables of the situations that can follow.

import { heroDamage } from "../rules/fight";
import { BOSS, HERO, SURPRISE } from "../rules/figures";
import { potionRefusal } from "../rules/potions";
import type { DungeonMove, DungeonState } from "../rules/types";
import { bossBlow } from "./blows";

/** The chance to win, by the hero's HP. */
type Table = Float64Array;

/** A state whose hero's HP is left open, and the number of turns for which it is still followed. */
type Situation = DungeonState & { readonly turnsLeft: number };

/** A move, and the chance to win with it at a given HP. */
interface Option {
  readonly move: DungeonMove;
  readonly chanceAt: (hp: number) => number;
}

/** A fight that is not won in this many more turns counts as lost. Very few last so long. */
const HORIZON = 8;

/** A potion left is worth points, so it is not drunk for a smaller gain in chance than this. */
const WORTH_A_POTION = 1e-5;

/** Tables are kept from one move to the next, which saves time and changes no answer. */
const tables = new Map<string, Table>();
const MAX_TABLES = 5000;

const LOST: Table = new Float64Array(HERO.maxHp + 1);
const WON: Table = LOST.map(() => 1);

/** The move with the best chance against the boss, and that chance. */
export function bestAgainstBoss(state: DungeonState): { move: DungeonMove; chance: number } {
  if (tables.size > MAX_TABLES) tables.clear();
  const now = { ...state, turnsLeft: HORIZON };
  let best = { move: { type: "attack" } as DungeonMove, chance: -1 };
  for (const { move, chanceAt } of [...options(now), ...healing(now)]) {
    if (move.type === "drink" && potionRefusal(state, move.potion)) continue;
    const chance = chanceAt(state.heroHp);
    if (chance > best.chance + (move.type === "drink" ? WORTH_A_POTION : 0))
      best = { move, chance };
  }
  return best;
}

/** Heal gains little here, so it is weighed for this turn only. That keeps the tables few. */
function healing(now: Situation): Option[] {
  if (now.heroHp === HERO.maxHp) return [];
  const after = bossTurn(now);
  const move: DungeonMove = now.healIn > 0 ? { type: "drink", potion: "reset" } : { type: "heal" };
  return [{ move, chanceAt: (hp) => at(after, hp + HERO.heal) }];
}

function options(now: Situation): Option[] {
  const all = [attack(now)];
  if (now.inventory.full > 0) all.push(fullPotion(now));
  if (now.inventory.surprise > 0) all.push(surprisePotion(now));
  return all;
}

function attack(now: Situation): Option {
  const dodged = bossTurn(now);
  const struck = bossTurn(wounded(now, heroDamage(now)));
  const dodge = BOSS.dodge / 100;
  return {
    move: { type: "attack" },
    chanceAt: (hp) => dodge * at(dodged, hp) + (1 - dodge) * at(struck, hp),
  };
}

function fullPotion(now: Situation): Option {
  const after = heroTurn({ ...now, inventory: { ...now.inventory, full: now.inventory.full - 1 } });
  return { move: { type: "drink", potion: "full" }, chanceAt: () => at(after, HERO.maxHp) };
}

function surprisePotion(now: Situation): Option {
  const drunk = { ...now, inventory: { ...now.inventory, surprise: now.inventory.surprise - 1 } };
  const same = heroTurn(drunk);
  const might = heroTurn({ ...drunk, effects: { ...now.effects, attack: true, defence: true } });
  const blast = heroTurn(wounded(drunk, SURPRISE.blast));
  return {
    move: { type: "drink", potion: "surprise" },
    chanceAt(hp) {
      const poisoned = Math.max(1, hp - SURPRISE.poison);
      return (at(same, HERO.maxHp) + at(might, hp) + at(blast, hp) + at(same, poisoned)) / 4;
    },
  };
}

/** The hero is about to choose, and at each HP takes the best option. */
function heroTurn(now: Situation): Table {
  return tableOf("hero", now, (table) => {
    for (const { chanceAt } of options(now)) {
      for (let hp = 1; hp <= HERO.maxHp; hp++) table[hp] = Math.max(at(table, hp), chanceAt(hp));
    }
  });
}

/** The boss is about to strike: the mean over every blow that it can deal. */
function bossTurn(now: Situation): Table {
  return tableOf("boss", now, (table) => {
    const next = nextTurn(now);
    const stun = BOSS.stun / 100;
    const landed = new Float64Array(HERO.maxHp + 1);
    addShare(landed, heroTurn(next), 1 - stun, 0);
    addShare(landed, bossTurn(next), stun, 0);

    addShare(table, heroTurn(next), BOSS.fumble / 100, 0);
    bossBlow(now).forEach((chance, lost) => addShare(table, landed, chance, lost));
  });
}

/** Adds an outcome that has this chance and takes `lost` HP. A hero who had no more adds nothing. */
function addShare(table: Table, after: Table, chance: number, lost: number): void {
  for (let hp = lost + 1; hp <= HERO.maxHp; hp++) {
    table[hp] = (table[hp] ?? 0) + chance * (after[hp - lost] ?? 0);
  }
}

function wounded(now: Situation, damage: number): Situation {
  return { ...now, enemyHp: Math.max(0, now.enemyHp - damage) };
}

function nextTurn(now: Situation): Situation {
  const gain = now.turn % BOSS.regenerationTurns === 0 ? BOSS.regeneration : 0;
  const enemyHp = Math.min(BOSS.maxHp, now.enemyHp + gain);
  return { ...now, enemyHp, turn: now.turn + 1, turnsLeft: now.turnsLeft - 1 };
}

/** The table of a situation, which is filled the first time that it is asked for. */
function tableOf(side: "hero" | "boss", now: Situation, fill: (table: Table) => void): Table {
  if (now.enemyHp === 0) return WON;
  if (now.turnsLeft === 0) return LOST;
  const { turn, turnsLeft, enemyHp, inventory, effects, settings } = now;
  const key =
    `${side} ${turn} ${turnsLeft} ${enemyHp} ${inventory.full} ${inventory.surprise} ` +
    `${effects.attack} ${effects.defence} ${settings.support} ${effects.supports.join()}`;
  let table = tables.get(key);
  if (!table) {
    table = new Float64Array(HERO.maxHp + 1);
    fill(table);
    tables.set(key, table);
  }
  return table;
}

function at(table: Table, hp: number): number {
  return table[Math.min(hp, HERO.maxHp)] ?? 0;
}
