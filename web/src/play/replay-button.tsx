import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Language, Translated } from "../../../common/language";
import { gameNamed } from "../../../games/catalogue";
import { ask } from "../engine/client";
import { Dialog } from "../ui/dialog";
import { Trouble, Waiting } from "../ui/guard";
import { Icon } from "../ui/icon";
import { useLoaded } from "../ui/loaded";
import { Replay } from "./replay";

const WATCH: Translated<string> = { en: "Watch this game", fr: "Voir cette partie" };

interface Props {
  /** The text of a save, which is checked before it is shown. */
  readonly save: string;
  readonly title: string;
  readonly lang: Language;
}

/** Opens a saved game over the page, under a title. */
export function ReplayButton(props: Props): VNode {
  const { title, lang } = props;
  const [isOpen, setOpen] = useState(false);
  return (
    <div>
      <button class="button" onClick={() => setOpen(true)}>
        <Icon name="film" /> {WATCH[lang]}
      </button>
      {isOpen && (
        <Dialog title={title} class="whole" onClose={() => setOpen(false)}>
          <Checked {...props} />
        </Dialog>
      )}
    </div>
  );
}

function Checked({ save, title, lang }: Props): VNode {
  const { value: read, hasFailed } = useLoaded(() => ask("readFile", save, title), [save]);
  if (read?.ok === false) return <Trouble message={read.error.message[lang]} />;
  const game = read && gameNamed(read.value.game);
  return game ? <Replay game={game} save={read.value} /> : <Waiting hasFailed={hasFailed} />;
}
