// Plays actions as the judge would, and notes what the boards give after each one.

import type { Action } from "../../microbit/board/action";
import { PIN_RANGE } from "../../microbit/board/pins";
import { iconOf } from "../../microbit/watch/shapes";
import type { PowerOn } from "../../microbit/watch/trial";
import { boardsOf, type Output, type SingleStep, type Want } from "../format/exercise";
import { READABLE_MS } from "../judge/answer";
import type { Bench } from "../judge/bench";
import { numbersIn } from "../judge/fits";
import type { Hand } from "../judge/hands";
import { Play } from "../judge/play";
import { isEmpty, lookOf, type Scene } from "../judge/scenes";

/** A step that does something. */
export type Deed = Extract<SingleStep, { type: "do" }>;

/** What one output of one board gave after an action. */
export interface Given {
  readonly output: Output;
  readonly board: number;
  /** In order, and never empty. */
  readonly things: readonly Want[];
  /** When each came, in ms from the end of the action. */
  readonly times: readonly number[];
}

/** One run from power-on. */
export interface Observed {
  /** What followed each deed. With no deed, what followed power-on. */
  readonly answers: readonly (readonly Given[])[];
  /** How many presses and gestures had no answer. */
  readonly ignored: number;
}

const LEDS: Output = { type: "shows" };

/** Of a longer answer only the end is kept, and of one that never ends only the start. */
const MOST_THINGS = { ending: 8, endless: 4 };

/** An output that has changed this lately, in ms, once the boards were left to rest, never rests. */
const RESTLESS_MS = 3000;

/** Plays these deeds on fresh boards. It stops at a crash. */
export function observe(
  powerOn: PowerOn,
  seed: number,
  hand: Hand,
  deeds: readonly Deed[],
  boards = boardsOf({ steps: deeds }),
): Observed {
  const play = new Play(powerOn, seed, boards, hand, deeds.slice(0, 1));
  const { bench } = play;
  const { actions } = bench.trial.driver;
  const answers: Given[][] = [];
  if (deeds.length === 0) {
    play.rest();
    answers.push(givenSince(bench, 0, 0));
  }
  for (const [index, deed] of deeds.entries()) {
    const count = actions.length;
    if (play.through([deed])) break;
    const [action, next] = [deed.actions[0], deeds[index + 1]?.actions[0]];
    const from = actions[count]?.at ?? bench.time;
    const to = Math.max(from, actions.at(-1)?.at ?? 0);
    const prepares = isSetting(action) && next !== undefined && !isSetting(next);
    // Looking takes time, which a wait does not leave. What follows power-on may be a title.
    const isHurried = next && [action?.type, next.type].includes("wait");
    if (isHurried || (next && action?.type === "down") || (prepares && index === 0)) {
      answers.push([]);
      continue;
    }
    play.rest();
    const isFromPowerOn = index === 0 && action?.type === "sensor";
    const given = givenSince(bench, from, to).map((one) => (isFromPowerOn ? endOf(one) : one));
    answers.push(given.length > 0 || prepares ? given : [standing(bench, action?.board ?? 0)]);
  }
  return { answers, ignored: play.answers.filter((isAnswered) => !isAnswered).length };
}

function endOf(given: Given): Given {
  return { ...given, things: given.things.slice(-1), times: given.times.slice(-1) };
}

function isSetting(action: Action | undefined): boolean {
  return action?.type === "sensor" || action?.type === "pin" || action?.type === "acceleration";
}

/** That an action changes nothing is worth checking too. */
function standing(bench: Bench, board: number): Given {
  const things = bench.scenesOf(LEDS, board, bench.time).map((scene) => thingIn(scene, LEDS));
  return { output: LEDS, board, things: things.slice(-1), times: [0] };
}

function givenSince(bench: Bench, from: number, to: number): Given[] {
  return bench.trial.driver.boards.flatMap(({ recording }, board) => {
    const written = new Map(
      recording.pins.map(({ pin, servoAngle }): [string, Output] => {
        return [pin, { type: servoAngle === undefined ? "pin" : "servo", pin }];
      }),
    );
    const outputs: Output[] = [LEDS, { type: "plays" }, { type: "prints" }, ...written.values()];
    return outputs.flatMap((output) => {
      const scenes = answerOf(bench, output, board, from);
      if (scenes.length === 0) return [];
      const things = scenes.map((scene) => thingIn(scene, output));
      return { output, board, things, times: scenes.map(({ at }) => Math.max(0, at - to)) };
    });
  });
}

/** The scenes that a person would name as an output's answer. */
function answerOf(bench: Bench, output: Output, board: number, from: number): Scene[] {
  const fresh = bench.scenesOf(output, board, from).filter(({ at }) => at >= from);
  const isEndless = bench.time - (fresh.at(-1)?.at ?? -Infinity) < RESTLESS_MS;
  if (output.type === "plays") return fresh.slice(0, 1);
  if (output.type !== "shows") {
    const lasting = fresh.filter(({ at, end }) => output.type === "prints" || end > at);
    return gistOf(lasting, isEndless);
  }

  const log = bench.logs[board];
  const readable = fresh.filter(({ at, end }) => end - at >= READABLE_MS);
  const lit = readable.filter((scene) => !isEmpty(scene));
  const [first] = lit;
  if (!first) return log && (fresh.length > 0 || log.lastShownAt >= from) ? [log.latest] : [];
  const isOneThing = lit.every((scene) => lookOf(scene) === lookOf(first));
  const blinks = isEndless && isOneThing && lit.length > 1 && !first.frames;
  if (blinks) return gistOf(readable.slice(readable.indexOf(first)), true);
  // A loop may show the old reading once more before it takes the new one.
  const old = log?.scenes.findLast((scene) => scene.at < from && !isEmpty(scene));
  const start = lit.findIndex((scene) => !old || lookOf(scene) !== lookOf(old));
  return gistOf(lit.slice(Math.max(0, start)), isEndless);
}

/** Without what is said twice running. A loop is followed until it comes round. */
function gistOf(scenes: readonly Scene[], isEndless: boolean): Scene[] {
  const looks = scenes.map(lookOf);
  const changes = scenes.filter((_, index) => looks[index] !== looks[index - 1]);
  if (!isEndless) return changes.length > MOST_THINGS.ending ? changes.slice(-1) : changes;
  const start = changes.slice(0, MOST_THINGS.endless);
  const round = start.map(lookOf).findIndex((look, index, all) => all.indexOf(look) < index);
  return round < 0 ? start : start.slice(0, round + 1);
}

/** A scene as the least that a brief would ask: a number without its label, a sound of any pitch. */
function thingIn(scene: Scene, { type }: Output): Want {
  const { leds, text, level } = scene;
  if (type === "plays" || (type === "pin" && level === PIN_RANGE.max)) return { type: "anything" };
  if (type !== "servo" && isEmpty(scene)) return { type: "nothing" };
  const [number, ...others] = numbersIn(scene);
  if (number !== undefined && others.length === 0) {
    const plain = Number(number.toFixed(4));
    return { type: "number", min: plain, max: plain };
  }
  if (text !== undefined)
    return text.trim() ? { type: "text", text: text.trim() } : { type: "anyText" };
  const name = iconOf(leds ?? 0);
  return name ? { type: "icon", name } : { type: "drawing", leds: leds ?? 0 };
}
