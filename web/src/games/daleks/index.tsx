import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { DALEKS_WORDS } from "../../../../games/daleks";
import { figures } from "../../../../games/daleks/describe";
import { daleks } from "../../../../games/daleks/rules";
import { isLevel } from "../../../../games/daleks/rules/placement";
import { canPush, stepsOf } from "../../../../games/daleks/rules/steps";
import type { Daleks, DaleksMove } from "../../../../games/daleks/rules/types";
import { useKeys } from "../../ui/keys";
import { playSound, SOUNDS } from "../../shell/sound";
import { useWatched, Watched } from "../../storage/watched";
import { useSteady } from "../../ui/memo";
import { totalTime, useFrameIndex } from "../frames";
import { useRoom } from "../room";
import type { GameView, ViewProps } from "../view";
import { framesOf, type Frame } from "./animation";
import { frameField, isReadableWhole, showsAll } from "./camera";
import { Pad, Switch, Tools } from "./controls";
import "./daleks.css";
import "./controls.css";
import { Sky, WORLDS } from "./ground";
import { moveForKey } from "./keys";
import { levelArt } from "./level-art";
import { RIM, Scene } from "./scene";
import type { Mood } from "./sprites";
import { isThreatened } from "./steps";
import { useCamera } from "./use-camera";
import { FIELD_WORDS } from "./words";

/** Daleks, drawn. */
export const view: GameView<Daleks> = {
  Board,
  levelArt,
  howTo: { en: FIELD_WORDS.en.howTo, fr: FIELD_WORDS.fr.howTo },
  keys: {
    en: [...(DALEKS_WORDS.en.keys ?? []), ...FIELD_WORDS.en.keys],
    fr: [...(DALEKS_WORDS.fr.keys ?? []), ...FIELD_WORDS.fr.keys],
  },
  duration: (played) => totalTime(framesOf(played)),
};

// In these frames, everyone already stands where the next move will find them.
const AT_REST: readonly (Frame["act"] | undefined)[] = [undefined, "settle", "wave"];

// Once made, these two choices carry over from one game to the next.
const safeCells = new Watched<boolean | undefined>(undefined);
const wideView = new Watched<boolean | undefined>(undefined);

function Board(props: ViewProps<Daleks>): VNode {
  const { state, played, beat, lang, canPlay, hint } = props;
  const words = FIELD_WORDS[lang];
  const [showsSafe, flipSafe] = useSwitch(safeCells, true);

  const frames = useMemo(() => framesOf(played), [played]);
  const index = useFrameIndex(frames);
  const frame = props.reducedMotion ? undefined : frames[index];
  const field = frame?.field ?? state.field;
  const steps = useMemo(() => stepsOf(state.field, canPush(state)), [state]);

  const stage = useRef<HTMLDivElement>(null);
  const { width = 0, height = 0 } = useRoom(stage) ?? {};
  const room = { width: width - 2 * RIM, height: height - 2 * RIM };
  const [isFar, flipFar] = useSwitch(wideView, isReadableWhole(field, room));
  // Until its own frame, a new wave is not on show.
  const wave = frame && frame.act !== "wave" ? (played.at(-1)?.before ?? state).wave : state.wave;
  const camera = useCamera(field, wave, room, isFar);
  const isLarge = !showsAll(frameField(field, room, false), field);

  const onMove = useSteady((move: DaleksMove) => {
    if (canPlay) props.play(move);
  });
  const isSafeStep = (move: DaleksMove): boolean =>
    move.type === "step" &&
    steps.some(({ direction, verdict }) => direction === move.direction && verdict === "safe");
  useKeys((key, event) => {
    if (props.isBare) return false;
    const flip = key === "c" ? flipSafe : key === "v" && isLarge ? flipFar : undefined;
    const move = canPlay ? moveForKey(key, event.code) : undefined;
    if (flip && !event.repeat) flip();
    // A key that is held down keeps the Doctor running, but never into a Dalek's reach.
    if (move && (!event.repeat || isSafeStep(move))) onMove(move);
    return flip !== undefined || move !== undefined;
  });

  const isAtRest = AT_REST.includes(frame?.act);
  const controls = { state, steps, lang, canPlay, showsSafe, hint, onMove };
  return (
    <div class="daleks" data-world={(wave - 1) % WORLDS}>
      <Sky />
      <Figures {...props} />
      <div class="daleks-stage" ref={stage}>
        {width > 0 && (
          <Scene
            {...{ field, camera, frame, beat, showsSafe, hint }}
            showsCredits={!isLevel(state)}
            mood={moodOf(props, frame, isAtRest && isThreatened(steps))}
            label={words.field(field.width, field.height)}
            steps={canPlay && isAtRest ? steps : []}
            onStep={(direction) => onMove({ type: "step", direction })}
          />
        )}
        {(frame?.act === "cleared" || frame?.act === "wave") && (
          <p class="daleks-banner" key={frame.act} aria-hidden="true">
            {frame.act === "wave"
              ? `${DALEKS_WORDS[lang].labels.wave} ${state.wave}`
              : words.cleared}
          </p>
        )}
      </div>
      {!props.isBare && (
        <div class="daleks-controls">
          <div class="daleks-switches">
            <Switch icon="shield" label={words.showSafe} isOn={showsSafe} onFlip={flipSafe} />
            {isLarge && <Switch icon="wide" label={words.zoomOut} isOn={isFar} onFlip={flipFar} />}
          </div>
          <Tools {...controls} />
          <Pad {...controls} />
        </div>
      )}
    </div>
  );
}

/** The game's figures, but for those that stand on the tools' buttons. */
function Figures({ state, lang, isBare }: ViewProps<Daleks>): VNode {
  const words = DALEKS_WORDS[lang];
  const onTools = [words.labels.zappers, words.labels.safeTeleports];
  return (
    <p class="daleks-figures">
      {figures(state, words)
        .filter(([label]) => isBare || !onTools.includes(label))
        .map(([label, figure]) => (
          <span key={label}>
            {label} <b key={figure}>{figure}</b>
          </span>
        ))}
    </p>
  );
}

function moodOf({ state }: ViewProps<Daleks>, frame: Frame | undefined, isClose: boolean): Mood {
  if (frame?.act === "cleared") return "happy";
  if (frame?.act === "caught") return "dizzy";
  const status = frame ? "playing" : daleks.status(state);
  if (status !== "playing") return status === "won" ? "happy" : "dizzy";
  if (isClose) return "worried";
  return frame?.act === "settle" ? "happy" : "calm";
}

function useSwitch(
  choice: Watched<boolean | undefined>,
  byDefault: boolean,
): [boolean, () => void] {
  const isOn = useWatched(choice) ?? byDefault;
  const flip = useSteady(() => {
    playSound(SOUNDS.tap);
    choice.set(!isOn);
  });
  return [isOn, flip];
}
