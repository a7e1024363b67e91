import type { VNode } from "preact";
import type { GameDefinition } from "../../../games/core/definition";
import type { Save } from "../../../games/core/snapshot";
import { ask } from "../engine/client";
import { Waiting } from "../ui/guard";
import { useLanguage } from "../shell/preferences";
import { useLoaded } from "../ui/loaded";
import { Playback } from "./playback";
import { loadView } from "./views";
import { Watching } from "./watching";
import { GAME_WORDS } from "./words";

/** A saved game, move by move. It fills its parent, and starts over when `save` is another object. */
export function Replay({ game, save }: { game: GameDefinition; save: Save }): VNode {
  const lang = useLanguage();
  const { value, hasFailed } = useLoaded(async () => {
    const [recipe, view] = await Promise.all([ask("restore", save), loadView(game)]);
    return { playback: await Playback.open(game, recipe), view };
  }, [game, save]);
  if (!value) return <Waiting hasFailed={hasFailed} />;
  if (value.playback.length < save.moves.length) {
    return (
      <p class="note bad" role="alert">
        {GAME_WORDS[lang].cannotReplay}
      </p>
    );
  }
  return <Watching {...value} lang={lang} />;
}
