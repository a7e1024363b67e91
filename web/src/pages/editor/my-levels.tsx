import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Level } from "../../../../games/core/levels/level";
import { withOwnCaptions } from "../../../../games/core/levels/shipped";
import { captionIn, LEVEL_WORDS } from "../../../../games/core/levels/words";
import type { Shelved } from "../../storage/shelf";
import { useShelved } from "../../storage/use-shelved";
import { Dialog } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import { unbroken } from "../../ui/typography";
import type { EditorProps } from "./fields";
import { Thumbnail } from "./thumbnail";
import { EDITOR_WORDS } from "./words";

/** The visitor's levels of one game, to open, to copy or to delete. */
export function MyLevels({ game, draft, lang, close }: EditorProps & { close(): void }): VNode {
  const words = EDITOR_WORDS[lang];
  const mine = useShelved(draft.shelf);
  const [doomed, setDoomed] = useState<Shelved<Level>>();
  const titleOf = ({ thing }: Shelved<Level>): string =>
    captionIn(withOwnCaptions(game.levels, thing).title, lang) || LEVEL_WORDS[lang].untitled;
  const summary = (each: Shelved<Level>): VNode => (
    <>
      <Thumbnail levels={game.levels} level={each.thing} />
      <span>
        {titleOf(each)}{" "}
        <small class="soft">
          {each.modified.toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" })}
        </small>
      </span>
    </>
  );

  function open(each: Shelved<Level>): void {
    draft.open(each.thing, each);
    close();
  }

  function remove(each: Shelved<Level>): void {
    draft.remove(each);
    setDoomed(undefined);
  }

  if (doomed) {
    return (
      <Dialog key="delete" title={unbroken(words.deleteTitle)} onClose={() => setDoomed(undefined)}>
        <p class="editor-summary">{summary(doomed)}</p>
        <div class="choices">
          <button class="button primary" onClick={() => setDoomed(undefined)}>
            {words.keepIt}
          </button>
          <button class="button" onClick={() => remove(doomed)}>
            {words.deleteIt}
          </button>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog key="list" title={words.mine} onClose={close}>
      <p class="soft">{mine.length > 0 ? words.kept : words.noneYet}</p>
      <ul class="editor-mine">
        {mine.map((each) => (
          <li key={each.id}>
            <button
              class="button editor-summary"
              aria-current={each.id === draft.id}
              onClick={() => open(each)}
            >
              {summary(each)}
            </button>
            <button
              class="button quiet"
              aria-label={words.copy(titleOf(each))}
              title={words.copy(titleOf(each))}
              onClick={() => open(draft.shelf.keep(each.thing))}
            >
              <Icon name="copy" />
            </button>
            <button
              class="button quiet"
              aria-label={words.delete(titleOf(each))}
              title={words.delete(titleOf(each))}
              onClick={() => setDoomed(each)}
            >
              <Icon name="trash" />
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
