// The search for the scenes that meet one expectation, once those before it are met.

import type { Expectation } from "../format/exercise";
import { nameOfOutput } from "../format/steps";
import { ENDLESS } from "../format/times";
import {
  givesEvents,
  isNumber,
  isOld,
  isRival,
  READABLE_MS,
  WATCH_MS,
  type Answer,
} from "./answer";
import { canBeRedrawn, fits, isOwnDrawing, mayFit, wordsIn } from "./fits";
import { asNever, watchFor } from "./never";
import { isEmpty, lookOf, type Scene } from "./scenes";
import { comesInTime, durationsOf, isInTime, type Surroundings } from "./timing";

/** What came nearest to meeting an expectation, or what should never have come. */
export interface NearMiss {
  readonly scene?: Scene;
  /** The time of that scene that was wrong, in ms. */
  readonly came?: number;
  readonly lasted?: number;
  /** Whether the right thing came, but only before the step that it should follow. */
  readonly isOutOfOrder?: boolean;
}

/** Where the expectations so far have got to. */
export interface Progress {
  /** The scene that met the last one of each output. */
  readonly last: Readonly<Record<string, Scene>>;
  /** When the last one was met, and the time before which a `lasts` lets nothing else be. */
  readonly at?: number;
  readonly heldUntil: number;
}

/** A text that scrolls round and round stays, though the display is dark this long in between. */
const BETWEEN_SCROLLS_MS = 1200;

/** A `lasts` holds up what follows it for this share of its least time, which allows for a near miss. */
const HELD_SHARE = 0.8;

const channelOf = ({ output, board }: Expectation): string => `${board} ${nameOfOutput(output)}`;

/** One expectation, held against an answer by a strict or a lenient judge. */
export class Search {
  nearest: NearMiss = {};
  private readonly around: Surroundings;
  private readonly previous: Scene | undefined;
  /** The scenes that come after the previous one. */
  private readonly scenes: readonly Scene[];
  private readonly siblings: readonly Expectation[];

  constructor(
    private readonly one: Expectation,
    all: readonly Expectation[],
    private readonly answer: Answer,
    private readonly progress: Progress,
    private readonly isLenient: boolean,
  ) {
    const scenes = answer.scenesOf(one.output, one.board);
    const sounds = one.output.type === "plays" ? [] : answer.scenesOf({ type: "plays" }, one.board);
    this.around = { cue: answer.cue, now: answer.now, scenes, sounds };
    this.siblings = all.filter((other) => channelOf(other) === channelOf(one));
    const previous = (this.previous = progress.last[channelOf(one)]);
    const earliest = Math.max(progress.heldUntil, answer.cue.from);
    this.scenes = scenes
      .slice(previous ? scenes.findLastIndex((scene) => isWithin(scene, previous)) + 1 : 0)
      .filter((scene) => (givesEvents(one.output) ? scene.at >= earliest : scene.end > earliest));
  }

  /** Each scene that meets it. What must not come is met by no scene at all. */
  candidates(): (Scene | undefined)[] {
    const { one, previous } = this;
    const never = asNever(one);
    if (never) {
      const { culprit, isOver } = watchFor(never, this.scenes, previous, this.answer);
      this.nearest = { scene: culprit };
      return isOver && !culprit ? [undefined] : [];
    }
    const isFresh = (scene: Scene): boolean => scene.at >= this.answer.cue.from;
    const { scenes: all } = this.around;
    const passed = all.slice(0, all.length - this.scenes.length).filter(isFresh);
    const isOutOfOrder = passed.some((scene) => scene !== previous && this.isWanted(scene));
    this.nearest = { isOutOfOrder };
    // "Shows the heart" may be followed by "the heart stays".
    const again = one.type === "stays" && previous ? [previous] : [];
    return [...again, ...this.scenes, ...this.wordsSpelled()].filter(
      (scene) => this.isWanted(scene) && this.isTimed(scene) && this.isTheAnswer(scene),
    );
  }

  /** How far things have got once this scene has met it. */
  after(scene: Scene | undefined): Progress {
    const { one, progress, answer } = this;
    if (!scene) return progress;
    const at = Math.max(scene.at, answer.cue.from);
    const heldUntil = one.lasts ? at + HELD_SHARE * one.lasts.min : progress.heldUntil;
    return { last: { ...progress.last, [channelOf(one)]: scene }, at, heldUntil };
  }

  private isWanted(scene: Scene): boolean {
    const { wants } = this.one;
    if (wants.some((want) => fits(scene, want))) return true;
    if (!this.isLenient) return false;
    if (wants.some((want) => mayFit(scene, want))) return true;
    return isOwnDrawing(scene) && wants.some(canBeRedrawn) && !this.showsAnotherAnswer();
  }

  // A drawing is not the answer if something that can be read stands in the answer's place.
  private showsAnotherAnswer(): boolean {
    const wants = this.siblings.flatMap(({ type, wants }) => (type === "never" ? [] : wants));
    const wantsIcon = this.one.wants.some(({ type }) => type === "icon");
    return this.around.scenes.some((scene) => {
      const isOfItsKind = wantsIcon ? scene.leds && !isOwnDrawing(scene) : scene.text;
      const isOld = scene.at < this.answer.cue.from || this.isTitle(scene);
      const isForAnother = wants.some(
        (want) => !this.one.wants.includes(want) && fits(scene, want),
      );
      return isOfItsKind && !isOld && !isForAnother;
    });
  }

  private isTitle(scene: Scene): boolean {
    return this.answer.titlesOf(this.one.board).has(lookOf(scene));
  }

  /** A word may be shown as one letter after another. */
  private wordsSpelled(): Scene[] {
    const letters = this.scenes.filter((scene) => !isEmpty(scene));
    return this.one.wants.flatMap((want) => {
      const length = want.type === "text" ? wordsIn(want.text).join("").length : 0;
      if (length < 2 || this.one.output.type !== "shows") return [];
      return letters.flatMap(({ at }, first) => {
        const word = letters.slice(first, first + length);
        const isSpelled = word.every(({ text }) => text?.length === 1);
        const text = word.map((letter) => letter.text).join("");
        return isSpelled ? { at, end: word.at(-1)?.end ?? at, text } : [];
      });
    });
  }

  private isTimed(scene: Scene): boolean {
    const { one, around, progress, isLenient } = this;
    const { cue, now } = around;
    const start = Math.max(scene.at, cue.from);
    const isBrief = Math.min(scene.end, now) - start < READABLE_MS;
    if (one.output.type === "shows" && isBrief && !one.lasts) return false;
    const moments = progress.at === undefined ? [cue.to, cue.from] : [progress.at];
    if (!comesInTime(scene, one, moments, isLenient)) {
      return this.misses({ scene, came: Math.max(0, scene.at - (moments[0] ?? 0)) });
    }
    if (one.type === "stays") {
      const lasted = Math.min(this.endOfRun(scene), now) - start;
      const range = { min: one.watch ?? WATCH_MS.stays, max: ENDLESS };
      return isInTime(lasted, range, false) || this.misses({ scene, lasted });
    }
    const { lasts } = one;
    if (!lasts) return true;
    const durations = durationsOf(scene, around);
    const isOver = scene.end <= now || lasts.max === ENDLESS;
    if (isOver && durations.some((ms) => isInTime(ms, lasts, isLenient))) return true;
    return this.misses({ scene, lasted: Math.max(0, durations[0] ?? 0) });
  }

  private endOfRun(scene: Scene): number {
    let { end } = scene;
    for (const later of this.around.scenes.filter(({ at }) => at >= scene.end)) {
      const isGap =
        isEmpty(later) && Math.min(later.end, this.around.now) - end < BETWEEN_SCROLLS_MS;
      if (!scene.frames || !(isGap || lookOf(later) === lookOf(scene))) break;
      if (!isGap || later.end === Infinity) end = later.end;
    }
    return end;
  }

  // Of several near misses, the one that lasted the longest tells the most.
  private misses(nearest: NearMiss): false {
    if ((nearest.lasted ?? 0) >= (this.nearest.lasted ?? 0)) this.nearest = nearest;
    return false;
  }

  /** What was there before the action is no answer to it, if something else then takes its place. */
  private isTheAnswer(scene: Scene): boolean {
    const { one, siblings, answer } = this;
    const awaited = siblings.filter(({ type }) => type !== "never");
    const isPlain = one.type === "comes" && !one.lasts && awaited.at(-1) === one;
    if (!isPlain || givesEvents(one.output)) return true;
    const later = this.around.scenes.filter(({ at }) => at >= scene.end);
    const others = later.filter((other) => isRival(other, scene) && !this.isWanted(other));
    if (others.length === 0) return true;
    if (!answer.before(one.output, one.board)) return true;
    if (isOld(scene, one, answer) || (isEmpty(scene) && one.output.type === "shows")) return false;
    // One number after another may be a count that goes on, or a wrong result. A person can tell.
    return this.isLenient || awaited.length > 1 || one.output.type !== "shows" || !isNumber(scene);
  }
}

/** Whether a scene is another, or one of the letters that it was spelled with. */
function isWithin(scene: Scene, whole: Scene): boolean {
  if (scene.at === whole.at && lookOf(scene) === lookOf(whole)) return true;
  return scene.at >= whole.at && scene.at < whole.end && scene.end <= whole.end;
}
