import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { gameNamed, GAMES_WITH_LEVELS } from "../../../../games/catalogue";
import { hasLevels, type GameWithLevels } from "../../../../games/core/definition";
import { excerpt } from "../../../../common/format";
import { emptied } from "../../../../games/core/levels/edit";
import { DRAFT_KEY } from "../../play/trial";
import { loadView } from "../../play/views";
import { Trouble } from "../../ui/guard";
import { notify } from "../../ui/notices";
import { SITE_WORDS } from "../../shell/words";
import { Icon } from "../../ui/icon";
import { useLoaded } from "../../ui/loaded";
import { unbroken } from "../../ui/typography";
import { GameTabs } from "../levels/game-tabs";
import type { PageProps } from "../../shell/page";
import { Canvas } from "./canvas";
import { useDraft } from "./draft";
import { CaptionFields, NumberFields } from "./fields";
import { MyLevels } from "./my-levels";
import { Handouts, ParNote } from "./outcome";
import { usePar } from "./par";
import { levelFromAddress, Sources, type Opened } from "./sources";
import { EDITOR_WORDS } from "./words";

import "./editor.css";

/** The editor of one game's levels, at `#/editor/train`. It opens `?level=`, `?draft=` or the latest draft. */
export function Page(props: PageProps): VNode {
  const [name] = props.path;
  const game = name ? gameNamed(name) : GAMES_WITH_LEVELS[0];
  if (game && hasLevels(game)) return <Editor {...props} game={game} />;
  return <Trouble message={SITE_WORDS[props.lang].noSuchPage(excerpt(`editor/${name}`))} />;
}

function Editor({ game, query, lang }: PageProps & { game: GameWithLevels }): VNode {
  const words = EDITOR_WORDS[lang];
  const { levels } = game;
  const linked = useMemo(() => levelFromAddress(levels, query), [levels, query]);
  const draft = useDraft(
    levels,
    { level: linked?.ok ? linked.value : undefined, id: query.get(DRAFT_KEY) ?? undefined },
    () => notify((lang) => EDITOR_WORDS[lang].copied),
  );
  const [showsMine, setShowsMine] = useState(false);
  const verdict = usePar(levels, draft.level);
  const art = useLoaded(() => loadView(game), [game]).value?.levelArt;
  const shared = { game, draft, lang };

  function open(opened: Opened): void {
    if (!opened.ok) return notify(opened.error.say);
    draft.open(opened.value);
    scrollTo({ top: 0 });
  }

  function undoByKey(event: KeyboardEvent): void {
    if ((event.ctrlKey || event.metaKey) && event.key === "z") draft.undo();
  }

  return (
    <div class="editor">
      <div class="editor-top stack">
        <div class="row">
          <GameTabs page="editor" games={GAMES_WITH_LEVELS} game={game} lang={lang} />
          <div class="row editor-tools">
            <button class="button" aria-disabled={!draft.canUndo} onClick={() => draft.undo()}>
              <Icon name="undo" />
              {words.undo}
            </button>
            <button class="button" onClick={() => draft.open(emptied(levels, draft.level))}>
              <Icon name="plus" />
              {words.startAnew}
            </button>
            <button class="button" onClick={() => setShowsMine(true)}>
              <Icon name="list" />
              {words.mine}
            </button>
          </div>
        </div>
        {linked?.ok === false && (
          <p class="note bad" role="alert">
            {unbroken(linked.error.say(lang))}
          </p>
        )}
      </div>
      <div class="stack" onKeyDown={undoByKey}>
        <Canvas levels={levels} draft={draft} art={art} lang={lang}>
          <ParNote {...shared} verdict={verdict} />
        </Canvas>
      </div>
      <div class="stack">
        <Handouts {...shared} verdict={verdict} />
        <NumberFields {...shared} />
        <CaptionFields {...shared} />
        <Sources {...shared} open={open} />
      </div>
      {showsMine && <MyLevels {...shared} close={() => setShowsMine(false)} />}
    </div>
  );
}
