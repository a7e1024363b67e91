import { difference, type Leds } from "../../../microbit/watch/leds";
import { iconOf, ledsOfIcon } from "../../../microbit/watch/shapes";
import { seenPictures, summarise } from "../../../classroom/seen";
import type { List } from "../explore/list";
import { readRound } from "../explore/round";
import type { Survey } from "../explore/survey";
import type { Level } from "../rubric";
import { broken, doubtful, holds, type Evidence, type Outcome } from "./outcome";

// A drawing that is this many LEDs from an icon is that icon.
const NEAR = 2;

/** How a list differs from the assignment's, once drawings that are close to an icon count as it. */
export function mismatch(list: List, names: readonly string[]): { missing: Leds[]; extra: Leds[] } {
  const wanted = names.map(ledsOfIcon);
  const standsFor = (leds: Leds, icon: Leds): boolean =>
    leds === icon || (!iconOf(leds) && difference(leds, icon) <= NEAR);
  return {
    missing: wanted.filter((icon) => !list.pictures.some((leds) => standsFor(leds, icon))),
    extra: list.pictures.filter((leds) => !wanted.some((icon) => standsFor(leds, icon))),
  };
}

/** `easy-list` and `hard-list`: the player picks among the assignment's pictures, and no others. */
export function judgeList(survey: Survey, list: List, level: Level): Outcome {
  const { route, openings, reading } = survey;
  const { trial, from, pictures } = list;
  const names = route.menu.brief[level].pictures;
  const after = trial.recording.sights.filter(({ at }) => at >= from);
  const evidence: Evidence = {
    trial,
    from,
    action: { type: "browse", setting: route.setting },
    expected: { type: "list", level },
    shown: pictures.length > 1 ? seenPictures(pictures) : summarise(after),
  };
  if (trial.crash) return broken(evidence);
  if (pictures.length < 2) {
    // With the menu back or the buttons dead, there is no list. Anything else may be another kind.
    const isOver = openings.every(({ view }) => route.menu.isShowing(view));
    return isOver || list.isDead ? broken(evidence) : doubtful(evidence, "notUnderstood");
  }

  const { missing, extra } = mismatch(list, names);
  if (missing.length + extra.length === 0) {
    const isOffered = ({ view }: Survey["openings"][number]): boolean =>
      (readRound(view, reading, true) ?? []).every((leds) => pictures.includes(leds));
    const odd = openings.find((opening) => !isOffered(opening));
    return odd
      ? doubtful({ ...evidence, trial: odd.trial, from: odd.view.from }, "notOffered")
      : holds(evidence);
  }
  // The assignment gives the pictures in words, so a small heart or a drawn one may be meant.
  const mayBeMeant = (leds: Leds): boolean => {
    const name = iconOf(leds);
    return !name || missing.includes(ledsOfIcon(name.replace(/^Small/, "")));
  };
  if (missing.length <= extra.length && extra.every(mayBeMeant))
    return doubtful(evidence, "ownDrawings");
  return list.isSteady || extra.length > 0 ? broken(evidence) : doubtful(evidence, "notUnderstood");
}
