// What can open over a game in play.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { excerpt } from "../../../common/format";
import { PLAY_WORDS } from "../../../games/core/messages/play";
import { go } from "../shell/router";
import { Dialog } from "../ui/dialog";
import { FileButton } from "../ui/file-button";
import { FrameButtons } from "../ui/frame";
import { Icon } from "../ui/icon";
import { Ending } from "./ending";
import { gameAddress } from "./game-address";
import { ScoresLink, WatchLink } from "./game-links";
import { Help, Welcome } from "./help";
import { downloadSave, openSaveFile } from "./kept-games";
import type { DialogName, DialogProps } from "./props";
import { Replay } from "./replay";
import { Share } from "./share";
import { Log } from "./stage";
import { GAME_WORDS } from "./words";

const DIALOGS = {
  welcome: Welcome,
  help: Help,
  share: Share,
  menu: Menu,
  log: WholeLog,
  replay: SoFar,
  ending: Ending,
};

/** The dialog of this name. */
export function GameDialog({ name, ...props }: DialogProps & { name: DialogName }): VNode {
  const Chosen = DIALOGS[name];
  return <Chosen {...props} />;
}

function Menu({ live: { game, match }, query, lang, open, close }: DialogProps): VNode {
  const words = GAME_WORDS[lang];
  const common = PLAY_WORDS[lang];
  function openFile([file]: File[]): void {
    close();
    if (file) void openSaveFile(file);
  }
  return (
    <Dialog title={words.menu} onClose={close}>
      <FrameButtons lang={lang} />
      <div class="choices">
        <a class="button primary" href={gameAddress(game)}>
          <Icon name="plus" />
          {words.newGame}
        </a>
        <button class="button" onClick={() => go(gameAddress(game, query), { isFresh: true })}>
          <Icon name="again" />
          {words.restart}
        </button>
        <button class="button" onClick={() => open("log")}>
          <Icon name="list" />
          {words.log}
        </button>
        {match.moves.length > 0 && (
          <button class="button" onClick={() => open("replay")}>
            <Icon name="film" />
            {words.replay}
          </button>
        )}
        <WatchLink game={game} query={query} lang={lang} />
        <ScoresLink game={game} lang={lang} />
        <button class="button" onClick={() => downloadSave(match)}>
          <Icon name="download" />
          {words.download}
        </button>
        <FileButton onFiles={openFile}>
          <Icon name="open" />
          {words.openSave}
        </FileButton>
      </div>
      <p class="soft">{common.concerning(common.seed, excerpt(match.seed))}</p>
    </Dialog>
  );
}

function WholeLog({ live, lang, close }: DialogProps): VNode {
  return (
    <Dialog title={GAME_WORDS[lang].log} onClose={close}>
      <Log log={live.scene.value.log} lang={lang} />
    </Dialog>
  );
}

function SoFar({ live, lang, close }: DialogProps): VNode {
  const save = useMemo(() => live.match.toSave(), [live]);
  return (
    <Dialog title={GAME_WORDS[lang].replayTitle} class="whole" onClose={close}>
      <Replay game={live.game} save={save} />
    </Dialog>
  );
}
