import { clamp } from "../../board/clamp";
import type { Device } from "../device";
import { notModelled } from "../errors";
import type { Blocking } from "../scheduler";
import { BEAT_FRACTIONS } from "./enums";
import { namespace } from "./namespace";

const PLAYBACK_MODES = { UntilDone: 0, InBackground: 1, LoopingInBackground: 2 };

interface Playable {
  frequency: number;
  ms: number;
}

/** MakeCode's `music`: single tones, but no melodies or sound effects. */
export function music(device: Device): object {
  const { scheduler } = device;
  let tempo = 120;
  let volume = 255;

  function* playTone(frequency: number, ms: number): Blocking {
    device.recording.addTone({ time: scheduler.now, frequency, duration: ms }, volume > 0);
    if (ms > 0) yield* scheduler.sleep(ms);
  }

  function* play({ frequency, ms }: Playable, mode: number): Blocking {
    if (mode === PLAYBACK_MODES.UntilDone) yield* playTone(frequency, ms);
    else if (mode === PLAYBACK_MODES.InBackground) scheduler.spawn(playTone(frequency, ms));
    else notModelled("music.PlaybackMode.LoopingInBackground");
  }

  function beat(fraction: number = BEAT_FRACTIONS.Whole): number {
    const whole = Math.floor(60_000 / tempo);
    if (fraction === BEAT_FRACTIONS.Double) return whole * 2;
    if (fraction === BEAT_FRACTIONS.Breve) return whole * 4;
    return Math.floor(whole / fraction);
  }

  function setTempo(beatsPerMinute: number): void {
    if (beatsPerMinute > 0) tempo = Math.max(1, beatsPerMinute);
  }

  return {
    PlaybackMode: namespace("music.PlaybackMode", PLAYBACK_MODES),
    playTone,
    ringTone: (frequency: number) => playTone(frequency, 0),
    rest: (ms: number) => playTone(0, ms),
    play,
    tonePlayable: (frequency: number, ms: number): Playable => ({ frequency, ms }),
    noteFrequency: (note: number) => note,
    beat,
    tempo: () => tempo,
    setTempo,
    changeTempoBy: (change: number) => setTempo(tempo + change),
    volume: () => volume,
    setVolume(level: number) {
      volume = clamp(level | 0, 0, 255);
    },
  };
}
