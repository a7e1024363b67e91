// How to play: in short before the first game, and in full on request.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { settingWords, type Usage } from "../../../games/core/words";
import { prefer } from "../shell/preferences";
import { go } from "../shell/router";
import { Dialog } from "../ui/dialog";
import { unbroken } from "../ui/typography";
import { gameAddress } from "./game-address";
import { lacksName } from "./player";
import type { DialogProps } from "./props";
import { SettingField } from "./setting-field";
import { undoesByLetter } from "./tools";
import { Usages } from "./usages";
import { GameArt } from "./views";
import { GAME_WORDS } from "./words";

/** The first explanation. Someone who came by a link is also asked the name that the game needs. */
export function Welcome({ live: { game, match }, view, query, lang, close }: DialogProps): VNode {
  const words = GAME_WORDS[lang];
  const [name, setName] = useState<unknown>();

  function start(event: Event): void {
    event.preventDefault();
    close();
    if (typeof name !== "string" || name.trim() === "") return;
    prefer({ name });
    go(gameAddress(game, query), { isFresh: true });
  }
  return (
    <Dialog title={words.howToPlay} onClose={close}>
      <div class="banner">
        <GameArt game={game} />
      </div>
      {[...game.words[lang].about, ...view.howTo[lang]].map((paragraph) => (
        <p>{unbroken(paragraph)}</p>
      ))}
      <form class="dialog-foot" onSubmit={start}>
        {lacksName(game, match, query) && (
          <SettingField
            words={settingWords(game.words[lang], "name")}
            spec={game.rules.fields.name}
            {...{ value: name, change: setName, lang }}
          />
        )}
        <button class="button primary big" autofocus>
          {words.letsGo}
        </button>
      </form>
    </Dialog>
  );
}

/** The rules, the keys and the typed orders. */
export function Help({ live: { game, session }, view, lang, close }: DialogProps): VNode {
  const words = GAME_WORDS[lang];
  const undo = undoesByLetter(game) ? "u, Ctrl+Z" : "Ctrl+Z";
  const keys = { hint: "h", undo, save: "Ctrl+S", help: "?" };
  const toolKeys = session.commands.flatMap((command): Usage[] =>
    command === "quit" ? [] : [[keys[command], words.toolKeys[command]]],
  );
  return (
    <Dialog title={words.howToPlay} onClose={close}>
      {[...session.about, ...view.howTo[lang]].map((paragraph) => (
        <p>{unbroken(paragraph)}</p>
      ))}
      <h3>{words.keys}</h3>
      <Usages usages={[...session.asPlayed(view.keys[lang]), ...toolKeys]} />
      <h3>{words.typedOrders}</h3>
      <Usages usages={session.asPlayed(session.words.commands)} />
    </Dialog>
  );
}
