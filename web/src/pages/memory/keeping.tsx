// The page's side of keeping a game: its entry in the browser's history, and the way back in.

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Language } from "../../../../common/language";
import { randomSeed } from "../../../../games/core/opening";
import { GAME_WORDS } from "../../play/words";
import { go, replaceAddress, route } from "../../shell/router";
import { SITE_WORDS } from "../../shell/words";
import { store } from "../../storage/store";
import { Dialog } from "../../ui/dialog";
import { unbroken } from "../../ui/typography";
import { dealAsked, positionBefore, type Asked } from "./address";
import { keepScore } from "./best";
import type { Position } from "./position";
import { Slot } from "./slot";
import { MEMORY_WORDS } from "./words";

/** What a visit plays. */
export interface Arrival {
  readonly slot: Slot;
  readonly seed: string;
  /** Where the board starts, if not at power-on. */
  readonly kept: Position | undefined;
  /** Whether that is a kept game that the visitor may not expect. */
  readonly isByLink: boolean;
}

/** The kept game that an address leads to, or else the one that it deals. */
export function arrive(asked: Asked): Arrival {
  const { bookmark } = route.value;
  const newSeed = asked.seed ?? randomSeed();
  const deal = dealAsked(asked, newSeed);
  const slot = new Slot(store, bookmark, asked.seed, deal);
  const kept = slot.found ?? (deal && positionBefore(deal, newSeed));
  const isByLink = slot.found !== undefined && bookmark.savedId === undefined;
  return { slot, seed: kept?.seed ?? newSeed, kept, isByLink };
}

/** Keeps each position and each score, and has a reload lead back to it. */
export function useKeeping(slot: Slot, position: Position | undefined): void {
  useLayoutEffect(() => {
    if (!position) return;
    slot.keep(position);
    const { deal, score = 0 } = position.result ?? {};
    if (deal) keepScore(store, deal.isHard, score);
    const savedId = slot.name;
    if (history.state?.savedId !== savedId) replaceAddress(location.hash, { savedId });
  }, [position]);
}

/** Gives up the kept game, and starts at the same address as if there had been none. */
export function startAnew(slot: Slot): void {
  slot.forget();
  go(location.hash, { isFresh: true });
}

/** Asks before going on with a kept game, whose pictures would otherwise go by unseen. */
export function Welcome(props: { lang: Language; close(): void; startAnew(): void }): VNode {
  const { lang, close } = props;
  const words = MEMORY_WORDS[lang];
  return (
    <Dialog title={unbroken(words.welcome)} onClose={close}>
      <p>{words.unfinished}</p>
      <div class="stack">
        <button class="button primary big" autofocus onClick={close}>
          {SITE_WORDS[lang].resume}
        </button>
        <button class="button" onClick={props.startAnew}>
          {GAME_WORDS[lang].newGame}
        </button>
      </div>
    </Dialog>
  );
}

/** Asks before Reset drops a game under way. */
export function ConfirmReset(props: { lang: Language; close(): void; reset(): void }): VNode {
  const { lang, close } = props;
  const words = MEMORY_WORDS[lang];
  function reset(): void {
    props.reset();
    close();
  }
  return (
    <Dialog title={unbroken(words.resetTitle)} onClose={close}>
      <p>{words.resetHelp}</p>
      <div class="stack">
        <button class="button primary big" autofocus onClick={close}>
          {words.playOn}
        </button>
        <button class="button" onClick={reset}>
          {words.giveUp}
        </button>
      </div>
    </Dialog>
  );
}
