// Tunes, effects and speech. Each takes its time on the clock and is recorded.
import type { Timer } from "../../board/clock";
import type { Sound } from "../../board/recording";
import { tickFrom, type Calls, type Core } from "./core";
import { notesOf, type Note } from "./notes";

// The silence that ends each note.
const GAP_MS = 10;
const KINDS: readonly Sound["kind"][] = ["effect", "audio", "speech"];

/** The loudspeaker. `music` and `audio` can play at once. */
export class Speaker {
  private music: Timer | undefined;
  private audio: Timer | undefined;
  private isHeard = true;

  readonly calls: Calls = {
    play_tune: (text: string, tickMs: number, loops: boolean) => {
      const notes = notesOf(text ? text.split(" ") : []);
      this.core.spend(notes.length * 0.01);
      this.stopMusic();
      this.later(tickFrom(this.core.now()), () => this.playFrom(0, notes, tickMs, loops));
    },
    play_pitch: (frequency: number, ms: number) => {
      const { core } = this;
      const isSameRing = ms < 0 && !this.music && core.around.recording.ringing === frequency;
      if (isSameRing) return;
      this.stopMusic();
      if (ms !== 0) this.tone(Number(frequency), Math.max(ms, 0));
      if (ms >= 0) this.later(tickFrom(tickFrom(core.now() + ms) + GAP_MS), () => this.endMusic());
    },
    stop_music: () => this.stopMusic(),
    wait_for_music: () => this.music !== undefined && this.core.wait(),
    play_sound: (kind: Sound["kind"], name: string, frequency: number, ms: number) => {
      if (!KINDS.includes(kind)) return;
      const sound = { kind, frequency: Number(frequency), duration: Math.round(ms) };
      this.playSound({ ...sound, ...(name && { name: String(name) }) });
    },
    stop_sound: () => this.stopSound(),
    is_sound_playing: () => this.audio !== undefined,
    wait_for_sound: () => this.audio !== undefined && this.core.wait(),
    set_heard: (isHeard: boolean) => void (this.isHeard = isHeard),
  };

  constructor(private readonly core: Core) {}

  private playFrom(index: number, notes: readonly Note[], tickMs: number, loops: boolean): void {
    const note = notes[loops ? index % notes.length : index];
    if (!note) return this.endMusic();
    const ms = Math.max(note.ticks * tickMs - GAP_MS, GAP_MS);
    this.tone(note.frequency, ms);
    const next = tickFrom(tickFrom(this.core.now() + ms) + GAP_MS);
    this.later(next, () => this.playFrom(index + 1, notes, tickMs, loops));
  }

  private tone(frequency: number, duration: number): void {
    const { recording, time } = this.core.around;
    recording.addTone({ time: time(), frequency, duration }, this.isHeard);
    if (frequency > 0) this.core.stir();
  }

  private later(time: number, action: () => void): void {
    this.music = this.core.at(time, action);
  }

  private stopMusic(): void {
    this.core.around.clock.cancel(this.music);
    this.music = undefined;
    this.tone(0, 0);
  }

  private endMusic(): void {
    this.music = undefined;
    this.core.wake();
  }

  private playSound(sound: Omit<Sound, "time">): void {
    const { core } = this;
    this.stopSound();
    if (this.isHeard) core.around.recording.addSound({ time: core.around.time(), ...sound });
    core.stir();
    this.audio = core.at(core.now() + sound.duration, () => {
      this.audio = undefined;
      core.stir();
      core.wake();
    });
  }

  private stopSound(): void {
    this.core.around.clock.cancel(this.audio);
    this.audio = undefined;
  }
}
