// The way through the tiers, and both health bars.

import type { VNode } from "preact";
import {
  enemyEffects,
  fighters,
  heroEffects,
  type Fighter,
} from "../../../../games/dungeon/describe";
import { TIERS } from "../../../../games/dungeon/rules/figures";
import type { DungeonState } from "../../../../games/dungeon/rules/types";
import type { DungeonWords } from "../../../../games/dungeon/words";
import { memo } from "../../ui/memo";
import { ENEMIES } from "./monsters";
import { LOW_HP } from "./scene";
import { Figure } from "./shapes";

interface WayProps {
  readonly tier: number;
  readonly beaten: number;
  readonly label: string;
}

/** Every enemy in a row: ticked once beaten, and only a shadow until it is met. */
export const Way = memo(function Way({ tier, beaten, label }: WayProps): VNode {
  return (
    <p class="dungeon-way">
      <span>
        {label}{" "}
        <b>
          {tier}/{TIERS}
        </b>
      </span>
      {ENEMIES.map((shapes, i) => (
        <svg
          class={i + 1 === tier ? "here" : i < tier ? "past" : "ahead"}
          viewBox="-100 -185 200 200"
          aria-hidden="true"
        >
          <Figure shapes={shapes} />
          {i < beaten && <path class="dungeon-tick" d="m0-40 30 32 56-76" />}
        </svg>
      ))}
    </p>
  );
});

/** The two health bars, each with what is at work for its fighter. */
export function Bars({ shown, words }: { shown: DungeonState; words: DungeonWords }): VNode {
  const [hero, enemy] = fighters(shown, words);
  const isOver = hero.hp === 0 || enemy.hp === 0;
  return (
    <div class="dungeon-bars">
      <Bar fighter={hero} effects={heroEffects(shown, words)} unit={words.labels.hp} />
      <Bar
        key={shown.tier}
        fighter={enemy}
        effects={isOver ? [] : enemyEffects(shown, words)}
        unit={words.labels.hp}
      />
    </div>
  );
}

function Bar(props: { fighter: Fighter; effects: string[]; unit: string }): VNode {
  const { name, hp, maxHp } = props.fighter;
  const reading = `${hp}/${maxHp} ${props.unit}`;
  return (
    <div class="dungeon-gauge">
      <b>{name}</b>
      <div
        class={hp <= LOW_HP * maxHp ? "dungeon-bar low" : "dungeon-bar"}
        style={{ "--share": hp / maxHp }}
      >
        <span>{reading}</span>
      </div>
      {props.effects.map((effect) => (
        <small key={effect}>{effect}</small>
      ))}
    </div>
  );
}
