import { excerpt } from "../../common/format";
import { say, type Phrases } from "../../common/phrases";
import type { TypingError } from "../core/typing";
import type { GameWords } from "../core/words";
import type { DungeonReason } from "./bot";
import { enemyMaxHp, HERO, POTIONS, type Inventory, type Potion } from "./rules/figures";
import type { Dungeon, DungeonEvent } from "./rules/types";

/** The words of the dungeon, with the labels that its views need. */
export interface DungeonWords extends GameWords<Dungeon, DungeonReason> {
  /** The enemy of each tier, from the first. */
  readonly enemies: readonly string[];
  readonly potions: Record<Potion, readonly [name: string, effect: string]>;
  /** `narrate` without the HP totals, for a view whose bars show them. */
  readonly narrateBriefly: DungeonWords["narrate"];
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
  /** Names the potions, when a line asks for one that there is not. */
  typing(error: TypingError): string | undefined;
  healWait(turns: number): string;
  regeneration(turns: number): string;
}

interface Names {
  readonly hero: string;
  readonly enemy: string;
}

/** What is told of each event. */
export type Sentences = Phrases<DungeonEvent, "type", Names>;

/** One line an event. With `hp`, both HP totals follow each event that changes them. */
export function narrator(
  sentences: Sentences,
  enemies: readonly string[],
  hp?: string,
): DungeonWords["narrate"] {
  return (events, { settings }) => {
    return events.flatMap((event) => {
      const names = { hero: settings.name, enemy: enemies[event.tier - 1] ?? "" };
      const sentence = say(sentences, "type", event, names);
      if (hp === undefined || !changesHp(event)) return sentence.split("\n");
      const hero = `${excerpt(names.hero, 12)} ${event.heroHp}/${HERO.maxHp}`;
      const enemy = `${names.enemy.split(" ")[0]} ${event.enemyHp}/${enemyMaxHp(event.tier)}`;
      return `${sentence} [${hero}, ${enemy} ${hp}]`;
    });
  };
}

function changesHp(event: DungeonEvent): boolean {
  if (event.type === "drink") return event.potion === "full";
  return ["attack", "dodge", "heal", "regenerate", "surprise", "enemyAttack"].includes(event.type);
}

/** The potions on one line: "1 full, 2 defence…". */
export function namePotions(potions: DungeonWords["potions"]): string {
  return POTIONS.map((potion, i) => `${i + 1} ${potions[potion][0]}`).join(", ");
}

/** The inventory, a numbered line for each potion. */
export function listPotions(potions: DungeonWords["potions"], inventory: Inventory): string {
  const lines = POTIONS.map((potion, i) => {
    const [name, effect] = potions[potion];
    return `  ${i + 1}. ${name.padEnd(9)} x${inventory[potion]}  ${effect}`;
  });
  return lines.join("\n");
}
