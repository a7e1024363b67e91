import { functionsOf, usageOf } from "../../bots/functions";
import { PYTHON_FORMS, type Assignment, type AssignmentRef } from "../../classroom/assignment";
import { parseRubric, section, type Rubric } from "../../classroom/rubric";
import type { Language } from "../../common/language";
import type { SandboxedAssignment } from "../sandboxed";
import { GAME_KIND, type GameCheck, type GameExercise } from "./exercise";
import { gameMarker, type GameReason } from "./judge";
import { explainFinding } from "./reason-words";

const STARTER = "from recre import *\n";

/** An assignment that is marked by playing a game. */
export interface GameAssignment extends SandboxedAssignment<GameReason> {
  readonly gameExercise: GameExercise;
}

/** A game exercise as something that a class can be marked on. Each check is a criterion. */
export function gameAssignment(ref: AssignmentRef, exercise: GameExercise): GameAssignment {
  const { title, brief, outOf, checks } = exercise;
  const weights = Object.fromEntries(checks.map(({ id, points }) => [id, points]));
  const rubric: Rubric = { outOf, weights, brief: {} };
  const checkOf = (id: string): GameCheck | undefined => checks.find((check) => check.id === id);
  return {
    ref,
    kind: GAME_KIND,
    gameExercise: exercise,
    label: title,
    programs: PYTHON_FORMS,
    starter: STARTER,
    rubric,
    parseRubric: (text) => parseRubric(text, rubric, section({})),
    title: (id, _, lang) => checkOf(id)?.says[lang] ?? id,
    explain: (finding, _, lang) => explainFinding(finding, exercise, lang),
    briefIn: (lang) => brief[lang],
    starterIn: (lang) => starterOf(exercise, lang),
    markerIn: async (sandbox) =>
      gameMarker(exercise, (source) => sandbox.playerOf({ language: "python", source })),
  };
}

/** Whether an assignment is a game exercise. */
export function isGameAssignment(assignment: Assignment): assignment is GameAssignment {
  return "gameExercise" in assignment;
}

/** The brief, the checks that pupils may see and the game's functions, as comments above the import. */
function starterOf({ title, brief, checks, game }: GameExercise, lang: Language): string {
  const asked = checks.flatMap(({ says, isSecret }) => (isSecret ? [] : `- ${says[lang]}`));
  const functions = functionsOf(game).map((each) => usageOf("python", each));
  const lines = [title[lang], "", brief[lang], ...asked, "", ...functions]
    .join("\n")
    .split(/\r\n?|\n/);
  return `${lines.map((line) => `# ${line}`.trimEnd()).join("\n")}\n\n${STARTER}\n`;
}
