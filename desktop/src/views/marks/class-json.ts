import type { Language } from "../../../../common/language";
import { markFor, type MarkedClass } from "../../../../classroom/marking/marked";
import { hasMark } from "../../../../classroom/report/summary";

/** What `recre check --json` prints. */
export function classJson(marked: MarkedClass, lang: Language): object {
  const submissions = marked.handIns.map((handIn) => {
    const { name, student, files, setAside, trouble, judgements } = handIn;
    const criteria = judgements.map(({ id, verdict, reason, blockedBy }) => {
      return { id, verdict, reason: reason[lang], blockedBy };
    });
    const points = markFor(handIn, marked);
    const mark = hasMark(handIn) ? points.mark : undefined;
    return { name, student, ...points, mark, problem: trouble?.[lang], files, setAside, criteria };
  });
  const similar = marked.similar.map(({ a, b, likeness }) => ({ a, b, likeness }));
  return { submissions, similar, strays: marked.strays };
}
