import type { VNode } from "preact";
import type { Language } from "../../../../common/language";
import { useWatched, Watched } from "../../storage/watched";
import { Icon } from "../../ui/icon";
import type { Runner, Showing } from "./runner";
import { WORKSHOP_WORDS } from "./words";

const SPEEDS = [0.5, 1, 2, 4, 20];

/** How fast a run is shown. It carries over from one task to the next. */
export const speed = new Watched(1);

interface ControlsProps {
  readonly runner: Runner;
  readonly showing: Showing;
  readonly lang: Language;
  /** Does something that runs the program, if the program is whole. */
  start(act: () => unknown): void;
}

/** Run, pause, step, stop, the speed and the timeline. */
export function Controls({ runner, showing, lang, start }: ControlsProps): VNode {
  const words = WORKSHOP_WORDS[lang];
  const { run, position, activity } = showing;
  const isPlaying = activity === "playing";
  // A second click while Python is at work must not undo the first.
  const whenFree = (act: () => unknown) => () => activity !== "working" && start(act);
  return (
    <div class="workshop-controls">
      <button
        class="button primary"
        onClick={isPlaying ? () => runner.pause() : whenFree(() => runner.play())}
      >
        <Icon name={isPlaying ? "pause" : "play"} />
        {isPlaying ? words.pause : words.run}
      </button>
      <button class="button" title={words.step} onClick={whenFree(() => runner.step())}>
        <Icon name="next" />
        <span class="workshop-label">{words.step}</span>
      </button>
      <button class="button" title={words.stop} onClick={() => runner.stop()}>
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M6 6h12v12H6z" />
        </svg>
        <span class="workshop-label">{words.stop}</span>
      </button>
      <select
        aria-label={words.speed}
        title={words.speed}
        value={useWatched(speed)}
        onChange={({ currentTarget }) => speed.set(Number(currentTarget.value))}
      >
        {SPEEDS.map((times) => (
          <option value={times}>×{times < 1 ? "½" : times}</option>
        ))}
      </select>
      <input
        type="range"
        max={run?.length ?? 1}
        value={position}
        disabled={!run}
        aria-label={words.timeline}
        aria-valuetext={words.moment(position, run?.length ?? 0, run?.at(position).line)}
        onInput={({ currentTarget }) => runner.seek(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
