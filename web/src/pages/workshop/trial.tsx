// "Try 20 games": a bot's mean, beside its last try and beside ours.

import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { playTask, verdictOf, type Verdict } from "../../../../bots/tasks/judge";
import type { DealtTask } from "../../../../bots/tasks/task";
import { formatNumber } from "../../../../common/format";
import type { Language } from "../../../../common/language";
import type { Setting } from "../../coding/errors";
import { playSound, SOUNDS } from "../../shell/sound";
import { store } from "../../storage/store";
import { Dialog } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import { unbroken } from "../../ui/typography";
import { ourMean } from "./our-mean";
import { FaultNote, Success } from "./outcome";
import { resultKey, type Place } from "./places";
import { playerOf } from "./python";
import { keepResult, readResults } from "./results";
import { WORKSHOP_WORDS } from "./words";

interface TrialProps {
  readonly place: Place;
  readonly set: DealtTask;
  readonly setting: Setting;
  readonly lang: Language;
  /** Shows one of the games, from 0. */
  watch(game: number): void;
  close(): void;
}

/** Plays all of a task's games, for as long as it is drawn. */
export function Trial(props: TrialProps): VNode {
  const { place, set, setting, lang, watch, close } = props;
  const words = WORKSHOP_WORDS[lang];
  const last = useMemo(() => readResults(store)[resultKey(place)]?.mean, []);
  const { played, verdict, ours, hasFailed } = useTrial(props);
  const title = words.tryAll(set.deals.length);
  if (!verdict) {
    return (
      <Dialog title={title} onClose={close}>
        {hasFailed ? (
          <p class="note bad" role="alert">
            {words.noPython}
          </p>
        ) : (
          <progress aria-label={title} max={set.deals.length} value={played} />
        )}
        <button class="button" onClick={close}>
          {words.stop}
        </button>
      </Dialog>
    );
  }

  const { games, mean, fault } = verdict;
  const scores = games.map(({ result }) => result.score);
  const faulty = games.flatMap((game) => game.fault ?? []);
  const shownFault = faulty[0] ?? fault;
  const figure = (label: string, value: number | undefined, none: string): VNode => (
    <div>
      <dt>{label}</dt>
      <dd>{value === undefined ? none : formatNumber(value, lang, 1)}</dd>
    </div>
  );
  return (
    <Dialog title={title} onClose={close}>
      <dl class="workshop-means" aria-live="polite">
        {figure(words.yourMean, mean, "")}
        {figure(words.lastTry, last, "–")}
        {figure(words.ourBot, ours, hasFailed ? "–" : "…")}
      </dl>
      <div class="workshop-bars">
        {scores.map((score, i) => {
          const label = unbroken(words.gameScore(i + 1, formatNumber(score, lang)));
          return (
            <button
              aria-label={label}
              title={label}
              data-faulty={Boolean(games[i]?.fault)}
              onClick={() => watch(i)}
            >
              <span style={{ height: `${(100 * score) / Math.max(1, ...scores)}%` }} />
            </button>
          );
        })}
      </div>
      {faulty.length > 0 && <p>{unbroken(words.faultyGames(faulty.length))}</p>}
      {shownFault && <FaultNote fault={shownFault} {...{ set, setting, lang }} />}
      {!fault && Object.keys(set.task.goal).length > 0 && <Success {...{ place, lang }} />}
      <button class="button" onClick={() => watch(scores.indexOf(Math.min(...scores)))}>
        <Icon name="film" />
        {words.watchWorst}
      </button>
    </Dialog>
  );
}

interface Progress {
  readonly played: number;
  readonly verdict?: Verdict;
  readonly ours?: number;
  readonly hasFailed?: boolean;
}

function useTrial({ place, set, setting: { source }, lang }: TrialProps): Progress {
  const [progress, setProgress] = useState<Progress>({ played: 0 });
  const tell = (change: Partial<Progress>): void =>
    setProgress((before) => ({ ...before, ...change }));
  useLayoutEffect(() => {
    const stopper = new AbortController();
    const running = { jobs: 1, stop: stopper.signal };
    let played = 0;
    async function tryBoth(): Promise<void> {
      const onGames = (count: number): void => tell({ played: (played += count) });
      const verdict = verdictOf(
        set.task.goal,
        source,
        await playTask(set, playerOf(source), lang, { ...running, onGames }),
      );
      keepResult(store, resultKey(place), { mean: verdict.mean, isDone: !verdict.fault });
      if (set.task.goal.mean && !verdict.fault) playSound(SOUNDS.won);
      tell({ verdict });
      tell({ ours: await ourMean(resultKey(place), set) });
    }
    tryBoth().catch(() => tell({ hasFailed: true }));
    return () => stopper.abort();
  }, []);
  return progress;
}
