// Every sound is made on the spot from a few notes, so the site carries no recording.

import { preferences } from "./preferences";

/** One note of a sound. Times are in milliseconds, and pitches in hertz. */
export interface Note {
  readonly pitch: number;
  /** The pitch that it slides to. */
  readonly to?: number;
  readonly length: number;
  /** When it starts, from the start of the sound. */
  readonly at?: number;
  /** A "noise" is a hiss or a rumble, of which `pitch` is the highest part. */
  readonly wave?: "sine" | "triangle" | "square" | "sawtooth" | "noise";
  /** From 0 to 1. */
  readonly volume?: number;
}

/** Notes of one length, one after the other. */
export function tune(pitches: readonly number[], length: number, wave?: Note["wave"]): Note[] {
  return pitches.map((pitch, i) => ({ pitch, length: length * 1.6, at: i * length, wave }));
}

/** The sounds that all games share. The game page plays all but `tap` by itself. */
export const SOUNDS = {
  tap: [{ pitch: 520, length: 50 }],
  refused: [{ pitch: 180, to: 130, length: 140, wave: "square", volume: 0.3 }],
  hint: tune([880, 1175], 70, "sine"),
  undo: [{ pitch: 600, to: 300, length: 120 }],
  won: tune([523, 659, 784, 1047, 784, 1047], 110),
  lost: tune([392, 330, 262, 196], 170),
} satisfies Record<string, readonly Note[]>;

const LOUDEST = 0.25;
const SILENT = 0.0001;

let audio: AudioContext | undefined;
let hiss: AudioBuffer | undefined;

/** Plays a sound after `delay` milliseconds, unless the site is muted. */
export function playSound(notes: readonly Note[], delay = 0): void {
  // A browser allows no sound until the visitor has touched the page.
  if (preferences.value.isMuted || navigator.userActivation?.hasBeenActive === false) return;
  // A hidden tab paints nothing, so its sounds would pile up.
  if (document.hidden) return;
  afterPaint(() => {
    audio ??= new AudioContext();
    if (audio.state !== "running") void audio.resume();
    for (const note of notes) playNote(audio, note, delay);
  });
}

/** Making a sound takes a while, and must not hold up the picture that goes with it. */
function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}

function playNote(audio: AudioContext, note: Note, delay: number): void {
  const { pitch, to = pitch, length, at = 0, wave = "triangle", volume = 0.6 } = note;
  const start = audio.currentTime + (delay + at) / 1000;
  const end = start + length / 1000;

  const source =
    wave === "noise"
      ? new AudioBufferSourceNode(audio, { buffer: (hiss ??= makeHiss(audio)), loop: true })
      : new OscillatorNode(audio, { type: wave });
  const voice =
    source instanceof OscillatorNode
      ? source
      : (source.connect(audio.createBiquadFilter()) as BiquadFilterNode);
  voice.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, end);

  const loudness = new GainNode(audio, { gain: SILENT });
  loudness.gain
    .setValueAtTime(SILENT, start)
    .linearRampToValueAtTime(volume * LOUDEST, start + 0.005)
    .exponentialRampToValueAtTime(SILENT, end);
  voice.connect(loudness).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

function makeHiss({ sampleRate }: AudioContext): AudioBuffer {
  const buffer = new AudioBuffer({ length: sampleRate / 2, sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return buffer;
}
