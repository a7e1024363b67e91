import type { VNode } from "preact";
import type { Language } from "../../../../common/language";
import { unbroken } from "../../../../common/typography";
import { COPIES } from "../../exercises/functions";
import { GAME_DRAFTS } from "../../exercises/game-drafts";
import { DRAFTS } from "../../exercises/own";
import { ConfirmedButton } from "../../ui/confirmed-button";
import { notify } from "../../ui/notices";
import { eraseContests } from "../contest/kept";
import { eraseResults } from "../rank/kept";
import { erasePrograms } from "../teach/kept-programs";
import { eraseClasses } from "./kept/books";
import { WORDS } from "./words";

/** Removes all that the teacher's pages keep, as on a computer that pupils will use next. */
export function EraseButton({ lang }: { lang: Language }): VNode {
  const { erase, erasing } = WORDS[lang];
  return (
    <ConfirmedButton
      lang={lang}
      label={erase}
      warning={unbroken(erasing)}
      onConfirmed={() => void eraseAll()}
    />
  );
}

async function eraseAll(): Promise<void> {
  for (const shelf of [DRAFTS, GAME_DRAFTS, COPIES]) shelf.clear();
  const erasers = [eraseClasses, eraseResults, eraseContests, erasePrograms];
  const ends = await Promise.allSettled(erasers.map((erase) => erase()));
  if (ends.some(({ status }) => status === "rejected"))
    return notify((lang) => WORDS[lang].notErased);
  // The pages hold some of it in memory too.
  location.reload();
}
