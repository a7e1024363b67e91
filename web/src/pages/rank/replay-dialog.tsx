import type { VNode } from "preact";
import { gameNamed } from "../../../../games/catalogue";
import type { InputFile } from "../../../../common/input-files";
import type { Language } from "../../../../common/language";
import type { Entry } from "../../../../games/core/results/class-results";
import type { Save } from "../../../../games/core/snapshot";
import { ask } from "../../engine/client";
import { Replay } from "../../play/replay";
import { Waiting } from "../../ui/guard";
import { Dialog } from "../../ui/dialog";
import { useLoaded } from "../../ui/loaded";
import { RANK_PAGE_WORDS } from "./words";

interface Props {
  readonly entry: Entry;
  readonly source: InputFile;
  readonly lang: Language;
  onClose(): void;
}

/** An entry's game, move by move. */
export function ReplayDialog({ entry, source, lang, onClose }: Props): VNode {
  const words = RANK_PAGE_WORDS[lang];
  const game = gameNamed(entry.game);
  const { value: save, hasFailed } = useLoaded(() => saveToShow(source), [source]);
  return (
    <Dialog title={words.replayOf(entry.name)} class="whole" onClose={onClose}>
      {game && save && <Replay game={game} save={save} />}
      {save === undefined && <Waiting hasFailed={hasFailed} />}
      {save === null && (
        <p class="note bad" role="alert">
          {words.cannotReplay}
        </p>
      )}
    </Dialog>
  );
}

/** Null if the file can no longer be read. */
async function saveToShow(source: InputFile): Promise<Save | null> {
  const bytes = await source.read();
  return (bytes.ok && (await ask("gameToShow", bytes.value))) || null;
}
