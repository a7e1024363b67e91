import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { settingsSummary } from "../../../games/core/settings-summary";
import type { StartProps } from "../shell/page";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { forget, listKeptGames, resume, type KeptGame } from "./kept-games";
import { GAME_WORDS } from "./words";

const SHOWN_AT_FIRST = 2;

/** A game's unfinished matches, to go on with or to delete. */
export function KeptList({ game, lang }: StartProps): VNode | null {
  const words = GAME_WORDS[lang];
  const [showsAll, setShowsAll] = useState(false);
  const [doomed, setDoomed] = useState<KeptGame>();
  const kept = listKeptGames(game);
  if (kept.length === 0) return null;

  const describe = ({ moves, modified, settings }: KeptGame): string =>
    [
      words.moves(moves),
      modified.toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" }),
      ...settingsSummary(game, settings, lang),
    ].join(" · ");
  const close = (): void => setDoomed(undefined);
  return (
    <section class="panel stack">
      <h2>{words.kept}</h2>
      <ul class="kept">
        {kept.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((each) => (
          <li key={each.id}>
            <button class="button" onClick={() => resume(game, each)}>
              <Icon name="play" />
              <span>
                {words.resume} <small class="soft">{describe(each)}</small>
              </span>
            </button>
            <button
              class="button quiet"
              aria-label={words.forget(describe(each))}
              onClick={() => setDoomed(each)}
            >
              <Icon name="trash" />
            </button>
          </li>
        ))}
      </ul>
      {!showsAll && kept.length > SHOWN_AT_FIRST && (
        <button class="button quiet" onClick={() => setShowsAll(true)}>
          {words.showAll(kept.length)}
        </button>
      )}
      {doomed && (
        <Dialog title={words.forgetTitle} onClose={close}>
          <p>{describe(doomed)}</p>
          <div class="choices">
            <button class="button" onClick={close}>
              {words.keepIt}
            </button>
            <button
              class="button primary"
              onClick={() => {
                forget(game, doomed);
                close();
              }}
            >
              {words.forgetIt}
            </button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
