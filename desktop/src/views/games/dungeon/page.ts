import { actions, fighters } from "../../../../../games/dungeon/describe";
import { POTIONS } from "../../../../../games/dungeon/rules/figures";
import type { DungeonEvent, DungeonState } from "../../../../../games/dungeon/rules/types";
import { padded, paint, shorten } from "../../../terminal/text";
import type { Language } from "../../../../../common/language";
import { DUNGEON_WORDS } from "../../../../../games/dungeon";
import type { Page } from "../../view";
import { keyBar, reserveGauge } from "../../widgets";
import { ENEMY_PORTRAITS } from "./portraits";

const NAME_WIDTH = 22;
const BAR_WIDTH = 24;

/** The dungeon in line play: a new enemy's portrait, both HP bars, and what can be done. */
export function page(state: DungeonState, events: readonly DungeonEvent[], lang: Language): Page {
  const words = DUNGEON_WORDS[lang];
  const { labels } = words;
  if (events[0]?.type === "inventory") return {};

  const bars = fighters(state, words).map(({ name, hp, maxHp }) => [
    padded(shorten(name, NAME_WIDTH), NAME_WIDTH + 1),
    ...reserveGauge(hp, maxHp, BAR_WIDTH),
    paint("strong", ` ${hp}/${maxHp} ${labels.hp}`),
  ]);
  const isNew = events.length === 0 || events.some(({ type }) => type === "encounter");
  const portrait = isNew ? (ENEMY_PORTRAITS[state.tier - 1] ?? []) : [];

  const potions = POTIONS.reduce((sum, potion) => sum + state.inventory[potion], 0);
  const choices = keyBar([...actions(state, words), ["l", `${labels.potions} (${potions})`]]);
  // A fight that is over has no situation, and leaves nothing to choose.
  const [totals = "", situation] = words.describe(state);
  return {
    picture: [...portrait, ...bars],
    followsStory: true,
    description: [totals],
    facts: situation ? [situation, choices] : [],
  };
}
