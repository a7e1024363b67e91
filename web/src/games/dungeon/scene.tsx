// The fight: the hall, the hero and the enemy.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Language } from "../../../../common/language";
import { HERO, TIERS } from "../../../../games/dungeon/rules/figures";
import type { DungeonState } from "../../../../games/dungeon/rules/types";
import { useMotion, type Motion } from "../frames";
import { Box, Drawing, Theatre } from "../theatre";
import { IMPACT, type Act, type Frame } from "./animation";
import { Effects, PLACES } from "./effects";
import { Hall } from "./hall";
import { heroShapes, type Mood } from "./hero";
import { ENEMIES, isFlying, TREASURE } from "./monsters";
import { Puppet } from "./puppet";

interface SceneProps {
  /** The fight as it stands in this frame. */
  readonly shown: DungeonState;
  readonly frame?: Frame;
  /** Changes with each frame, so that each has effects of its own. */
  readonly frameKey: string;
  readonly lang: Language;
  readonly label: string;
  readonly reducedMotion: boolean;
}

const MOODS: Partial<Record<Act | "fallen", Mood>> = {
  ...{ struck: "hurt", reel: "dizzy", fall: "dizzy", fallen: "dizzy" },
  ...{ glow: "happy", cheer: "happy" },
};

const SHAKES = { light: { reach: 0.25, iterations: 2 }, heavy: { reach: 0.7, iterations: 4 } };

/** At or below this share of their HP, a fighter is shown to be in danger. */
export const LOW_HP = 0.3;

/** The picture of a fight. */
export function Scene({ shown, frame, frameKey, lang, label, reducedMotion }: SceneProps): VNode {
  const { tier, heroHp, enemyHp, effects } = shown;
  const isWon = !frame && enemyHp === 0;
  const shapes = isWon ? TREASURE : (ENEMIES[tier - 1] ?? []);
  const hero = frame ? frame.hero : heroHp === 0 ? "fallen" : isWon ? "cheer" : undefined;
  const mood = (hero && MOODS[hero]) ?? (heroHp <= LOW_HP * HERO.maxHp ? "hurt" : "brave");
  const heroLook = useMemo(() => heroShapes(mood, effects.attack), [mood, effects.attack]);

  const scene = useMotion<HTMLDivElement>(
    frame,
    !reducedMotion && frame?.shake && shaking(frame.shake),
  );

  const lair = tier === TIERS ? "dungeon-lair" : "";
  return (
    <div class={`dungeon-scene ${lair}`} ref={scene} role="img" aria-label={label}>
      <svg class="dungeon-hall" viewBox="-200 -228 400 246" preserveAspectRatio="xMidYMax">
        <Hall tier={tier} />
      </svg>
      <Theatre width={400} height={246}>
        <Fighter frame={frame} side="enemy" act={frame?.enemy} isFlying={isFlying(shapes)}>
          <Puppet shapes={shapes} />
        </Fighter>
        <Fighter frame={frame} side="hero" act={hero}>
          <Puppet shapes={heroLook} />
          {effects.defence && (
            <Drawing>
              <ellipse class="dungeon-bubble" cy="-72" rx="76" ry="84" />
            </Drawing>
          )}
        </Fighter>
        {frame && <Effects key={frameKey} {...{ frame, lang }} />}
      </Theatre>
    </div>
  );
}

function shaking(force: keyof typeof SHAKES): Motion {
  const { reach, iterations } = SHAKES[force];
  const places = ["0", `${reach}em`, `${-reach}em ${reach / 3}em`, "0"];
  return {
    keyframes: places.map((translate) => ({ translate })),
    timing: { delay: IMPACT, duration: 120, iterations },
  };
}

interface FighterProps {
  readonly side: keyof typeof PLACES;
  readonly frame?: Frame;
  readonly act?: Act | "fallen";
  readonly isFlying?: boolean;
  readonly children: ComponentChildren;
}

function Fighter({ side, frame, act, isFlying, children }: FighterProps): VNode {
  const figure = useRef<HTMLDivElement>(null);
  const lastAct = useRef(act);
  // A new class starts its own animation. The same act twice in a row has to be rewound.
  useLayoutEffect(() => {
    if (frame && act && act === lastAct.current) {
      for (const animation of figure.current?.getAnimations({ subtree: true }) ?? []) {
        animation.currentTime = 0;
      }
    }
    lastAct.current = act;
  }, [frame]);
  return (
    <Box at={{ x: PLACES[side], y: 0 }}>
      <Drawing>
        <ellipse rx="52" ry="8" fill-opacity=".25" />
      </Drawing>
      <Box ref={figure} class={`dungeon-${side} ${act ?? (isFlying ? "hover" : "breathe")}`}>
        {children}
      </Box>
    </Box>
  );
}
