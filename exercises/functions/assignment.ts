import { PYTHON_FORMS, type Assignment, type AssignmentRef } from "../../classroom/assignment";
import { parseRubric, section, type Rubric } from "../../classroom/rubric";
import type { SandboxedAssignment } from "../sandboxed";
import { FUNCTIONS_KIND, type FunctionsExercise } from "./exercise";
import { handoutOf } from "./handout";
import type { FunctionReason } from "./reason";
import { explainFunction } from "./reason-words";
import { SETS } from "./sets";
import { starterOf } from "./starter";

/** An assignment in which pupils write a game's rules. */
export interface FunctionsAssignment extends SandboxedAssignment<FunctionReason> {
  readonly asked: FunctionsExercise;
}

/** Such an exercise as something that a class can be marked on. Each function is a criterion. */
export function functionsAssignment(
  ref: AssignmentRef,
  asked: FunctionsExercise,
): FunctionsAssignment {
  const { functions } = SETS[asked.game];
  const weights = Object.fromEntries(asked.checks.map(({ id, points }) => [id, points]));
  const rubric: Rubric = { outOf: asked.outOf, weights, brief: {} };
  return {
    ref,
    asked,
    kind: FUNCTIONS_KIND,
    label: asked.title,
    programs: PYTHON_FORMS,
    // The two languages differ only in texts and comments, which likeness does not read.
    starter: starterOf(asked, "en"),
    rubric,
    parseRubric: (text) => parseRubric(text, rubric, section({})),
    title: (id, _, lang) => functions.find(({ name }) => name === id)?.says[lang] ?? id,
    explain: ({ reason }, _, lang) => explainFunction(reason, lang),
    briefIn: (lang) => handoutOf(asked, lang),
    starterIn: (lang) => starterOf(asked, lang),
    markerIn: async (sandbox) => (await import("./marker")).functionsMarker(functions, sandbox),
  };
}

/** Whether an assignment is of this kind. */
export function isFunctions(assignment: Assignment): assignment is FunctionsAssignment {
  return "kind" in assignment && assignment.kind === FUNCTIONS_KIND;
}
