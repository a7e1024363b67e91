// Turns the events of a move into frames: what each fighter does, and what is written over whom.

import type { Played } from "../../../../games/core/match";
import { TIERS } from "../../../../games/dungeon/rules/figures";
import type { Dungeon, DungeonEvent, DungeonState } from "../../../../games/dungeon/rules/types";
import { tune, type Note } from "../../shell/sound";
import type { Timed } from "../frames";

/** What a fighter does in a frame. Each is a class in the style sheet. */
export type Act =
  "enter" | "strike" | "struck" | "dodge" | "trip" | "glow" | "reel" | "cheer" | "fall";

/** One event, as it is shown. */
export interface Frame extends Timed {
  readonly event: DungeonEvent;
  /** The state whose effects are on show: a fight keeps them until the next one opens. */
  readonly fight: DungeonState;
  readonly hero?: Act;
  readonly enemy?: Act;
  /** How hard the picture shakes. */
  readonly shake?: "light" | "heavy";
}

type Staging = Omit<Frame, "event" | "fight">;

/** When a blow lands, in milliseconds from the start of its frame. The style sheet agrees. */
export const IMPACT = 170;

const SWISH: Note = { pitch: 1500, to: 6000, length: IMPACT, wave: "noise", volume: 0.4 };
const thud = (pitch: number, length: number): Note[] => [
  { pitch, to: pitch / 3, at: IMPACT, length, wave: "square", volume: 0.45 },
  { pitch: 8 * pitch, to: 200, at: IMPACT, length, wave: "noise" },
];
const SOUNDS = {
  steps: [0, 130, 260].map((at): Note => ({ pitch: 130, to: 80, at, length: 90 })),
  roar: [
    { pitch: 70, to: 130, length: 900, wave: "sawtooth" },
    { pitch: 900, length: 900, wave: "noise" },
  ],
  miss: [SWISH, { pitch: 500, to: 900, at: IMPACT, length: 160, wave: "sine" }],
  heal: tune([523, 659, 784, 1047], 70, "sine"),
  power: [{ pitch: 220, to: 660, length: 380, wave: "sawtooth", volume: 0.3 }],
  gulp: [0, 130, 260].map((at): Note => ({
    pitch: 200 + at / 2,
    to: 420,
    at,
    length: 100,
    wave: "sine",
  })),
  queasy: tune([440, 415, 440, 392, 370], 100, "sine"),
  victory: tune([523, 523, 784], 90, "square").map((note) => ({ ...note, volume: 0.25 })),
} satisfies Record<string, Note[]>;

/** The frames of these moves. Looking at the potions has none. */
export function framesOf(played: readonly Played<Dungeon>[]): Frame[] {
  return played.flatMap(({ before, events, after }) =>
    events.flatMap((event) => {
      const staging = stage(event);
      return staging
        ? { ...staging, event, fight: event.tier === after.tier ? after : before }
        : [];
    }),
  );
}

function stage(event: DungeonEvent): Staging | undefined {
  switch (event.type) {
    case "encounter":
      return event.tier === TIERS
        ? { ms: 1000, enemy: "enter", shake: "heavy", sound: SOUNDS.roar }
        : { ms: 600, enemy: "enter", sound: SOUNDS.steps };
    case "attack":
      return {
        ms: 620,
        hero: "strike",
        enemy: "struck",
        shake: "light",
        sound: [SWISH, ...thud(300, 160)],
      };
    case "dodge":
      return { ms: 700, hero: "strike", enemy: "dodge", sound: SOUNDS.miss };
    case "enemyAttack":
      if (event.outcome === "fumble") return { ms: 800, enemy: "trip", sound: SOUNDS.miss };
      return event.outcome === "critical"
        ? { ms: 900, enemy: "strike", hero: "struck", shake: "heavy", sound: thud(110, 550) }
        : { ms: 620, enemy: "strike", hero: "struck", shake: "light", sound: thud(160, 200) };
    case "heal":
      return { ms: 650, hero: "glow", sound: SOUNDS.heal };
    case "support":
      return { ms: 650, hero: "glow", sound: SOUNDS.power };
    case "drink":
      return { ms: 700, hero: "glow", sound: SOUNDS.gulp };
    case "surprise":
      if (event.outcome === "blast")
        return { ms: 900, enemy: "struck", shake: "heavy", sound: thud(90, 650) };
      return event.outcome === "poison"
        ? { ms: 900, hero: "reel", sound: SOUNDS.queasy }
        : { ms: 900, hero: "glow", sound: SOUNDS.heal };
    case "stunned":
      return { ms: 900, hero: "reel", sound: SOUNDS.queasy };
    case "regenerate":
      return { ms: 750, enemy: "glow", sound: SOUNDS.power };
    case "victory":
      return { ms: 700, hero: "cheer", enemy: "fall", sound: SOUNDS.victory };
    case "defeat":
      return { ms: 900, hero: "fall", enemy: "cheer" };
    case "inventory":
      return undefined;
  }
}
