// The dungeon's cast and what is told of each event.

import {
  enemyMaxHp,
  HERO,
  POTIONS,
  TIERS,
  type Inventory,
  type Potion,
  type SURPRISES,
} from "../../../../games/dungeon/rules/figures";
import type { Dungeon, DungeonEvent } from "../../../../games/dungeon/rules/types";
import { shorten } from "../../terminal/text";
import type { Translated } from "../../../../games/core/language";
import { say, type Phrases } from "../../../../games/core/phrases";
import type { GameWords } from "../view";

/** The names and sentences that tell a fight. */
export interface Story {
  /** The enemy of each tier, from the first. */
  readonly enemies: readonly string[];
  readonly potions: Record<Potion, readonly [name: string, effect: string]>;
  readonly narrate: GameWords<Dungeon>["narrate"];
  /** `narrate` without the HP totals, for the full screen, where the bars show them. */
  readonly narrateBriefly: Story["narrate"];
}

interface Names {
  readonly hero: string;
  readonly enemy: string;
}

type Sentences = Phrases<DungeonEvent, "type", Names>;

/** One line an event. With `hp`, both HP totals follow each event that changes them. */
function narrator(sentences: Sentences, enemies: readonly string[], hp?: string): Story["narrate"] {
  return (events, { settings }) => {
    return events.flatMap((event) => {
      const names = { hero: settings.name, enemy: enemies[event.tier - 1] ?? "" };
      const sentence = say(sentences, "type", event, names);
      if (hp === undefined || !changesHp(event)) return sentence.split("\n");
      const hero = `${shorten(names.hero, 12)} ${event.heroHp}/${HERO.maxHp}`;
      const enemy = `${names.enemy.split(" ")[0]} ${event.enemyHp}/${enemyMaxHp(event.tier)}`;
      return `${sentence} [${hero}, ${enemy} ${hp}]`;
    });
  };
}

function changesHp(event: DungeonEvent): boolean {
  if (event.type === "drink") return event.potion === "full";
  return ["attack", "dodge", "heal", "regenerate", "surprise", "enemyAttack"].includes(event.type);
}

function listPotions(potions: Story["potions"], inventory: Inventory): string {
  const lines = POTIONS.map((potion, i) => {
    const [name, effect] = potions[potion];
    return `  ${i + 1}. ${name.padEnd(9)} x${inventory[potion]}  ${effect}`;
  });
  return lines.join("\n");
}

const ENEMIES_EN = [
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

const POTIONS_EN: Story["potions"] = {
  full: ["full", "back to 200 HP"],
  defence: ["defence", "half damage taken this fight"],
  attack: ["attack", "+50% damage this fight"],
  reset: ["reset", "Heal is ready again"],
  surprise: ["surprise", "who knows?"],
};

const SURPRISES_EN: Record<(typeof SURPRISES)[number], string> = {
  cure: "Surprise! Every wound closes.",
  might: "Surprise! Attack and defence both, for this fight.",
  blast: "Surprise! A blast hits the enemy for 100.",
  poison: "Surprise! It had gone off.",
};

const EVENTS_EN: Sentences = {
  encounter: ({ tier, enemyHp }, { enemy }) =>
    `Tier ${tier}: ${enemy}${tier === TIERS ? ", the boss," : ""} bars the way, with ${enemyHp} HP.`,
  attack: ({ damage }, { hero }) => `${hero} strikes for ${damage}.`,
  dodge: (_, { enemy }) => `${enemy} dodges!`,
  heal: ({ gain }, { hero }) => `${hero} heals ${gain} HP.`,
  support: ({ percent }, { hero }) => `${hero} gathers strength: damage ${percent}%.`,
  inventory: ({ inventory }) =>
    `Potions (drink NAME or d NUMBER):\n${listPotions(POTIONS_EN, inventory)}`,
  drink: ({ potion }, { hero }) =>
    `${hero} drinks the ${potion} potion: ${POTIONS_EN[potion][1]}${potion === "surprise" ? "" : "."}`,
  surprise: ({ outcome }) => SURPRISES_EN[outcome],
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

const ENEMIES_FR = [
  "Grignote le Rat",
  "Voltige la Pipistrelle",
  "Gloup le Gluant",
  "Chicot le Gobelin",
  "Velours l'Araignée",
  "Osselet le Squelette",
  "Murmure le Fantôme",
  "Croc le Loup-garou",
  "Ronchon le Troll",
  "Menhir le Golem",
  "Vêpre la Liche",
  "Braise le Dragon",
];

const POTIONS_FR: Story["potions"] = {
  full: ["soin", "retour à 200 PV"],
  defence: ["défense", "dégâts subis -50 % ce combat"],
  attack: ["attaque", "+50 % de dégâts ce combat"],
  reset: ["reset", "le Soin est de nouveau prêt"],
  surprise: ["surprise", "qui sait ?"],
};

/** A potion as a French sentence names it. */
export const POTION_PHRASES_FR: Record<Potion, string> = {
  full: "potion de soin",
  defence: "potion de défense",
  attack: "potion d'attaque",
  reset: "potion reset",
  surprise: "potion surprise",
};

const SURPRISES_FR: Record<(typeof SURPRISES)[number], string> = {
  cure: "Surprise ! Toutes les blessures se referment.",
  might: "Surprise ! Attaque et défense à la fois.",
  blast: "Surprise ! L'explosion inflige 100 dégâts.",
  poison: "Surprise ! Elle avait tourné.",
};

const EVENTS_FR: Sentences = {
  encounter: ({ tier, enemyHp }, { enemy }) =>
    `Palier ${tier} : ${enemy}${tier === TIERS ? ", le boss," : ""} barre la route, avec ${enemyHp} PV.`,
  attack: ({ damage }, { hero }) => `${hero} inflige ${damage} dégâts.`,
  dodge: (_, { enemy }) => `${enemy} esquive !`,
  heal: ({ gain }, { hero }) => `${hero} se soigne de ${gain} PV.`,
  support: ({ percent }, { hero }) => `${hero} rassemble ses forces : dégâts à ${percent} %.`,
  inventory: ({ inventory }) =>
    `Potions (boire NOM ou b NUMÉRO) :\n${listPotions(POTIONS_FR, inventory)}`,
  drink: ({ potion }, { hero }) =>
    `${hero} boit la ${POTION_PHRASES_FR[potion]} : ${POTIONS_FR[potion][1]}${potion === "surprise" ? "" : "."}`,
  surprise: ({ outcome }) => SURPRISES_FR[outcome],
  enemyAttack: ({ outcome, damage }, { enemy }) =>
    ({
      hit: `${enemy} inflige ${damage} dégâts.`,
      critical: `Coup critique ! ${enemy} inflige ${damage} dégâts.`,
      fumble: `Échec critique : ${enemy} rate son coup.`,
    })[outcome],
  stunned: (_, { hero }) => `${hero} voit trente-six chandelles et perd un tour !`,
  regenerate: ({ gain }, { enemy }) => `${enemy} regagne ${gain} PV.`,
  victory: (_, { enemy }) => `${enemy} mord la poussière !`,
  defeat: (_, { hero }) => `${hero} s'effondre.`,
};

/** The dungeon's story. */
export const DUNGEON_STORY: Translated<Story> = {
  en: {
    enemies: ENEMIES_EN,
    potions: POTIONS_EN,
    narrate: narrator(EVENTS_EN, ENEMIES_EN, "HP"),
    narrateBriefly: narrator(EVENTS_EN, ENEMIES_EN),
  },
  fr: {
    enemies: ENEMIES_FR,
    potions: POTIONS_FR,
    narrate: narrator(EVENTS_FR, ENEMIES_FR, "PV"),
    narrateBriefly: narrator(EVENTS_FR, ENEMIES_FR),
  },
};
