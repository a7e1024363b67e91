// The buttons beside the board, and the dialogs that they open.

import type { VNode } from "preact";
import type { Language } from "../../../../common/language";
import { BoardKeys } from "../../microbit/board";
import { GAME_WORDS } from "../../play/words";
import { hasAsset } from "../../shell/assets";
import { keepFocus, useKeys } from "../../ui/keys";
import { prefer, preferences } from "../../shell/preferences";
import { Dialog } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import { ShareLink } from "../../ui/share-link";
import { unbroken } from "../../ui/typography";
import { sharedAddress } from "./address";
import { Card } from "./card";
import type { Position } from "./position";
import { Solution } from "./solution";
import { MEMORY_WORDS } from "./words";

type DialogName = "help" | "share" | "solution";

interface DialogProps {
  readonly lang: Language;
  close(): void;
}

const NAME = "memory";

/** The explanation, for a visitor who has not yet seen it. */
export function firstDialog(): DialogName | undefined {
  return preferences.value.explained.includes(NAME) ? undefined : "help";
}

/** Help, Share and, in a copy of the site that has it, the solution. */
export function Tools({ lang, open }: { lang: Language; open(name: DialogName): void }): VNode {
  const words = GAME_WORDS[lang];
  useKeys((key) => {
    if (key === "?") open("help");
    return key === "?";
  });
  return (
    <div class="row memory-tools" role="group" aria-label={words.tools} onMouseDown={keepFocus}>
      <button class="button" onClick={() => open("help")}>
        <Icon name="help" /> {words.help}
      </button>
      <button class="button" onClick={() => open("share")}>
        <Icon name="share" /> {words.share}
      </button>
      {hasAsset("memory/hex") && (
        <button class="button" onClick={() => open("solution")}>
          <Icon name="download" /> {MEMORY_WORDS[lang].solution}
        </button>
      )}
    </div>
  );
}

/** The dialog of this name. */
export function MemoryDialog(props: DialogProps & { name: DialogName; position: Position }): VNode {
  const { name, position, lang, close } = props;
  if (name === "help") return <Help lang={lang} close={close} />;
  if (name === "solution") return <Solution lang={lang} close={close} />;
  return (
    <Dialog title={GAME_WORDS[lang].shareTitle} onClose={close}>
      <p>{GAME_WORDS[lang].shareHelp}</p>
      <ShareLink address={sharedAddress(position)} />
    </Dialog>
  );
}

function Help({ lang, close }: DialogProps): VNode {
  const words = MEMORY_WORDS[lang];
  const done = (): void => {
    prefer({ explained: [...new Set([...preferences.value.explained, NAME])] });
    close();
  };
  return (
    <Dialog title={GAME_WORDS[lang].howToPlay} onClose={done}>
      <div class="banner">
        <Card />
      </div>
      <Steps lang={lang} />
      <p>{[words.hard, words.skip, words.both].join(" ")}</p>
      <BoardKeys lang={lang} />
      <div class="dialog-foot">
        <button class="button primary big" autofocus onClick={done}>
          {GAME_WORDS[lang].letsGo}
        </button>
      </div>
    </Dialog>
  );
}

/** A game, in four lines. */
export function Steps({ lang }: { lang: Language }): VNode {
  return (
    <ol class="memory-steps">
      {MEMORY_WORDS[lang].howTo.map(([step, how = ""]) => (
        <li key={step}>
          <b>{step}</b> {unbroken(how)}
        </li>
      ))}
    </ol>
  );
}
