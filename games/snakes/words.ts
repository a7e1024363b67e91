import { say, type Phrases } from "../../common/phrases";
import type { GameWords } from "../core/words";
import { givenName, type Seats } from "./rules/seats";
import type { Snakes, SnakesEvent } from "./rules/types";

/** The words of snakes and ladders, with the labels that its views need. */
export interface SnakesWords extends GameWords<Snakes> {
  readonly labels: Record<"turn" | "tile" | "ladders" | "snakes" | "rollKey" | "roll", string>;
  /** What a player is called: their own name, or else by their number. */
  player(seats: Seats, player: number): string;
  toRoll(seats: Seats, player: number): string;
  standing(name: string, tile: number): string;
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

/** A turn's events make one sentence, a piece each. `pieces` is given the player's own name. */
export function narrator(
  pieces: (name: string | undefined) => Phrases<SnakesEvent, "type">,
): SnakesWords["narrate"] {
  return (events, { settings }) => {
    const told = events.map((event) =>
      say(pieces(givenName(settings, event.player)), "type", event),
    );
    return [told.join("")].filter(Boolean);
  };
}
