// What came of a run: the console, and a word on how it ended.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Fault } from "../../../../bots/tasks/judge";
import type { DealtTask } from "../../../../bots/tasks/task";
import { explainFault } from "../../../../bots/tasks/words";
import type { Language } from "../../../../common/language";
import { starVerdict } from "../../../../games/core/levels/words";
import { Console, ErrorText, LineTag } from "../../coding/console";
import { forgottenCalls, type Setting } from "../../coding/errors";
import { useWatched } from "../../storage/watched";
import { Icon } from "../../ui/icon";
import { Stars } from "../../ui/stars";
import { unbroken } from "../../ui/typography";
import { addressOf, type Place } from "./places";
import { isPythonReady } from "./python";
import type { Showing } from "./runner";
import { WORKSHOP_WORDS } from "./words";

import "./outcome.css";

interface OutcomeProps {
  readonly place: Place;
  readonly set: DealtTask;
  readonly showing: Showing;
  readonly setting: Setting;
  /** The line of a block that has an empty socket. */
  readonly hole: number | undefined;
  readonly lang: Language;
}

/** The console, and above it what the pupil should know about the run. */
export function Outcome(props: OutcomeProps): VNode {
  const {
    showing: { run, position },
    setting,
    lang,
  } = props;
  const warnings = useMemo(() => (run ? forgottenCalls(setting, lang) : []), [run, lang]);
  const lines = [
    ...warnings.map((each) => ({ ...each, isWarning: true })),
    ...(run?.saidAt(position) ?? []),
  ];
  return (
    <div class="workshop-outcome">
      <div class="workshop-verdict" role="status">
        <Word {...props} />
      </div>
      <Console lines={lines} lang={lang} />
    </div>
  );
}

function Word({ place, set, showing, setting, hole, lang }: OutcomeProps): VNode | null {
  const words = WORKSHOP_WORDS[lang];
  const { run, position, verdict, activity, hasFailed, state } = showing;
  const isReady = useWatched(isPythonReady);
  if (hole) return <p class="note bad">{unbroken(words.hole)}</p>;
  if (hasFailed) return <p class="note bad">{words.noPython}</p>;
  if (activity === "working")
    return <p class="note workshop-wait">{isReady ? words.working : words.starting}</p>;
  if (!run || position < run.length) return null;

  const { game } = set;
  const { result } = run.judged;
  const fault = run.judged.fault ?? verdict?.fault;
  const ending = game.words[lang].ending(state, result.score);
  if (fault) {
    const more = { lost: ending, unfinished: words.toWin[game.rules.name] }[fault.code as string];
    return <FaultNote {...{ fault, set, setting, lang, more }} />;
  }
  if (!set.task.goal.wins)
    return (
      <p class="note">{unbroken(result.end === "capped" ? words.capped(result.score) : ending)}</p>
    );
  if (!verdict) return <p class="note good">{unbroken(words.oneWon)}</p>;
  const stars =
    place.givesStars && game.levels && starVerdict(game.levels, game.rules.tally(state), lang);
  return (
    <Success place={place} lang={lang}>
      {stars && (
        <>
          <Stars count={verdict.stars} /> <span>{unbroken(stars)}</span>
        </>
      )}
    </Success>
  );
}

interface FaultProps extends Pick<OutcomeProps, "set" | "setting" | "lang"> {
  readonly fault: Fault;
  /** A sentence to add. */
  readonly more?: string;
}

/** Why a program falls short, at its line if it has one. */
export function FaultNote({ fault, set, setting, lang, more = "" }: FaultProps): VNode {
  const isClose = ["tooLong", "lacks", "lowMean", "overPar", "unfinished"].includes(fault.code);
  return (
    <div class={isClose ? "note warn" : "note bad"}>
      {fault.code === "error" ? (
        <ErrorText error={fault.error} {...{ setting, lang }} />
      ) : (
        <p>
          <LineTag line={fault.line} lang={lang} />
          {unbroken(`${explainFault(fault, set.game, lang)} ${more}`)}
        </p>
      )}
    </div>
  );
}

/** Praise for a goal that is met, and the way on. */
export function Success({
  place,
  lang,
  children,
}: Pick<OutcomeProps, "place" | "lang"> & { children?: VNode | false | "" }): VNode {
  const words = WORKSHOP_WORDS[lang];
  return (
    <div class="note good workshop-success">
      <p>
        <b>{unbroken(place.step && !place.next ? words.courseDone : words.wellDone)}</b> {children}
      </p>
      <a
        class="button primary"
        hidden={place.check !== undefined}
        href={place.next ? addressOf(place.next) : "#/workshop"}
      >
        {place.next ? (place.step ? words.nextStep : words.nextLevel) : words.map}
        <Icon name="next" />
      </a>
    </div>
  );
}
