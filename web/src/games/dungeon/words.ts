import type { Translated } from "../../../../common/language";
import type { Usage } from "../../../../games/core/words";
import {
  ATTACK_BONUS,
  DEFENCE_SAVING,
  HERO,
  POTIONS,
  SURPRISE,
  type Potion,
  type SURPRISES,
} from "../../../../games/dungeon/rules/figures";
import type { Action } from "../../../../games/dungeon/rules/types";

/** The actions, in the order of their keys from 0. The potions' keys follow. */
export const ACTIONS: readonly Action[] = ["attack", "heal", "support"];

const POTION_KEYS = `${ACTIONS.length}-${ACTIONS.length + POTIONS.length - 1}`;

const en = {
  howTo: [
    "Choose Attack, Heal or Support at each turn. Press a bottle to drink it first: a potion that would do nothing is never wasted.",
  ],
  keys: [
    ["0", "attack (or Space)"],
    ["1", "heal"],
    ["2", "support"],
    [POTION_KEYS, "drink a potion, from left to right"],
    ["l", "list the potions, and choose one"],
  ] as Usage[],
  damage: (damage: number) => `${damage} damage`,
  percent: (percent: number) => `${percent}%`,
  left: (count: number) => `${count} left`,
  /** What each potion does, short enough for its button. */
  gains: {
    full: `${HERO.maxHp} HP`,
    defence: `-${DEFENCE_SAVING}%`,
    attack: `+${ATTACK_BONUS}%`,
    reset: "Heal now",
    surprise: "???",
  } as Record<Potion, string>,
  surprises: {
    cure: "Cured!",
    might: "Mighty!",
    blast: `Boom! -${SURPRISE.blast}`,
    poison: "Yuck!",
  } as Record<(typeof SURPRISES)[number], string>,
  critical: "Critical!",
  fumble: "Missed!",
  dodge: "Dodged!",
  stunned: "Stunned!",
};

const fr: typeof en = {
  howTo: [
    "À chaque tour, choisis Attaque, Soin ou Soutien. Appuie sur une fiole pour la boire avant d'agir : une potion qui ne ferait rien n'est jamais gaspillée.",
  ],
  keys: [
    ["0", "attaquer (ou Espace)"],
    ["1", "te soigner"],
    ["2", "soutien"],
    [POTION_KEYS, "boire une potion, de gauche à droite"],
    ["l", "voir les potions, et en choisir une"],
  ],
  damage: (damage) => `${damage} dégâts`,
  percent: (percent) => `${percent}\u00a0%`,
  left: (count) => `il en reste ${count}`,
  gains: {
    full: `${HERO.maxHp} PV`,
    defence: `-${DEFENCE_SAVING}\u00a0%`,
    attack: `+${ATTACK_BONUS}\u00a0%`,
    reset: "Soin prêt",
    surprise: "???",
  },
  surprises: {
    cure: "Guérison !",
    might: "Puissance !",
    blast: `Boum ! -${SURPRISE.blast}`,
    poison: "Beurk !",
  },
  critical: "Critique !",
  fumble: "Raté !",
  dodge: "Esquive !",
  stunned: "Tour perdu !",
};

/** What the drawn fight says, beyond the game's own words. */
export const FIGHT_WORDS: Translated<typeof en> = { en, fr };
