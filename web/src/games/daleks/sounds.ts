import { tune, type Note } from "../../shell/sound";

/** The sounds of the field. */
export const SOUNDS = {
  step: [
    { pitch: 420, to: 620, length: 60, volume: 0.4 },
    { pitch: 95, to: 80, length: 70, at: 50, wave: "square", volume: 0.15 },
  ],
  tick: [{ pitch: 110, to: 85, length: 50, wave: "square", volume: 0.18 }],
  dash: [{ pitch: 500, to: 1400, length: 80, wave: "sawtooth", volume: 0.12 }],
  push: [{ pitch: 700, to: 250, length: 160, wave: "noise", volume: 0.5 }],
  crash: [
    { pitch: 2600, to: 160, length: 320, wave: "noise", volume: 0.9 },
    { pitch: 130, to: 45, length: 220 },
    { pitch: 1320, length: 140, at: 130, wave: "sine", volume: 0.35 },
  ],
  zap: [
    { pitch: 1800, to: 140, length: 260, wave: "sawtooth", volume: 0.35 },
    { pitch: 6000, to: 900, length: 200, wave: "noise", volume: 0.3 },
  ],
  leave: [{ pitch: 260, to: 1700, length: 200, wave: "sine" }],
  land: tune([1568, 1175, 1397], 45, "sine"),
  cleared: tune([659, 784, 988, 1319], 75),
  wave: tune([147, 147, 220], 110, "square").map((note) => ({ ...note, volume: 0.22 })),
  caught: [
    { pitch: 900, to: 70, length: 420, wave: "sawtooth", volume: 0.4 },
    { pitch: 1500, to: 100, length: 300, wave: "noise" },
  ],
} satisfies Record<string, readonly Note[]>;
