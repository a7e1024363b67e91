import { HERO, TIERS, type Potion } from "../../games/dungeon/rules/figures";
import type { DungeonState } from "../../games/dungeon/rules/types";
import type { GameFunction, Parameter } from "./game-function";

const POTION: Parameter = {
  name: "potion",
  takes: [
    { value: "full", label: { en: "full", fr: "soin" } },
    { value: "defence", label: { en: "defence", fr: "défense" } },
    { value: "attack", label: { en: "strength", fr: "force" } },
    { value: "reset", label: { en: "reset", fr: "reset" } },
    { value: "surprise", label: { en: "surprise", fr: "surprise" } },
  ],
};

/** The functions of the dungeon. */
export const DUNGEON_FUNCTIONS: readonly GameFunction<DungeonState>[] = [
  {
    name: "attack",
    label: { en: "attack", fr: "attaquer" },
    help: { en: "Strikes the enemy.", fr: "Frappe l'ennemi." },
    command: () => "attack",
  },
  {
    name: "heal",
    label: { en: "heal", fr: "se soigner" },
    help: { en: "Casts Heal, which must be ready.", fr: "Lance le Soin, qui doit être prêt." },
    command: () => "heal",
  },
  {
    name: "support",
    label: { en: "support", fr: "lancer le Soutien" },
    help: {
      en: "Casts Support, for more damage in this fight.",
      fr: "Lance le Soutien, pour faire plus de dégâts dans ce combat.",
    },
    command: () => "support",
  },
  {
    name: "drink",
    parameters: [POTION],
    label: { en: "drink the potion {potion}", fr: "boire la potion {potion}" },
    help: {
      en: 'Drinks a potion, such as "full" or "defence". It takes no turn.',
      fr: 'Boit une potion, par exemple "soin" ou "défense". Cela ne prend pas de tour.',
    },
    command: ([potion]) => `drink ${potion}`,
  },
  {
    name: "hp",
    gives: "number",
    label: { en: "the hero's HP", fr: "PV du héros" },
    help: { en: "The hero's health points.", fr: "Les points de vie du héros." },
    read: ({ state }) => state.heroHp,
  },
  {
    name: "enemy_hp",
    gives: "number",
    label: { en: "the enemy's HP", fr: "PV de l'ennemi" },
    help: { en: "The enemy's health points.", fr: "Les points de vie de l'ennemi." },
    read: ({ state }) => state.enemyHp,
  },
  {
    name: "can_heal",
    gives: "boolean",
    label: { en: "can heal", fr: "le Soin est possible" },
    help: {
      en: "Whether Heal is ready and the hero is hurt.",
      fr: "Dit si le Soin est prêt et le héros blessé.",
    },
    read: ({ state }) => state.healIn === 0 && state.heroHp < HERO.maxHp,
  },
  {
    name: "potions",
    parameters: [POTION],
    gives: "number",
    label: { en: "potions {potion}", fr: "potions {potion}" },
    help: {
      en: "How many of this potion are left.",
      fr: "Le nombre de potions de ce type qui restent.",
    },
    read: ({ state }, [potion]) => state.inventory[potion as Potion],
  },
  {
    name: "tier",
    gives: "number",
    label: { en: "tier", fr: "palier" },
    help: { en: "The tier of this fight, from 1.", fr: "Le palier de ce combat, à partir de 1." },
    read: ({ state }) => state.tier,
  },
  {
    name: "turn",
    gives: "number",
    label: { en: "turn of this fight", fr: "tour de ce combat" },
    help: { en: "The turn of this fight, from 1.", fr: "Le tour de ce combat, à partir de 1." },
    read: ({ state }) => state.turn,
  },
  {
    name: "is_boss",
    gives: "boolean",
    label: { en: "the enemy is the boss", fr: "l'ennemi est le boss" },
    help: { en: "Whether the enemy is the boss.", fr: "Dit si l'ennemi est le boss." },
    read: ({ state }) => state.tier === TIERS,
  },
];
