import { formatNumber } from "../../common/format";
import type { Language } from "../../common/language";
import type { TypingError } from "../core/typing";
import type { GameWords, Usage } from "../core/words";
import type { TrainReason } from "./bot";
import { formatMove } from "./rules/commands";
import { toEnergy } from "./rules/energy";
import type { Order, Train, TrainState } from "./rules/types";

/** The words of the train, with the labels that its views need. */
export interface TrainWords extends GameWords<Train, TrainReason> {
  readonly labels: Record<
    | "garage"
    | "warehouse"
    | "energy"
    | "load"
    | "delivered"
    | "spent"
    | "par"
    | "bestFound"
    | "noPar"
    | "cell"
    | "lots"
    | "chargers"
    | "none"
    | "wins"
    | "breaksDown",
    string
  >;
  /** The orders, short enough for one row of the full screen. */
  readonly reminders: readonly Usage[];
  /** Says how to name a cell, when one is missing or out of place. */
  typing(error: TypingError): string | undefined;
  /** Energy units as a player reads them. */
  energy(state: TrainState, units: number): string;
  lot(position: number, crates: number): string;
  costs(cell: string, crane: number): string;
  forecast(cost: string, cell: number, left: string): string;
}

/** Energy units as a number, written as this language writes it. */
export function energyText({ settings }: TrainState, units: number, lang: Language): string {
  return formatNumber(toEnergy(settings, units), lang);
}

/** An order in whole words. */
export function spell(words: Record<Order["type"] | "warehouse", string>): TrainWords["move"] {
  return (order) =>
    formatMove(order).replace(/^\w/, words[order.type]).replace("warehouse", words.warehouse);
}
