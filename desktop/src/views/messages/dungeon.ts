import { TIERS } from "../../../../games/dungeon/rules/figures";
import type { Dungeon, DungeonRefusal } from "../../../../games/dungeon/rules/types";
import { countEn, countFr } from "../../../../games/core/format";
import type { Translated } from "../../../../games/core/language";
import { say, type Phrases } from "../../../../games/core/phrases";
import type { GameWords } from "../view";
import { DUNGEON_STORY, POTION_PHRASES_FR, type Story } from "./dungeon-story";

/** The words of the dungeon, with the labels that its views need. */
export interface DungeonWords extends Omit<GameWords<Dungeon>, "narrate">, Story {
  readonly labels: Record<
    | "tier"
    | "turn"
    | "hp"
    | "attack"
    | "heal"
    | "support"
    | "potions"
    | "ready"
    | "attackOn"
    | "defenceOn"
    | "choose"
    | "enterKey"
    | "drink"
    | "escapeKey"
    | "close",
    string
  >;
  healWait(turns: number): string;
  regeneration(turns: number): string;
}

const REFUSALS_EN: Phrases<DungeonRefusal, "code"> = {
  fullHp: () => "Your HP are already full.",
  healReady: () => "Heal is already ready, so the potion is kept.",
  healNotReady: ({ turns }) => `Heal will be ready in ${countEn(turns, "turn")}.`,
  noneLeft: ({ potion }) => `You have no ${potion} potion left.`,
  alreadyActive: ({ potion }) => `The ${potion} potion is already working, so this one is kept.`,
};

const en: DungeonWords = {
  title: "Dungeon",
  tagline: "Eleven monsters, a dragon, and too few potions.",
  about: [
    "Fight down through 12 tiers. Each turn you may drink potions, which takes no time, then you act and the enemy strikes back. Your HP carry over from fight to fight.",
    "Keep something for the boss: it dodges, lands double blows, stuns, and regains 80 HP every tenth turn.",
  ],
  commands: [
    ["0", "attack: 100 damage, plus bonuses"],
    ["1", "heal: +60 HP, then not for 3 turns"],
    ["2", "support: +10% damage; it adds up"],
    ["l", "list the potions"],
    ["drink NAME", "drink a potion: full, defence, attack, reset or surprise (d 1 to d 5)"],
  ],
  keys: [
    ["0", "attack: 100 damage, plus bonuses"],
    ["1", "heal: +60 HP, then not for 3 turns"],
    ["2", "support: +10% damage; it adds up"],
    ["l", "choose a potion (or i)"],
  ],
  settings: {
    name: { label: "The hero's name" },
    support: {
      label: "How long Support lasts",
      choices: { fight: "the whole fight", "two-turns": "the next two turns" },
    },
  },
  ...DUNGEON_STORY.en,
  move: (move) =>
    move.type === "drink"
      ? `drink ${move.potion}`
      : { attack: "0 (attack)", heal: "1 (heal)", support: "2 (support)", inventory: "l" }[
          move.type
        ],
  refusal: (refusal) => say(REFUSALS_EN, "code", refusal),
  tally: ({ tier }) => `tier ${tier}`,
  ending: ({ settings, heroHp, tier }, score) =>
    heroHp > 0
      ? `Victory! ${settings.name} has cleared all ${TIERS} tiers. Score: ${score}.`
      : `Game Over. ${settings.name} fell on tier ${tier}. Score: ${score}.`,
  labels: {
    tier: "Tier",
    turn: "Turn",
    hp: "HP",
    attack: "Attack",
    heal: "Heal",
    support: "Support",
    potions: "Potions",
    ready: "ready",
    attackOn: "Attack +50%",
    defenceOn: "Shielded",
    choose: "choose",
    enterKey: "Enter",
    drink: "drink",
    escapeKey: "Esc",
    close: "close",
  },
  healWait: (turns) => `in ${countEn(turns, "turn")}`,
  regeneration: (turns) => `Regains 80 HP in ${countEn(turns, "turn")}`,
};

const REFUSALS_FR: Phrases<DungeonRefusal, "code"> = {
  fullHp: () => "Tu as déjà tous tes PV.",
  healReady: () => "Le Soin est déjà prêt : tu gardes ta potion.",
  healNotReady: ({ turns }) => `Le Soin sera prêt dans ${countFr(turns, "tour")}.`,
  noneLeft: ({ potion }) => `Tu n'as plus de ${POTION_PHRASES_FR[potion]}.`,
  alreadyActive: ({ potion }) => `La ${POTION_PHRASES_FR[potion]} agit déjà : tu gardes celle-ci.`,
};

const fr: DungeonWords = {
  title: "Donjon",
  tagline: "Onze monstres, un dragon, et trop peu de potions.",
  about: [
    "Descends les 12 paliers. À chaque tour, tu peux boire des potions, sans perdre de temps, puis tu agis et l'ennemi riposte. Tes PV restent les mêmes d'un combat à l'autre.",
    "Garde des réserves pour le boss : il esquive, frappe double, étourdit, et regagne 80 PV tous les dix tours.",
  ],
  commands: [
    ["0", "attaque : 100 dégâts, plus les bonus"],
    ["1", "soin : +60 PV, puis 3 tours de recharge"],
    ["2", "soutien : +10 % de dégâts, cumulable"],
    ["l", "voir les potions"],
    ["boire NOM", "boire une potion : soin, défense, attaque, reset, surprise (b 1 à b 5)"],
  ],
  keys: [
    ["0", "attaque : 100 dégâts, plus les bonus"],
    ["1", "soin : +60 PV, puis 3 tours de recharge"],
    ["2", "soutien : +10 % de dégâts, cumulable"],
    ["l", "choisir une potion (ou i)"],
  ],
  settings: {
    name: { label: "Nom du héros" },
    support: {
      label: "Durée du Soutien",
      choices: { fight: "tout le combat", "two-turns": "les deux tours suivants" },
    },
  },
  ...DUNGEON_STORY.fr,
  move: (move) =>
    move.type === "drink"
      ? `boire ${DUNGEON_STORY.fr.potions[move.potion][0]}`
      : { attack: "0 (attaque)", heal: "1 (soin)", support: "2 (soutien)", inventory: "l" }[
          move.type
        ],
  refusal: (refusal) => say(REFUSALS_FR, "code", refusal),
  tally: ({ tier }) => `palier ${tier}`,
  ending: ({ settings, heroHp, tier }, score) =>
    heroHp > 0
      ? `Victoire ! ${settings.name} a franchi les ${TIERS} paliers. Score : ${score}.`
      : `Game Over. L'aventure de ${settings.name} s'arrête au palier ${tier}. Score : ${score}.`,
  labels: {
    tier: "Palier",
    turn: "Tour",
    hp: "PV",
    attack: "Attaque",
    heal: "Soin",
    support: "Soutien",
    potions: "Potions",
    ready: "prêt",
    attackOn: "Attaque +50 %",
    defenceOn: "Bouclier",
    choose: "choisir",
    enterKey: "Entrée",
    drink: "boire",
    escapeKey: "Échap",
    close: "fermer",
  },
  healWait: (turns) => `dans ${countFr(turns, "tour")}`,
  regeneration: (turns) => `Regagne 80 PV dans ${countFr(turns, "tour")}`,
};

/** The words of the dungeon. */
export const DUNGEON_WORDS: Translated<DungeonWords> = { en, fr };
