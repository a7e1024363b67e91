import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Language } from "../../../common/language";
import type { GameView } from "../games/view";
import { Waiting } from "../ui/guard";
import { useWatched } from "../storage/watched";
import { Icon, type IconName } from "../ui/icon";
import type { Playback } from "./playback";
import { Stage } from "./stage";
import { GAME_WORDS } from "./words";

interface WatchingProps {
  readonly playback: Playback;
  readonly view: GameView;
  readonly lang: Language;
  /** A button beside the message. */
  readonly action?: ComponentChildren;
}

// After a move's animation, the time to read what is said of it.
const READING_MS = 600;
const FASTEST = 8;

/** A replay or the bot's game, with a player's controls. It starts by itself. */
export function Watching({ playback, view, lang, action }: WatchingProps): VNode {
  const words = GAME_WORDS[lang].playback;
  const scene = useWatched(playback.scene);
  const [isPaused, setPaused] = useState(false);
  const [speed, setSpeed] = useState(1);
  const [hasFailed, setFailed] = useState(false);
  const { position } = scene;
  const isRunning = !isPaused && playback.hasMore;
  const step = (): void => void playback.step().catch(() => setFailed(true));

  useLayoutEffect(() => {
    if (!isRunning) return;
    const timer = setTimeout(step, (view.duration(scene.played) + READING_MS) / speed);
    return () => clearTimeout(timer);
  }, [isRunning, scene.beat, speed]);

  function toggle(): void {
    if (!playback.hasMore) playback.seek(0);
    setPaused(isRunning);
  }
  function byHand(move: () => void): void {
    setPaused(true);
    move();
  }

  if (hasFailed) return <Waiting hasFailed />;
  return (
    <Stage game={playback.game} {...{ view, scene, lang, action }} isQuiet={isRunning}>
      <div class="slider">
        <input
          type="range"
          max={playback.length}
          value={position}
          aria-label={words.slider}
          aria-valuetext={words.at(position, playback.length)}
          onInput={({ currentTarget }) => byHand(() => playback.seek(currentTarget.valueAsNumber))}
        />
        <span aria-hidden="true">
          {position} / {playback.length}
        </span>
      </div>
      <div class="tools">
        <Control
          icon="previous"
          label={words.previous}
          use={() => byHand(() => playback.seek(position - 1))}
        />
        <Control
          icon={isRunning ? "pause" : "play"}
          label={isRunning ? words.pause : words.play}
          use={toggle}
        />
        <Control icon="next" label={words.next} use={() => byHand(step)} />
        <button
          class="button"
          aria-label={words.speed(speed)}
          onClick={() => setSpeed(speed === FASTEST ? 1 : speed * 2)}
        >
          ×{speed}
        </button>
      </div>
    </Stage>
  );
}

function Control({ icon, label, use }: { icon: IconName; label: string; use(): void }): VNode {
  return (
    <button class="button" aria-label={label} title={label} onClick={use}>
      <Icon name={icon} />
    </button>
  );
}
