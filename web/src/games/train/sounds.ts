import { tune, type Note } from "../../shell/sound";

const MS_A_CHUFF = 110;

/** The sound of a run that lasts so long: a toot, then the wheels. */
export function runSound(ms: number): Note[] {
  const chuffs = Array.from({ length: Math.ceil(ms / MS_A_CHUFF) }, (_, i): Note => {
    return {
      pitch: i % 2 ? 900 : 1500,
      length: 70,
      at: i * MS_A_CHUFF,
      wave: "noise",
      volume: 0.4,
    };
  });
  return [...[587, 740].map((pitch) => ({ pitch, length: 160, volume: 0.25 })), ...chuffs];
}

/** The sounds of the railway. */
export const SOUNDS = {
  load: [
    { pitch: 200, to: 420, length: 260, wave: "sawtooth", volume: 0.15 },
    { pitch: 140, to: 70, length: 110, at: 330, volume: 0.9 },
  ],
  unload: [
    { pitch: 420, to: 200, length: 260, wave: "sawtooth", volume: 0.15 },
    { pitch: 110, to: 55, length: 110, at: 330, volume: 0.9 },
  ],
  deliver: tune([523, 659, 784, 1047], 90),
  recharge: [
    { pitch: 220, to: 1320, length: 380, wave: "sine" },
    { pitch: 1760, length: 160, at: 360, wave: "sine", volume: 0.35 },
  ],
  breakdown: [
    { pitch: 330, to: 40, length: 650, wave: "sawtooth", volume: 0.3 },
    { pitch: 3000, to: 500, length: 600, wave: "noise", volume: 0.3 },
  ],
  home: [0, 220].flatMap((at) => [587, 740].map((pitch) => ({ pitch, at, length: 200 }))),
} satisfies Record<string, readonly Note[]>;
