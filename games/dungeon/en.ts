import { countEn, uncertainPercent } from "../../common/format";
import { say, type Phrases } from "../../common/phrases";
import type { Usage } from "../core/words";
import type { DungeonReason } from "./bot";
import { describe } from "./describe";
import { asksToDrink } from "./rules/commands";
import {
  ATTACK_BONUS,
  BOSS,
  DEFENCE_SAVING,
  HERO,
  POTIONS,
  SURPRISE,
  TIERS,
  type SURPRISES,
} from "./rules/figures";
import type { DungeonRefusal } from "./rules/types";
import { listPotions, namePotions, narrator, type DungeonWords, type Sentences } from "./words";

const ENEMIES = [
  "Nibbles the Rat",
  "Flitter the Bat",
  "Gloop the Slime",
  "Snag the Goblin",
  "Velvet the Spider",
  "Rattle the Skeleton",
  "Murmur the Ghost",
  "Fang the Werewolf",
  "Grumble the Troll",
  "Cairn the Golem",
  "Vesper the Lich",
  "Ember the Dragon",
];

const POTION_WORDS: DungeonWords["potions"] = {
  full: ["full", `back to ${HERO.maxHp} HP`],
  defence: ["defence", `-${DEFENCE_SAVING}% damage taken this fight`],
  attack: ["strength", `+${ATTACK_BONUS}% damage this fight`],
  reset: ["reset", "Heal is ready again"],
  surprise: ["surprise", "who knows?"],
};

const SURPRISE_WORDS: Record<(typeof SURPRISES)[number], string> = {
  cure: "Surprise! Every wound closes.",
  might: "Surprise! Attack and defence both, for this fight.",
  blast: `Surprise! A blast hits the enemy for ${SURPRISE.blast}.`,
  poison: "Surprise! It had gone off.",
};

const EVENTS: Sentences = {
  encounter: ({ tier, enemyHp }, { enemy }) =>
    `Tier ${tier}: ${enemy}${tier === TIERS ? ", the boss," : ""} bars the way, with ${enemyHp} HP.`,
  attack: ({ damage }, { hero }) => `${hero} strikes for ${damage}.`,
  dodge: (_, { enemy }) => `${enemy} dodges!`,
  heal: ({ gain }, { hero }) => `${hero} heals ${gain} HP.`,
  support: ({ percent }, { hero }) => `${hero} gathers strength: damage ${percent}%.`,
  inventory: ({ inventory }) =>
    `Potions (drink NAME or d NUMBER):\n${listPotions(POTION_WORDS, inventory)}`,
  drink: ({ potion }, { hero }) =>
    `${hero} drinks the ${POTION_WORDS[potion][0]} potion: ${POTION_WORDS[potion][1]}${potion === "surprise" ? "" : "."}`,
  surprise: ({ outcome }) => SURPRISE_WORDS[outcome],
  enemyAttack: ({ outcome, damage }, { enemy }) =>
    ({
      hit: `${enemy} hits for ${damage}.`,
      critical: `Critical! ${enemy} hits for ${damage}.`,
      fumble: `${enemy} fumbles and misses.`,
    })[outcome],
  stunned: (_, { hero }) => `${hero} is stunned and loses a turn!`,
  regenerate: ({ gain }, { enemy }) => `${enemy} regains ${gain} HP.`,
  victory: (_, { enemy }) => `${enemy} is defeated!`,
  defeat: (_, { hero }) => `${hero} falls.`,
};

const ACTIONS: Usage[] = [
  ["0", `attack: ${HERO.power} damage, plus bonuses`],
  ["1", `heal: +${HERO.heal} HP, then not for ${HERO.healWait} turns`],
  ["2", `support: +${HERO.supportBonus}% damage; it adds up`],
];

const REFUSALS: Phrases<DungeonRefusal, "code"> = {
  fullHp: () => "Your HP are already full.",
  healReady: () => "Heal is already ready, so the potion is kept.",
  healNotReady: ({ turns }) => `Heal will be ready in ${countEn(turns, "turn")}.`,
  noneLeft: ({ potion }) => `You have no ${POTION_WORDS[potion][0]} potion left.`,
  alreadyActive: ({ potion }) =>
    `The ${POTION_WORDS[potion][0]} potion is already working, so this one is kept.`,
};

/** The dungeon in English. */
export const en: DungeonWords = {
  title: "Dungeon",
  tagline: `${TIERS - 1} monsters, a dragon, and too few potions.`,
  about: [
    `Fight down through ${TIERS} tiers. Each turn you may drink potions, which takes no time, then you act and the enemy strikes back. Your HP carry over from fight to fight.`,
    `Keep something for the boss: it dodges, lands critical blows, stuns, and regains ${BOSS.regeneration} HP every ${BOSS.regenerationTurns} turns.`,
  ],
  commands: [
    ...ACTIONS,
    ["l", "list the potions"],
    [
      "drink NAME",
      `drink a potion: full, defence, strength, reset or surprise (d 1 to d ${POTIONS.length})`,
    ],
  ],
  keys: [...ACTIONS, ["l", "choose a potion (or i)"]],
  settings: {
    name: { label: "The hero's name" },
    support: {
      label: "How long Support lasts",
      choices: { fight: "the whole fight", "two-turns": `the next ${HERO.supportTurns} turns` },
    },
  },
  enemies: ENEMIES,
  potions: POTION_WORDS,
  narrate: narrator(EVENTS, ENEMIES, "HP"),
  narrateBriefly: narrator(EVENTS, ENEMIES),
  move: (move) =>
    move.type === "drink"
      ? `drink ${POTION_WORDS[move.potion][0]}`
      : { attack: "0 (attack)", heal: "1 (heal)", support: "2 (support)", inventory: "l" }[
          move.type
        ],
  moveLabel: (move) =>
    move.type === "drink"
      ? `${POTION_WORDS[move.potion][0]} potion`
      : en.labels[move.type === "inventory" ? "potions" : move.type],
  describe: (state) => describe(state, en),
  explain,
  baseline: "Attack only",
  typing: ({ word }) =>
    asksToDrink(word)
      ? `There is no such potion. Choose from: ${namePotions(POTION_WORDS)}.`
      : undefined,
  refusal: (refusal) => say(REFUSALS, "code", refusal),
  tally: ({ tier }, status) =>
    status === "won" ? `victory, all ${TIERS} tiers cleared` : `tier ${tier}`,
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
    attackOn: `Attack +${ATTACK_BONUS}%`,
    defenceOn: "Shielded",
    choose: "choose",
    enterKey: "Enter",
    drink: "drink",
    escapeKey: "Esc",
    close: "close",
  },
  healWait: (turns) => `in ${countEn(turns, "turn")}`,
  regeneration: (turns) => `Regains ${BOSS.regeneration} HP in ${countEn(turns, "turn")}`,
};

function explain(reason: DungeonReason): string {
  switch (reason.code) {
    case "strike":
      return reason.attacks === 1
        ? "One attack ends this fight."
        : `About ${reason.attacks} more attacks will end this fight.`;
    case "strikeBoss":
      return `Your chance to win is about ${uncertainPercent(reason.chance)}%.`;
    case "heal":
      return "This is a good moment to win back some HP.";
    case "full":
      return "Your HP are too low to risk the next blows.";
    case "defence":
      return `It takes ${DEFENCE_SAVING}% off each blow for the rest of this fight.`;
    case "attack":
      return "Stronger attacks mean fewer blows to take.";
    case "reset":
      return "It lets you heal again without waiting.";
    case "surprise":
      return "A gamble, but here the odds favour it.";
  }
}
