// A level that its author is trying out. Its address names the draft: `#/train?level=…&draft=ID`.

import type { GameDefinition } from "../../../games/core/definition";
import type { Translated } from "../../../common/language";
import { makeAddress } from "../shell/address";

/** The key of the draft, in a game's address and in the editor's. */
export const DRAFT_KEY = "draft";

/** What the way back is called: in the page's header, and on the end screen. */
export const TRIAL_WORDS: Translated<{ editor: string; back: string }> = {
  en: { editor: "Editor", back: "Back to the editor" },
  fr: { editor: "Éditeur", back: "Retour à l'éditeur" },
};

/** The way back to the editor, if this address is a trial. */
export function editorOfTrial(
  { rules }: GameDefinition,
  query: URLSearchParams,
): string | undefined {
  const id = query.get(DRAFT_KEY);
  return id === null ? undefined : makeAddress(`editor/${rules.name}`, { [DRAFT_KEY]: id });
}
