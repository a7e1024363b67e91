import type { Language } from "../../../../common/language";
import type { DungeonEvent } from "../../../../games/dungeon/rules/types";
import { FIGHT_WORDS } from "./words";

/** What is written over a fighter. */
export interface Caption {
  readonly over: "hero" | "enemy";
  readonly text: string;
  readonly tone: "harm" | "help" | "news";
}

/** The words or the figure that an event puts over a fighter, if any. */
export function captionOf(event: DungeonEvent, lang: Language): Caption | undefined {
  const words = FIGHT_WORDS[lang];
  switch (event.type) {
    case "attack":
      return { over: "enemy", text: `-${event.damage}`, tone: "harm" };
    case "dodge":
      return { over: "enemy", text: words.dodge, tone: "news" };
    case "regenerate":
      return { over: "enemy", text: `+${event.gain}`, tone: "help" };
    case "enemyAttack": {
      if (event.outcome === "fumble") return { over: "enemy", text: words.fumble, tone: "news" };
      const word = event.outcome === "critical" ? `${words.critical} ` : "";
      return { over: "hero", text: `${word}-${event.damage}`, tone: "harm" };
    }
    case "heal":
      return { over: "hero", text: `+${event.gain}`, tone: "help" };
    case "support":
      return { over: "hero", text: words.percent(event.percent), tone: "news" };
    case "drink":
      return { over: "hero", text: words.gains[event.potion], tone: "help" };
    case "surprise":
      return {
        over: event.outcome === "blast" ? "enemy" : "hero",
        text: words.surprises[event.outcome],
        tone: "news",
      };
    case "stunned":
      return { over: "hero", text: words.stunned, tone: "news" };
    default:
      return undefined;
  }
}
