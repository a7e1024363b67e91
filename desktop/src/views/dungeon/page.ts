import { activeSupports, heroDamage } from "../../../../games/dungeon/rules/fight";
import { BOSS, enemyMaxHp, HERO, POTIONS, TIERS } from "../../../../games/dungeon/rules/figures";
import type { DungeonEvent, DungeonState } from "../../../../games/dungeon/rules/types";
import { padded, paint, shorten } from "../../terminal/text";
import type { Language } from "../../../../games/core/language";
import { DUNGEON_WORDS, type DungeonWords } from "../messages/dungeon";
import type { Page, Usage } from "../view";
import { keyBar, reserveGauge } from "../widgets";
import { ENEMY_PORTRAITS } from "./portraits";

const NAME_WIDTH = 22;
const BAR_WIDTH = 24;

/** The dungeon in line play: a new enemy's portrait, both HP bars, and what can be done. */
export function page(state: DungeonState, events: readonly DungeonEvent[], lang: Language): Page {
  const words = DUNGEON_WORDS[lang];
  const { labels } = words;
  if (events[0]?.type === "inventory") return {};

  const fighters = [
    { name: state.settings.name, hp: state.heroHp, most: HERO.maxHp },
    { name: words.enemies[state.tier - 1] ?? "", hp: state.enemyHp, most: enemyMaxHp(state.tier) },
  ];
  const bars = fighters.map(({ name, hp, most }) => [
    padded(shorten(name, NAME_WIDTH), NAME_WIDTH + 1),
    ...reserveGauge(hp, most, BAR_WIDTH),
    paint("strong", ` ${hp}/${most} ${labels.hp}`),
  ]);
  const isNew = events.length === 0 || events.some(({ type }) => type === "encounter");
  const portrait = isNew ? (ENEMY_PORTRAITS[state.tier - 1] ?? []) : [];

  const effects = [...heroEffects(state, words), ...enemyEffects(state, words)];
  const potions = POTIONS.reduce((sum, potion) => sum + state.inventory[potion], 0);
  const choices = keyBar([...actions(state, words), ["l", `${labels.potions} (${potions})`]]);
  const isOver = fighters.some(({ hp }) => hp === 0);
  return {
    picture: [...portrait, ...bars],
    followsStory: true,
    description: [
      fighters.map(({ name, hp, most }) => `${name} ${hp}/${most} ${labels.hp}.`).join(" "),
    ],
    facts: isOver
      ? []
      : [`${[`${labels.tier} ${state.tier}/${TIERS}`, ...effects].join(". ")}.`, choices],
  };
}

/** The three actions, each with what it would do now. */
export function actions(state: DungeonState, words: DungeonWords): Usage[] {
  const { labels } = words;
  return [
    ["0", `${labels.attack} (${heroDamage(state)})`],
    ["1", `${labels.heal} (${state.healIn === 0 ? labels.ready : words.healWait(state.healIn)})`],
    ["2", labels.support],
  ];
}

/** What is working for the hero in this fight. */
export function heroEffects(state: DungeonState, { labels }: DungeonWords): string[] {
  const supports = activeSupports(state);
  return [
    state.effects.attack ? labels.attackOn : "",
    state.effects.defence ? labels.defenceOn : "",
    supports > 0 ? `${labels.support} ×${supports}` : "",
  ].filter(Boolean);
}

/** When the boss next regenerates, counting the turn being played. */
export function enemyEffects({ tier, turn }: DungeonState, words: DungeonWords): string[] {
  const turns = BOSS.regenerationTurns - ((turn - 1) % BOSS.regenerationTurns);
  return tier === TIERS ? [words.regeneration(turns)] : [];
}
