import { inputProblem } from "../../../common/input-file-words";
import { readAtMost, type InputFile } from "../../../common/input-files";
import type { Language } from "../../../common/language";
import { decodeExactly } from "../../../common/text";
import { assignmentIn } from "../../../exercises/assignments";
import type { Exercise } from "../../../exercises/format/exercise";
import { explainExerciseProblem } from "../../../exercises/format/problem-words";
import { parseExercise } from "../../../exercises/format/read";
import { isFunctions } from "../../../exercises/functions/assignment";
import type { FunctionsExercise } from "../../../exercises/functions/exercise";
import { isGameAssignment } from "../../../exercises/games/assignment";
import type { GameExercise } from "../../../exercises/games/exercise";
import { notify } from "../ui/notices";
import { EXERCISE_WORDS } from "./words";

/** The micro:bit exercise in a file. Other kinds go to their own handlers. If it holds none, the visitor is told why. */
export async function openExerciseFile(
  file: InputFile,
  onGame: (exercise: GameExercise) => void,
  onFunctions: (exercise: FunctionsExercise) => void,
  open = assignmentIn,
): Promise<Exercise | undefined> {
  const refuse = (why: (lang: Language) => string): undefined => void notify(why);
  const notOne = (lang: Language): string => EXERCISE_WORDS[lang].notAnExercise(file.path);
  const bytes = await readAtMost(file, 1);
  // A large file under another name is most likely a program, dropped in the wrong place.
  const isYaml = /\.ya?ml$/i.test(file.path);
  if (!bytes.ok && bytes.error.code === "tooLarge" && !isYaml) return refuse(notOne);
  if (!bytes.ok) return refuse((lang) => inputProblem(bytes.error, file.path, lang));
  const text = decodeExactly(bytes.value, file.path);
  if (!text.ok) return refuse((lang) => EXERCISE_WORDS[lang].notUtf8(file.path));
  const any = open(text.value, { name: file.path });
  if (any.ok && isGameAssignment(any.value)) return void onGame(any.value.gameExercise);
  if (any.ok && isFunctions(any.value)) return void onFunctions(any.value.asked);
  const read = any.ok ? parseExercise(text.value) : any;
  if (read.ok) return read.value;
  if (read.error.code === "notAnExercise") return refuse(notOne);
  return refuse((lang) => `${file.path} — ${explainExerciseProblem(read.error, lang)}`);
}
