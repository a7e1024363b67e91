// The top of the teacher's page: the kinds of assignment, and the five steps of the chosen one.

import { PAGES } from "found:pages";
import type { VNode } from "preact";
import type { Language } from "../../../../common/language";
import { KINDS, teachAddress, type Kind } from "../../exercises/kinds";
import { makeAddress } from "../../shell/address";
import { unbroken } from "../../ui/typography";
import { KIND_WORDS } from "./kind-words";
import "./way.css";

type Link = readonly [page: string, query?: Record<string, string>];

/** The pages that each step leads to, by its number. An exercise's own card has its buttons. */
function linksOf(kind: Kind, lang: Language): Record<number, readonly Link[]> {
  const handout: Link = ["guide", { at: KIND_WORDS[lang].handoutAt }];
  if (kind === "memory")
    return { 2: [["memory"], handout], 4: [["check", { exercise: "memory" }]] };
  if (kind === "level") return { 1: [["levels"], ["editor"]], 4: [["rank"]] };
  return kind === "contest" ? { 2: [["workshop"]], 4: [["contest"]] } : {};
}

/** A link for each kind, then the steps of this one. */
export function Way({ kind, lang }: { kind: Kind; lang: Language }): VNode {
  const { question, steps, kinds } = KIND_WORDS[lang];
  return (
    <>
      <nav class="teach-kinds" aria-label={question}>
        {KINDS.map((each) => (
          <a href={teachAddress(each)} aria-current={each === kind ? "page" : undefined}>
            <b>{kinds[each].name}</b> <small>{kinds[each].about}</small>
          </a>
        ))}
      </nav>
      <ol class="teach-way panel">
        {kinds[kind].steps.map((sentence, i) => (
          <li>
            <b>{steps[i]}</b>
            <p class="soft">{unbroken(sentence)}</p>
            {linksOf(kind, lang)[i + 1]?.map(([page, query]) => (
              <a class="button" href={makeAddress(page, query)}>
                {PAGES[page]?.words[lang].title}
              </a>
            ))}
          </li>
        ))}
      </ol>
    </>
  );
}
