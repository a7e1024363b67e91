import type { Assignment } from "../../../../classroom/assignment";
import { pick, split } from "../../../../classroom/hand-ins/edits";
import { findHandIns } from "../../../../classroom/hand-ins/find-hand-ins";
import { MAX_HAND_INS } from "../../../../classroom/hand-ins/read-hand-in";
import { settle, type Settled } from "../../../../classroom/hand-ins/settle";
import type { Sorting } from "../../../../classroom/hand-ins/sorting";
import { REPORT_WORDS } from "../../../../classroom/report/words";
import type { InputFile } from "../../../../common/input-files";
import type { Language } from "../../../../common/language";
import { CHECK_WORDS } from "../../views/messages/check";
import { UserError } from "../call/user-error";

/** A teacher's answers to the questions about who handed in what. */
export interface Answers {
  readonly pick?: readonly string[];
  readonly split?: readonly string[];
  readonly one?: boolean;
}

/** Who handed in what. It throws a {@link UserError} if nobody did, or an answer settles nothing. */
export async function findClass(
  files: readonly InputFile[],
  { programs }: Assignment,
  answers: Answers,
  lang: Language,
): Promise<Settled & { sorting: Sorting }> {
  const words = CHECK_WORDS[lang];
  let sorting = await findHandIns(files, programs, { isOne: answers.one });
  for (const typed of answers.split ?? []) {
    const pile = sorting.piles.find(({ name, student }) =>
      [name, student].includes(typed.normalize()),
    );
    const parted = pile ? split(sorting, pile.name) : sorting;
    if (parted === sorting) throw new UserError(words.nothingToSplit(typed));
    sorting = parted;
  }
  for (const typed of answers.pick ?? []) {
    const picked = pick(sorting, typed.normalize());
    if (!picked) throw new UserError(words.nothingToPick(typed));
    sorting = picked;
  }
  const count = sorting.piles.length;
  if (count === 0) throw new UserError(REPORT_WORDS[lang].noHandIn);
  if (count > MAX_HAND_INS) throw new UserError(REPORT_WORDS[lang].tooMany(count));
  return { ...settle(sorting), sorting };
}
