// Turns the events of a roll into frames: the die, a hop for each tile, then a climb or a slide.

import type { Played } from "../../../../games/core/match";
import type { Jump } from "../../../../games/snakes/rules/board";
import type { Snakes, SnakesEvent } from "../../../../games/snakes/rules/types";
import { tune, type Note } from "../../shell/sound";
import type { Timed } from "../frames";

/** One moment of a turn. During it, the player's pawn goes `from` one tile `to` another. */
export interface Frame extends Timed, Jump {
  readonly act: "roll" | "hop" | "stay" | "ladder" | "snake" | "win";
  readonly player: number;
}

const MS = { roll: 520, hop: 190, stay: 500, ladder: 950, snake: 1200, win: 1500 };

const RATTLE: Note[] = [0, 90, 200, 330, 450].map((at) => {
  return { at, pitch: 2600 - 2 * at, length: 45, wave: "noise" };
});
const BUMP: Note[] = [{ pitch: 200, to: 120, length: 180, wave: "square", volume: 0.3 }];
const CLIMB = tune([392, 440, 494, 523, 587, 659, 784], 110);
const CHEER = tune([523, 523, 523, 698, 880, 698, 880, 1047], 130);
const SLIDE: Note[] = [
  { pitch: 7000, length: 350, wave: "noise", volume: 0.4 },
  { pitch: 900, to: 110, at: 250, length: 950, wave: "sine" },
];

/** The frames of the last of these moves. */
export function framesOf(played: readonly Played<Snakes>[]): Frame[] {
  const move = played.at(-1);
  if (!move) return [];
  const { lastTile } = move.after.settings.board;
  const start = move.events.find((event) => "from" in event)?.from ?? 0;
  return move.events.flatMap((event) => framesOfEvent(event, start, lastTile));
}

function framesOfEvent(event: SnakesEvent, start: number, lastTile: number): Frame[] {
  const { player } = event;
  const frame = (act: Frame["act"], { from, to }: Jump, sound?: Note[]): Frame => {
    return { act, player, from, to, sound, ms: MS[act] };
  };
  const hops = (from: number, to: number): Frame[] => {
    const way = Math.sign(to - from);
    return Array.from({ length: Math.abs(to - from) }, (_, i) => {
      const sound = [{ pitch: 440 + 45 * i * way, length: 90, at: 120 }];
      return frame("hop", { from: from + i * way, to: from + (i + 1) * way }, sound);
    });
  };
  switch (event.type) {
    case "roll":
      return [frame("roll", { from: start, to: start }, RATTLE)];
    case "move":
      return hops(event.from, event.to);
    case "bounce":
      return [...hops(event.from, lastTile), ...hops(lastTile, event.to)];
    case "stay":
      return [frame("stay", event, BUMP)];
    case "ladder":
      return [frame("ladder", event, CLIMB)];
    case "snake":
      return [frame("snake", event, SLIDE)];
    case "win":
      return [frame("win", { from: lastTile, to: lastTile }, CHEER)];
  }
}
