import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { DUNGEON_WORDS } from "../../../../games/dungeon";
import type { Dungeon, DungeonMove, DungeonState } from "../../../../games/dungeon/rules/types";
import { useKeys } from "../../ui/keys";
import { useSteady } from "../../ui/memo";
import { totalTime, useFrameIndex } from "../frames";
import type { GameView, ViewProps } from "../view";
import { framesOf, type Frame } from "./animation";
import { Controls, MOVES } from "./controls";
import { Bars, Way } from "./gauges";
import { Inventory } from "./inventory";
import { digitOf, INVENTORY_KEYS } from "./keys";
import { Scene } from "./scene";
import { FIGHT_WORDS } from "./words";

import "./controls.css";
import "./dungeon.css";
import "./fight.css";
import "./keyframes.css";

/** The dungeon, drawn. */
export const view: GameView<Dungeon> = {
  Board,
  howTo: { en: FIGHT_WORDS.en.howTo, fr: FIGHT_WORDS.fr.howTo },
  keys: { en: FIGHT_WORDS.en.keys, fr: FIGHT_WORDS.fr.keys },
  duration: (played) => totalTime(framesOf(played)),
};

function Board(props: ViewProps<Dungeon>): VNode {
  const { state, played, beat, lang, canPlay, hint, reducedMotion, play } = props;
  const words = DUNGEON_WORDS[lang];
  const frames = useMemo(() => framesOf(played), [played]);
  const index = useFrameIndex(frames);
  // With reduced motion the frames still follow each other, as still pictures.
  const frame = frames[index];
  const shown = frame ? stateIn(frame) : state;

  const onMove = useSteady((move: DungeonMove) => {
    if (canPlay) play(move);
  });
  const [showsInventory, setShowsInventory] = useState(false);
  useKeys((key, event) => {
    if (!canPlay) return false;
    const move = MOVES[key === " " ? 0 : (digitOf(event) ?? -1)];
    const opens = INVENTORY_KEYS.includes(key);
    if (move && !event.repeat) onMove(move);
    if (opens && !event.repeat) setShowsInventory(true);
    return opens || move !== undefined;
  });

  return (
    <div class="dungeon">
      <Way
        tier={shown.tier}
        beaten={shown.enemyHp === 0 ? shown.tier : shown.tier - 1}
        label={words.labels.tier}
      />
      <div class="dungeon-stage">
        <Scene
          {...{ shown, frame, lang, reducedMotion }}
          frameKey={`${beat} ${index}`}
          label={words.describe(state).join(" ")}
        />
        <Bars {...{ shown, words }} />
      </div>
      {!props.isBare && <Controls {...{ state, lang, canPlay, hint, onMove }} />}
      {showsInventory && (
        <Inventory
          {...{ state, lang }}
          onClose={() => setShowsInventory(false)}
          onDrink={(potion) => {
            setShowsInventory(false);
            onMove({ type: "drink", potion });
          }}
        />
      )}
    </div>
  );
}

/** The fight just after a frame's event. */
function stateIn({ fight, event: { tier, heroHp, enemyHp } }: Frame): DungeonState {
  return { ...fight, tier, heroHp, enemyHp };
}
