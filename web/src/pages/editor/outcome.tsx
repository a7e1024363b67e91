// What a draft comes to: its par or its fault, and the ways to play it or hand it out.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { levelArgument } from "../../../../games/core/levels/option";
import { levelProblem } from "../../../../games/core/levels/problem-words";
import { makeLevel } from "../../../../games/core/levels/text";
import { captionIn, parSentence } from "../../../../games/core/levels/words";
import { fold } from "../../../../common/vocabulary";
import { levelAddress } from "../../play/game-address";
import { DRAFT_KEY } from "../../play/trial";
import { makeAddress } from "../../shell/address";
import { go } from "../../shell/router";
import { Dialog } from "../../ui/dialog";
import { download } from "../../ui/download";
import { Icon } from "../../ui/icon";
import { ShareLink } from "../../ui/share-link";
import { unbroken } from "../../ui/typography";
import type { EditorProps } from "./fields";
import type { Verdict } from "./par";
import { EDITOR_WORDS } from "./words";

type OutcomeProps = EditorProps & { readonly verdict: Verdict };

/** The par, or what stands in its way. */
export function ParNote({ game: { levels }, verdict, lang }: OutcomeProps): VNode {
  const words = EDITOR_WORDS[lang];
  const [tone, text] = !verdict
    ? ["", words.solving]
    : verdict.ok
      ? ["good", `${words.winnable} ${parSentence(levels, verdict.value, lang)}`]
      : ["warn", levelProblem(levels, verdict.error, lang)];
  return (
    <p class={`note editor-verdict ${tone}`} role="status">
      {unbroken(text)}
    </p>
  );
}

/** Playing, watching, sharing and downloading. They wait for a level that can be won. */
export function Handouts({ game, draft, verdict, lang }: OutcomeProps): VNode {
  const { level } = draft;
  const words = EDITOR_WORDS[lang];
  const { name } = game.rules;
  const [isSharing, setSharing] = useState(false);
  const whenReady = (act: () => void): { "aria-disabled": boolean; onClick(): void } => ({
    "aria-disabled": !verdict?.ok,
    onClick: () => verdict?.ok && act(),
  });

  function tryOut(route: string): void {
    go(makeAddress(route, { level: levelArgument(game.levels, level), [DRAFT_KEY]: draft.keep() }));
  }

  function save(): void {
    const title = fold(captionIn(level.title, lang)).match(/[a-z0-9]+/g) ?? [words.fileName];
    download(
      `${[name, ...title].join("-")}.txt`,
      makeLevel(game.levels, level, lang),
      "text/plain",
    );
  }

  return (
    <div class="editor-buttons">
      <button class="button primary" {...whenReady(() => tryOut(name))}>
        <Icon name="play" />
        {words.play}
      </button>
      <button class="button" {...whenReady(() => tryOut(`${name}/watch`))}>
        <Icon name="robot" />
        {words.solution}
      </button>
      {!window.recre.isSingleFile && (
        <button
          class="button"
          {...whenReady(() => go(levelAddress(game, level, `workshop/${name}`)))}
        >
          <Icon name="keyboard" />
          {words.program}
        </button>
      )}
      <button class="button" {...whenReady(() => setSharing(true))}>
        <Icon name="share" />
        {words.share}
      </button>
      <button class="button" {...whenReady(save)}>
        <Icon name="download" />
        {words.download}
      </button>
      {isSharing && (
        <Dialog title={words.share} onClose={() => setSharing(false)}>
          <p>{words.shareNote}</p>
          <ShareLink address={levelAddress(game, level)} />
        </Dialog>
      )}
    </div>
  );
}
