import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { functionsOf } from "../../../../bots/functions";
import { countInstructions } from "../../../../bots/tasks/python-text";
import type { DealtTask } from "../../../../bots/tasks/task";
import { goalLines } from "../../../../bots/tasks/words";
import type { Language } from "../../../../common/language";
import { captionIn } from "../../../../games/core/levels/words";
import { Icon } from "../../ui/icon";
import { unbroken } from "../../ui/typography";
import { COURSE } from "./course";
import type { Step } from "./course/step";
import type { Place } from "./places";
import { WORKSHOP_WORDS } from "./words";

import "./brief.css";

interface BriefProps {
  readonly place: Place;
  readonly set: DealtTask;
  readonly source: string;
  readonly inPython: boolean;
  readonly lang: Language;
  /** What stays in sight when it is folded. */
  readonly children?: ComponentChildren;
}

/** What there is to do, and in the course what there is to learn. It folds away. */
export function Brief({
  place: { task, step },
  set,
  source,
  inPython,
  lang,
  children,
}: BriefProps): VNode {
  const words = WORKSHOP_WORDS[lang];
  const [isOpen, setOpen] = useState(true);
  const [showsHint, setShowsHint] = useState(false);
  const all = goalLines(set, lang);
  // That one game must be won goes without saying.
  const goals = all.length === 1 && set.deals.length === 1 && task.goal.wins ? [] : all;
  const functions = functionsOf(task.game).filter(
    ({ name }) => inPython && step?.tools?.includes(name),
  );
  return (
    <section class="workshop-brief">
      <div class="workshop-title">
        <a class="button quiet" href="#/workshop" aria-label={words.map} title={words.map}>
          <Icon name="list" />
        </a>
        <h2>
          {step && (
            <small class="soft">{words.stepOf(COURSE.indexOf(step) + 1, COURSE.length)} </small>
          )}
          {unbroken(captionIn(task.title, lang))}
        </h2>
        {step && isOpen && (
          <button
            class="button quiet"
            aria-pressed={showsHint}
            onClick={() => setShowsHint(!showsHint)}
          >
            <Icon name="hint" />
            <span class="workshop-label">{words.hint}</span>
          </button>
        )}
        <button
          class="button quiet"
          aria-expanded={isOpen}
          aria-label={words.brief}
          title={words.brief}
          onClick={() => setOpen(!isOpen)}
        >
          <Icon name={isOpen ? "minus" : "plus"} />
        </button>
      </div>
      <div
        class="workshop-told"
        hidden={!isOpen}
        tabIndex={0}
        role="group"
        aria-label={words.brief}
      >
        {step && inPython && (
          <pre class="workshop-example">
            <small>{words.example}</small>
            {step.example}
          </pre>
        )}
        <p class="workshop-task">{unbroken(captionIn(task.brief, lang))}</p>
        {step && (
          <p aria-live="polite" class={showsHint ? "workshop-hint" : undefined}>
            <b>{showsHint ? words.hint : step.topic[lang]}.</b>{" "}
            {unbroken(showsHint ? step.hint[lang] : lessonOf(step, inPython, lang))}
          </p>
        )}
        {goals.length + functions.length > 0 && (
          <p class="workshop-goals">
            {goals.map((goal) => (
              <span class="chip">{unbroken(goal)}</span>
            ))}
            {task.goal.maxInstructions && (
              <span class="soft">{words.youHave(countInstructions(source))}</span>
            )}
            {functions.map((each) => (
              <code>
                {each.name}({each.parameters?.some(({ isOptional }) => !isOptional) && "…"})
              </code>
            ))}
          </p>
        )}
      </div>
      {children}
    </section>
  );
}

function lessonOf(step: Step, inPython: boolean, lang: Language): string {
  return inPython && step.inPython
    ? `${step.lesson[lang]} ${step.inPython[lang]}`
    : step.lesson[lang];
}
