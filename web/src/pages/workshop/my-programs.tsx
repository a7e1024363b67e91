import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Language } from "../../../../common/language";
import { go } from "../../shell/router";
import type { Shelved } from "../../storage/shelf";
import { useShelved } from "../../storage/use-shelved";
import { Icon } from "../../ui/icon";
import { KeptNote } from "../../ui/notices";
import { unbroken } from "../../ui/typography";
import { modeOf, type Draft } from "./draft";
import { keptAddress, PROGRAMS } from "./opening";
import type { PupilProgram } from "./program-format";
import { WORKSHOP_WORDS } from "./words";

/** The visitor's programs, the latest first, to open, to copy or to delete. */
export function MyPrograms({ draft, lang }: { draft?: Draft; lang: Language }): VNode {
  const words = WORKSHOP_WORDS[lang];
  const mine = useShelved(PROGRAMS);
  const [doomed, setDoomed] = useState<string>();
  const open = ({ thing, id }: Shelved<PupilProgram>): void => go(keptAddress(thing.place, id));
  function remove(each: Shelved<PupilProgram>): void {
    if (draft) draft.remove(each);
    else PROGRAMS.remove(each);
    setDoomed(undefined);
  }

  return (
    <>
      <KeptNote text={mine.length > 0 ? words.kept : words.noneYet} lang={lang} />
      <ul class="workshop-mine">
        {mine.map((each) => {
          const name = each.thing.name.trim() || words.untitled;
          const when = each.modified.toLocaleString(lang, {
            dateStyle: "medium",
            timeStyle: "short",
          });
          const isDoomed = each.id === doomed;
          return (
            <li key={each.id}>
              <button
                class="button"
                aria-current={each.id === draft?.id}
                onClick={() => open(each)}
              >
                {unbroken(name)}{" "}
                <small class="soft">
                  {words.modes[modeOf(each.thing)]} · {when}
                </small>
              </button>
              {isDoomed ? (
                <button class="button" onClick={() => remove(each)}>
                  {words.deleteIt}
                </button>
              ) : (
                <button
                  class="button quiet"
                  aria-label={words.copy(name)}
                  title={words.copy(name)}
                  onClick={() => open(PROGRAMS.keep(each.thing))}
                >
                  <Icon name="copy" />
                </button>
              )}
              <button
                class="button quiet"
                aria-label={isDoomed ? words.keepIt : words.delete(name)}
                title={isDoomed ? words.keepIt : words.delete(name)}
                onClick={() => setDoomed(isDoomed ? undefined : each.id)}
              >
                <Icon name={isDoomed ? "close" : "trash"} />
              </button>
            </li>
          );
        })}
      </ul>
    </>
  );
}
