import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { dealTask, PRACTICE_SEED, type DealtTask } from "../../../../bots/tasks/task";
import type { Language } from "../../../../common/language";
import type { Lit } from "../../coding/lit-line";
import type { GameView } from "../../games/view";
import { loadView } from "../../play/views";
import { currentLanguage } from "../../shell/preferences";
import { playSound, SOUNDS } from "../../shell/sound";
import { store } from "../../storage/store";
import { useWatched } from "../../storage/watched";
import { Trouble, Waiting } from "../../ui/guard";
import { useLoaded } from "../../ui/loaded";
import { Brief } from "./brief";
import { CodePane } from "./code-pane";
import { Controls, speed } from "./controls";
import { GamePane } from "./game-pane";
import { useDraft } from "./opening";
import { Outcome } from "./outcome";
import { resultKey, type Place } from "./places";
import { playerOf } from "./python";
import { keepResult } from "./results";
import { Runner, type Showing } from "./runner";
import { Trial } from "./trial";
import { WORKSHOP_WORDS } from "./words";

import "./workshop.css";

interface BenchProps {
  readonly place: Place;
  /** It may name or carry the program to open. */
  readonly query: URLSearchParams;
  readonly lang: Language;
  /** One of the games, from 0, to play as soon as the bench opens. */
  readonly firstGame?: number;
  /** More controls, under the brief. They are given the program as it stands. */
  tools?(source: string): VNode;
}

/** The code beside the drawn game, for any task. It fills its parent. */
export function Bench(props: BenchProps): VNode {
  const set = useMemo(() => dealTask(props.place.task, PRACTICE_SEED), [props.place]);
  const view = useLoaded(async () => (set.ok ? loadView(set.value.game) : undefined), [set]);
  if (!set.ok) return <Trouble message={WORKSHOP_WORDS[props.lang].badTask} />;
  if (!view.value) return <Waiting hasFailed={view.hasFailed} />;
  return <Workbench {...props} set={set.value} view={view.value} />;
}

function Workbench({
  place,
  query,
  lang,
  set,
  view,
  firstGame,
  tools,
}: BenchProps & { set: DealtTask; view: GameView }): VNode {
  const draft = useDraft(place, query);
  const { source, blocks } = draft.program.value;
  const runner = useMemo(() => runnerOf(place, set, view), [set]);
  const showing = useWatched(runner.showing);
  const [isTrying, setTrying] = useState(false);
  // The line of a block whose empty socket kept the program from starting.
  const [hole, setHole] = useState<number>();

  useLayoutEffect(() => {
    runner.edit(source);
    setHole(undefined);
  }, [source]);
  useLayoutEffect(() => runner.stop(), [draft.openings]);
  useLayoutEffect(() => () => runner.pause(), [runner]);
  useLayoutEffect(() => {
    if (firstGame !== undefined) start(() => watch(firstGame));
  }, []);

  function start(act: () => unknown): void {
    setHole(draft.hole);
    if (draft.hole === undefined) act();
  }
  function tryAll(): void {
    runner.pause();
    setTrying(true);
  }
  function watch(game: number): void {
    setTrying(false);
    runner.stop(game);
    void runner.play();
  }
  function onKeyDown({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    // Among blocks, these keys open a block's menu.
    if (key === "Enter" && (ctrlKey || metaKey) && !blocks) void runner.play();
  }

  const setting = { source, ours: draft.functions.map(({ name }) => name) };
  return (
    <div class="workshop" onKeyDown={onKeyDown}>
      <div class="workshop-grid">
        <Brief {...{ place, set, lang }} source={source} inPython={!blocks}>
          {tools?.(source)}
        </Brief>
        <CodePane
          {...{ draft, lang }}
          lit={hole ? { line: hole, isFault: true } : litIn(showing)}
        />
        <section class="workshop-play" aria-label={WORKSHOP_WORDS[lang].game}>
          <GamePane {...{ runner, showing, view, lang }} onTry={() => start(tryAll)} />
          <Controls {...{ runner, showing, lang, start }} />
          <Outcome {...{ place, set, showing, setting, hole, lang }} />
        </section>
      </div>
      {isTrying && (
        <Trial {...{ place, set, setting, lang, watch }} close={() => setTrying(false)} />
      )}
    </div>
  );
}

function runnerOf(place: Place, set: DealtTask, view: GameView): Runner {
  return new Runner(set, {
    playerOf,
    duration: (played) => view.duration(played),
    speed: () => speed.value,
    lang: currentLanguage,
    onEnd({ fault }, verdict) {
      if (fault || verdict?.fault) return playSound(SOUNDS.refused);
      if (!verdict) return;
      keepResult(store, resultKey(place), {
        isDone: true,
        stars: place.givesStars ? verdict.stars : 0,
      });
      playSound(SOUNDS.won);
    },
  });
}

function litIn({ run, position, isStale }: Showing): Lit | undefined {
  if (!run || isStale) return undefined;
  const isFault = position === run.length;
  const line = isFault ? run.judged.fault?.line : run.at(position).line;
  return line ? { line, isFault } : undefined;
}
