import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Train } from "../../../../games/train/rules/types";
import { useKeys } from "../../ui/keys";
import { playSound, SOUNDS } from "../../shell/sound";
import { totalTime, useFrameIndex } from "../frames";
import { useRoom } from "../room";
import type { GameView, ViewProps } from "../view";
import { framesOf } from "./animation";
import { Crane, Forecast, Journey, type Actions } from "./controls";
import { Gauges } from "./gauges";
import { cellForKey } from "./keys";
import { levelArt } from "./level-art";
import { bestFold, CELL } from "./layout";
import { outlookOf, outlookOfLine } from "./outlook";
import { craneLimits, craneOrder, firstPlan, meantCell, outcome, type Plan } from "./plan";
import { Scene } from "./scene";
import "./train.css";
import { RAILWAY_WORDS } from "./words";

/** The robot train, drawn. */
export const view: GameView<Train> = {
  Board,
  levelArt,
  howTo: { en: RAILWAY_WORDS.en.howTo, fr: RAILWAY_WORDS.fr.howTo },
  keys: { en: RAILWAY_WORDS.en.keys, fr: RAILWAY_WORDS.fr.keys },
  // On a phone, the track needs the height.
  showsOrders: matchMedia("(min-width: 700px) and (min-height: 600px)").matches,
  duration: (played) => totalTime(framesOf(played)),
};

// On cells narrower than this many pixels, a tap beside a stop means the stop.
const FINGER = 32;

function Board(props: ViewProps<Train>): VNode {
  const { state, played, beat, lang, canPlay, hint } = props;
  const frames = useMemo(() => framesOf(played), [played]);
  const index = useFrameIndex(frames);
  const frame = props.reducedMotion ? undefined : frames[index];

  const stage = useRef<HTMLDivElement>(null);
  const { width = 0, height = 0 } = useRoom(stage) ?? {};
  const layout = useMemo(
    () => bestFold(state.length, { width, height }),
    [state.length, width, height],
  );

  const [plan, actions] = usePlan(props, () => stage.current?.focus({ preventScroll: true }));
  const typed = canPlay ? outlookOfLine(state, props.draft ?? "", lang) : undefined;
  const outlook = typed ?? outlookOf(state, plan, lang);
  const isPlanned = plan.target !== state.position;
  const isHinted = !typed && isPlanned && plan.target === firstPlan(state, hint).target;
  const journey = outcome(state, { type: "go", cell: plan.target });

  const onCell = (touched: number): void => {
    const pixels = CELL * Math.min(width / layout.width, height / layout.height);
    const cell = pixels < FINGER && touched !== plan.target ? meantCell(state, touched) : touched;
    // A second tap sets off, unless the energy would not last: that takes the button.
    if (cell === plan.target && outlookOf(state, plan, lang).tone !== "bad") actions.go();
    else actions.aim(cell);
  };
  useKeys((key, event) => {
    if (!canPlay) return false;
    const cell = cellForKey(key, plan.target, state, layout);
    if (cell !== undefined) {
      actions.aim(cell);
      // Enter must now set off, and not press whichever button had the focus.
      stage.current?.focus({ preventScroll: true });
    } else if (["+", "=", "-"].includes(key)) actions.addCrates(key === "-" ? -1 : 1);
    else if (event.repeat) return false;
    else if (["Enter", " ", "g", "v"].includes(key)) actions.go();
    else if (["l", "c"].includes(key)) actions.lift("load");
    else if (["u", "d"].includes(key)) actions.lift("unload");
    else return false;
    return true;
  });

  // Once a new journey is chosen, the picture skips to where it starts.
  const shown = isPlanned ? undefined : frame;
  const controls = { state, plan, outlook, hint, canPlay, lang, actions };
  return (
    <div class="train">
      <Gauges
        state={shown?.state ?? state}
        ms={shown?.ms}
        cost={journey.unitsSpent - state.unitsSpent}
        lang={lang}
      />
      <div class="train-stage" ref={stage} tabIndex={-1}>
        {width > 0 && (
          <Scene
            {...{ layout, isHinted, onCell }}
            state={shown?.state ?? state}
            frame={shown}
            frameKey={`${beat} ${index}`}
            target={typed?.target ?? (isPlanned ? plan.target : undefined)}
            showsRoute={!typed}
            label={RAILWAY_WORDS[lang].track(state.length, state.position)}
          />
        )}
      </div>
      {!props.isBare && <Forecast {...controls} />}
      {!props.isBare && (
        <div class="train-controls" data-planned={isPlanned}>
          <Journey {...controls} isHinted={isHinted} />
          <Crane {...controls} />
        </div>
      )}
    </div>
  );
}

/** The player's plan, which starts afresh with each move and each hint, and the ways to act on it. */
function usePlan(props: ViewProps<Train>, focusTrack: () => void): [Plan, Actions] {
  const { state, hint, canPlay } = props;
  const first = useMemo(() => firstPlan(state, canPlay ? hint : undefined), [state, hint, canPlay]);
  const [changed, setChanged] = useState({ first, plan: first });
  const plan = changed.first === first ? changed.plan : first;

  const change = (part: Partial<Plan>): void => {
    if (!canPlay) return;
    playSound(SOUNDS.tap);
    setChanged({ first, plan: { ...plan, ...part } });
  };
  const actions: Actions = {
    aim(target) {
      if (target >= 0 && target < state.length) change({ target });
      // On a small screen, the journey's buttons go when there is no journey.
      if (target === state.position) focusTrack();
    },
    go() {
      if (!canPlay || plan.target === state.position) return;
      focusTrack();
      props.play({ type: "go", cell: plan.target });
    },
    addCrates(count) {
      const { load, unload } = craneLimits(state);
      const crates = plan.crates + count;
      if (crates >= 1 && crates <= Math.max(load, unload)) change({ crates });
    },
    lift(type) {
      if (canPlay) props.play(craneOrder(state, type, plan));
    },
  };
  return [plan, actions];
}
