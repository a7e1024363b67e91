import { troubleInWords, type Trouble } from "../../../classroom/marking/trouble";
import type { Language } from "../../../common/language";
import { EXERCISE_WORDS } from "./words";

/** Why dropped files cannot be checked, for whoever dropped them. Marking says it to a teacher. */
export function explainDrop(trouble: Trouble, lang: Language): string {
  const words = EXERCISE_WORDS[lang].drop;
  if ("choices" in trouble) return words.several(trouble.choices.join(", "));
  if (trouble.code === "archive") return words.archive(trouble.file);
  if (!("wanted" in trouble)) return troubleInWords(trouble)[lang];
  const wanted = words.wanted(trouble.wanted.map((extension) => `.${extension}`).join(", "));
  if (trouble.code === "noProgram") return `${words.none} ${wanted}`;
  return `${words[trouble.code === "link" ? "link" : "other"](trouble.file)} ${wanted}`;
}
