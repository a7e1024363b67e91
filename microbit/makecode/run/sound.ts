// Every way in which a program can make a sound. Each takes its time on the clock and is recorded,
// and no loudspeaker is asked for.
import PromisePolyfill from "promise-polyfill";
import type { Surroundings } from "../../board/engine";
import type { Sound } from "../../board/recording";
import { shimsOf, type Shims, type Simulator } from "./simulator";

type Untimed = Omit<Sound, "time">;

// About what a V2 records at its usual rate.
const RECORDING_MS = 3000;

const nothing = (): void => undefined;
const endless = (): unknown => new PromisePolyfill(nothing);

/** Takes the place of a simulator's loudspeaker, and gives the shims that make sounds. */
export function soundShims(simulator: Simulator, { recording, time }: Surroundings): Shims {
  const { pins, music } = shimsOf(simulator);
  const isHeard = (): boolean => Number(pins?.analogPitchVolume?.()) > 0;
  const play = (sound: Untimed | undefined): void => {
    if (sound && isHeard()) recording.addSound({ time: time(), ...sound });
  };
  // Effects wait for each other, and each is recorded when its turn comes.
  const waiting: Untimed[] = [];
  let asked = "";
  let hasRecorded = false;

  const synthesiser = simulator.codal.music;
  const queueEffect = synthesiser.__playSoundExpression;
  const recordEffect: typeof queueEffect = (notes, ...rest) => {
    // The name of a built-in effect has been turned into its notes by now.
    waiting.push({ ...effectOf(notes), ...(asked !== notes && { name: asked }) });
    queueEffect(notes, ...rest);
  };
  Object.assign(simulator.AudioContextManager, {
    tone: nothing,
    stop: nothing,
    stopAll: () => waiting.splice(0),
    setCurrentToneGain: nothing,
    sendMidiMessage: nothing,
    isAudioElementActive: () => false,
    playPCMBufferStreamAsync() {
      play(waiting.shift());
      return endless();
    },
    startSamplePlayback({ data }: { data: Uint8Array }, _: unknown, __: unknown, rate: number) {
      play({ kind: "audio", frequency: 0, duration: Math.round((1000 * data.length) / rate) });
      return { promise: endless(), cancel: nothing };
    },
  });

  return {
    pins: {
      analogPitch(hertz: never, ms: never) {
        const tone = { time: time(), frequency: Number(hertz), duration: Number(ms) };
        recording.addTone(tone, isHeard());
        pins?.analogPitch?.(hertz, ms);
      },
      setAudioPinEnabled: nothing,
    },
    music: {
      __playSoundExpression(notes: unknown, waits: never) {
        asked = String(notes);
        // Only now, when the simulator is sure to be this board's own.
        synthesiser.__playSoundExpression = recordEffect;
        music?.__playSoundExpression?.(asked as never, waits);
      },
    },
    record: {
      record: () => PromisePolyfill.resolve(void (hasRecorded = true)),
      erase: () => void (hasRecorded = false),
      play: () => hasRecorded && play({ kind: "audio", frequency: 0, duration: RECORDING_MS }),
    },
  };
}

// An effect is a list of notes, each a row of digits with its frequency and duration at set places.
function effectOf(notes: string): Untimed {
  const numberAt = (note: string, start: number): number => +note.slice(start, start + 4) || 0;
  const duration = notes.split(",").reduce((sum, note) => sum + numberAt(note, 9), 0);
  return { kind: "effect", frequency: numberAt(notes, 5), duration };
}
