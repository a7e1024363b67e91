import { say, type Phrases } from "../../common/phrases";
import type { GameWords } from "../core/words";
import type { DaleksReason } from "./bot";
import type { Daleks, DaleksEvent, DaleksMove } from "./rules/types";

/** The words of Daleks, with the labels that its views need. */
export interface DaleksWords extends GameWords<Daleks, DaleksReason> {
  readonly labels: Record<
    | "turns"
    | "par"
    | "wave"
    | "credits"
    | "daleks"
    | "zappers"
    | "teleports"
    | "safeTeleports"
    | "teleport"
    | "zap"
    | "hold"
    | "doctor"
    | "dalek"
    | "fast"
    | "heap"
    | "deadly",
    string
  >;
  readonly compass: Record<"north" | "east" | "south" | "west", string>;
  moveLabel(move: DaleksMove): string;
  surroundings(x: number, y: number, daleks: string, heaps: string): string;
  safeMoves(keys: string): string;
}

/** A move on one line: a sentence an event, except that its crashes are told together. */
export function narrator(sentences: Phrases<DaleksEvent, "type">): DaleksWords["narrate"] {
  return (events) => {
    const crashes = events.filter((event) => event.type === "crash");
    const sum = (key: "daleks" | "credits"): number => crashes.reduce((n, c) => n + c[key], 0);
    const told = events.flatMap((event) => {
      if (event.type !== "crash") return say(sentences, "type", event);
      const all = { ...event, daleks: sum("daleks"), credits: sum("credits") };
      return event === crashes[0] ? sentences.crash(all) : [];
    });
    return told.length > 0 ? [told.join(" ")] : [];
  };
}
