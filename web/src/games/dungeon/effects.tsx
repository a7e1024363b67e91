// What flashes over the fighters during a frame: a figure or a word, sparks, a bottle, fire.

import type { VNode } from "preact";
import type { Language } from "../../../../common/language";
import { TIERS } from "../../../../games/dungeon/rules/figures";
import { Cutout, Lettering } from "../theatre";
import type { Frame } from "./animation";
import { captionOf } from "./captions";
import { ACTION_SHAPES, POTION_SHAPES } from "./icons";
import { Figure, oval, patch, solid, type Shape } from "./shapes";

/** Where each fighter stands. */
export const PLACES = { hero: -104, enemy: 96 };

const BURST = [
  solid(
    "#ffe14d",
    "m0-44 10 26 28-14-14 26 26 12-28 6 10 30L6 24-8 48l-6-28-30 8 20-24-24-18 30-2z",
  ),
  patch("#fff", oval(0, 2, 13)),
];
const SMOKE = [
  solid(
    "#eee9ff",
    "M-40 20a22 22 0 0 1-4-42 26 26 0 0 1 46-18 24 24 0 0 1 40 20 22 22 0 0 1-2 42 26 26 0 0 1-40 10 26 26 0 0 1-40-12z",
  ),
];
const STARS = [-34, 0, 34].map((x) =>
  solid("#ffe14d", `m${x} ${x ? -8 : -18} 4 8 9 1-7 6 2 9-8-4-8 4 2-9-7-6 9-1z`),
);
const FIRE = [
  solid("#ff6a2b", "M0 0Q-60-26-110-8l14 8q-34 4-48 30l24-2q-18 18-16 40Q-50 60 0 0z"),
  patch("#ffe14d", "M-8 2q-40-8-70 4l10 6q-24 8-34 34Q-44 40-8 2z"),
];

/** The effects of one frame. */
export function Effects({ frame, lang }: { frame: Frame; lang: Language }): VNode {
  const { event, hero, enemy } = frame;
  const caption = captionOf(event, lang);
  const show = (kind: string, shapes: readonly Shape[], x: number, y: number, size = 1): VNode => (
    <Cutout class={`dungeon-${kind}`} at={{ x, y }} style={{ scale: `${size}` }}>
      <Figure shapes={shapes} />
    </Cutout>
  );
  const sign = event.type === "heal" || event.type === "regenerate" ? "heal" : "support";
  const glowing = hero === "glow" ? PLACES.hero : PLACES.enemy;
  const size = frame.shake === "heavy" ? 1.1 : 0.7;
  return (
    <>
      {enemy === "strike" && event.tier === TIERS && show("fire", FIRE, 0, -108)}
      {hero === "struck" && show("burst", BURST, PLACES.hero + 10, -64, size)}
      {enemy === "struck" && show("burst", BURST, PLACES.enemy - 20, -64, size)}
      {enemy === "fall" && show("smoke", SMOKE, PLACES.enemy, -60, 1.2)}
      {hero === "reel" && show("stars", STARS, PLACES.hero, -136)}
      {event.type === "drink"
        ? show("bottle", POTION_SHAPES[event.potion], PLACES.hero + 48, -100, 0.6)
        : [hero, enemy].includes("glow") &&
          [-48, 0, 48].map((x) =>
            show("rise", ACTION_SHAPES[sign], glowing + x, x ? -70 : -30, 0.35),
          )}
      {caption && (
        <Lettering
          class={`dungeon-caption ${caption.tone}`}
          at={{ x: PLACES[caption.over] * (caption.text.length > 8 ? 0.8 : 1), y: -146 }}
          size={caption.text.length > 5 ? 25 : 38}
        >
          {caption.text}
        </Lettering>
      )}
    </>
  );
}
