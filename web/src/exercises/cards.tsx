// Lists of exercises, of any kind.

import type { ComponentChildren, VNode } from "preact";
import { excerpt } from "../../../common/format";
import type { Language } from "../../../common/language";
import { ASSIGNMENTS } from "../../../exercises/assignments";
import { filledIn } from "../../../exercises/drafts/draft";
import { isExercise } from "../../../exercises/exercise-assignment";
import type { Exercise } from "../../../exercises/format/exercise";
import { unbroken } from "../ui/typography";
import { EXERCISE_WORDS } from "./words";
import "./exercises.css";

/** The exercises that Récré ships, in the order of a course. */
export const OURS = ASSIGNMENTS.filter(isExercise);

const BRIEF_LENGTH = 220;

interface CardProps {
  readonly exercise: Pick<Exercise, "title" | "brief">;
  /** Where its title leads. */
  readonly address: string;
  readonly lang: Language;
  /** What can be done with it. */
  readonly children?: ComponentChildren;
}

/** An item of a `<ul class="exercise-cards">`. */
export function ExerciseCard({ exercise, address, lang, children }: CardProps): VNode {
  return (
    <li class="panel stack">
      <h3>
        <a href={address}>{filledIn(exercise.title)[lang] || EXERCISE_WORDS[lang].untitled}</a>
      </h3>
      <p class="soft">{unbroken(excerpt(filledIn(exercise.brief)[lang], BRIEF_LENGTH))}</p>
      {children && <div class="row">{children}</div>}
    </li>
  );
}
