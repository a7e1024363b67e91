import type { VNode } from "preact";
import { gameNamed } from "../../../../games/catalogue";
import type { Language } from "../../../../common/language";
import type { Entry } from "../../../../games/core/results/class-results";
import { ask } from "../../engine/client";
import { Replay } from "../../play/replay";
import { Waiting } from "../../ui/guard";
import { Dialog } from "../../ui/dialog";
import { useLoaded } from "../../ui/loaded";
import { RANK_PAGE_WORDS } from "./words";

interface Props {
  readonly entry: Entry;
  readonly bytes: Uint8Array;
  readonly lang: Language;
  onClose(): void;
}

/** An entry's game, move by move. */
export function ReplayDialog({ entry, bytes, lang, onClose }: Props): VNode {
  const words = RANK_PAGE_WORDS[lang];
  const game = gameNamed(entry.game);
  const { value: save, hasFailed } = useLoaded(() => ask("gameToShow", bytes), [bytes]);
  return (
    <Dialog title={words.replayOf(entry.name)} class="whole" onClose={onClose}>
      {game && save && <Replay game={game} save={save} />}
      {!save && <Waiting hasFailed={hasFailed} />}
    </Dialog>
  );
}
