import { countFr, uncertainPercent } from "../../common/format";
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
  type Potion,
  type SURPRISES,
} from "./rules/figures";
import type { DungeonRefusal } from "./rules/types";
import { listPotions, namePotions, narrator, type DungeonWords, type Sentences } from "./words";

const ENEMIES = [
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

const POTION_WORDS: DungeonWords["potions"] = {
  full: ["vie", `retour à ${HERO.maxHp} PV`],
  defence: ["défense", `dégâts subis -${DEFENCE_SAVING} % ce combat`],
  attack: ["force", `+${ATTACK_BONUS} % de dégâts ce combat`],
  reset: ["reset", "le Soin est de nouveau prêt"],
  surprise: ["surprise", "qui sait ?"],
};

/** A potion as a French sentence names it. */
const POTION_PHRASES: Record<Potion, string> = {
  full: "potion de vie",
  defence: "potion de défense",
  attack: "potion de force",
  reset: "potion reset",
  surprise: "potion surprise",
};

const SURPRISE_WORDS: Record<(typeof SURPRISES)[number], string> = {
  cure: "Surprise ! Toutes les blessures se referment.",
  might: "Surprise ! Attaque et défense à la fois.",
  blast: `Surprise ! L'explosion inflige ${SURPRISE.blast} dégâts.`,
  poison: "Surprise ! Elle avait tourné.",
};

const EVENTS: Sentences = {
  encounter: ({ tier, enemyHp }, { enemy }) =>
    `Palier ${tier} : ${enemy}${tier === TIERS ? ", le boss," : ""} barre la route, avec ${enemyHp} PV.`,
  attack: ({ damage }, { hero }) => `${hero} inflige ${damage} dégâts.`,
  dodge: (_, { enemy }) => `${enemy} esquive !`,
  heal: ({ gain }, { hero }) => `${hero} se soigne de ${gain} PV.`,
  support: ({ percent }, { hero }) => `${hero} rassemble ses forces : dégâts à ${percent} %.`,
  inventory: ({ inventory }) =>
    `Potions (boire NOM ou b NUMÉRO) :\n${listPotions(POTION_WORDS, inventory)}`,
  drink: ({ potion }, { hero }) =>
    `${hero} boit la ${POTION_PHRASES[potion]} : ${POTION_WORDS[potion][1]}${potion === "surprise" ? "" : "."}`,
  surprise: ({ outcome }) => SURPRISE_WORDS[outcome],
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

const ACTIONS: Usage[] = [
  ["0", `attaque : ${HERO.power} dégâts, plus les bonus`],
  ["1", `soin : +${HERO.heal} PV, puis ${HERO.healWait} tours de recharge`],
  ["2", `soutien : +${HERO.supportBonus} % de dégâts, cumulable`],
];

const REFUSALS: Phrases<DungeonRefusal, "code"> = {
  fullHp: () => "Tu as déjà tous tes PV.",
  healReady: () => "Le Soin est déjà prêt : tu gardes ta potion.",
  healNotReady: ({ turns }) => `Le Soin sera prêt dans ${countFr(turns, "tour")}.`,
  noneLeft: ({ potion }) => `Tu n'as plus de ${POTION_PHRASES[potion]}.`,
  alreadyActive: ({ potion }) => `La ${POTION_PHRASES[potion]} agit déjà : tu gardes celle-ci.`,
};

/** The dungeon in French. */
export const fr: DungeonWords = {
  title: "Donjon",
  tagline: `${TIERS - 1} monstres, un dragon, et trop peu de potions.`,
  about: [
    `Descends les ${TIERS} paliers. À chaque tour, tu peux boire des potions, sans perdre de temps, puis tu agis et l'ennemi riposte. Tes PV restent les mêmes d'un combat à l'autre.`,
    `Garde des réserves pour le boss : il esquive, porte des coups critiques, étourdit, et regagne ${BOSS.regeneration} PV tous les ${BOSS.regenerationTurns} tours.`,
  ],
  commands: [
    ...ACTIONS,
    ["l", "voir les potions"],
    [
      "boire NOM",
      `boire une potion : vie, défense, force, reset, surprise (b 1 à b ${POTIONS.length})`,
    ],
  ],
  keys: [...ACTIONS, ["l", "choisir une potion (ou i)"]],
  settings: {
    name: { label: "Nom du héros" },
    support: {
      label: "Durée du Soutien",
      choices: { fight: "tout le combat", "two-turns": `les ${HERO.supportTurns} tours suivants` },
    },
  },
  enemies: ENEMIES,
  potions: POTION_WORDS,
  narrate: narrator(EVENTS, ENEMIES, "PV"),
  narrateBriefly: narrator(EVENTS, ENEMIES),
  move: (move) =>
    move.type === "drink"
      ? `boire ${POTION_WORDS[move.potion][0]}`
      : { attack: "0 (attaque)", heal: "1 (soin)", support: "2 (soutien)", inventory: "l" }[
          move.type
        ],
  moveLabel: (move) =>
    move.type === "drink"
      ? POTION_PHRASES[move.potion]
      : fr.labels[move.type === "inventory" ? "potions" : move.type],
  describe: (state) => describe(state, fr),
  explain,
  baseline: "Attaque seule",
  typing: ({ word }) =>
    asksToDrink(word)
      ? `Potion inconnue. Choisis parmi : ${namePotions(POTION_WORDS)}.`
      : undefined,
  refusal: (refusal) => say(REFUSALS, "code", refusal),
  tally: ({ tier }, status) =>
    status === "won" ? `victoire, ${TIERS} paliers franchis` : `palier ${tier}`,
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
    attackOn: `Attaque +${ATTACK_BONUS} %`,
    defenceOn: "Bouclier",
    choose: "choisir",
    enterKey: "Entrée",
    drink: "boire",
    escapeKey: "Échap",
    close: "fermer",
  },
  healWait: (turns) => `dans ${countFr(turns, "tour")}`,
  regeneration: (turns) => `Regagne ${BOSS.regeneration} PV dans ${countFr(turns, "tour")}`,
};

function explain(reason: DungeonReason): string {
  switch (reason.code) {
    case "strike":
      return reason.attacks === 1
        ? "Une attaque suffit pour finir ce combat."
        : `Encore ${reason.attacks} attaques environ pour finir ce combat.`;
    case "strikeBoss":
      return `Tu as environ ${uncertainPercent(reason.chance)} % de chances de gagner.`;
    case "heal":
      return "C'est le bon moment pour reprendre des PV.";
    case "full":
      return "Tes PV sont trop bas pour risquer les prochains coups.";
    case "defence":
      return `Elle réduit les dégâts de ${DEFENCE_SAVING} % pour tout ce combat.`;
    case "attack":
      return "En frappant plus fort, tu prendras moins de coups.";
    case "reset":
      return "Elle te permet de te soigner sans attendre.";
    case "surprise":
      return "C'est un pari, mais ici il vaut la peine.";
  }
}
