// The board's loudspeaker, which plays one tone at a time.

import { preferences } from "../shell/preferences";

const VOLUME = 0.06;
const HIGHEST_HZ = 12_000;
// A tone that starts or stops any faster makes a click.
const FADE_SECONDS = 0.004;

let voice: { audio: AudioContext; pitch: AudioParam; loudness: AudioParam } | undefined;

/** Plays a tone in place of the last one, for `ms` or until the next, unless the site is muted. */
export function sound(frequency: number, ms = 0): void {
  // A browser allows no sound until the visitor has touched the page.
  if (preferences.value.isMuted || navigator.userActivation?.hasBeenActive === false) return;
  const { audio, pitch, loudness } = (voice ??= openVoice());
  const now = audio.currentTime;
  void audio.resume();
  pitch.setValueAtTime(Math.min(frequency, HIGHEST_HZ), now);
  loudness.cancelScheduledValues(now).setTargetAtTime(VOLUME, now, FADE_SECONDS);
  if (ms > 0 && ms < Infinity) loudness.setTargetAtTime(0, now + ms / 1000, FADE_SECONDS);
}

/** Stops the tone. */
export function hush(): void {
  if (!voice) return;
  const now = voice.audio.currentTime;
  voice.loudness.cancelScheduledValues(now).setTargetAtTime(0, now, FADE_SECONDS);
}

function openVoice(): NonNullable<typeof voice> {
  const audio = new AudioContext();
  const source = new OscillatorNode(audio, { type: "square" });
  const output = new GainNode(audio, { gain: 0 });
  source.connect(output).connect(audio.destination);
  source.start();
  return { audio, pitch: source.frequency, loudness: output.gain };
}
