import { say, type Phrases } from "../../common/phrases";
import type { GameWords } from "../core/words";
import type { Snakes, SnakesEvent } from "./rules/types";

/** The words of snakes and ladders, with the labels that its views need. */
export interface SnakesWords extends GameWords<Snakes> {
  readonly labels: Record<"turn" | "tile" | "ladders" | "snakes" | "rollKey" | "roll", string>;
  toRoll(player: number): string;
  standings(places: readonly number[]): string;
  goal(lastTile: number): string;
  readonly analysis: AnalysisWords;
}

/** The words of the exact analysis. */
export interface AnalysisWords extends Readonly<
  Record<
    | "alone"
    | "expected"
    | "shortest"
    | "median"
    | "mode"
    | "winnerTurns"
    | "unknown"
    | "turns"
    | "share"
    | "heat"
    | "upTo",
    string
  >
> {
  heading(title: string, lastTile: number, finish: string): string;
  together(players: number): string;
  seat(seat: number): string;
  tooLong(turns: number, share: string): string;
  busiest(tiles: string): string;
}

/** A turn's events make one sentence, a piece each. */
export function narrator(pieces: Phrases<SnakesEvent, "type">): SnakesWords["narrate"] {
  return (events) => [events.map((event) => say(pieces, "type", event)).join("")].filter(Boolean);
}
