// From a move's events to the frames that show it.

import type { Played } from "../../../../games/core/match";
import { distance, type Field, type Position } from "../../../../games/daleks/rules/field";
import { marchesOf } from "../../../../games/daleks/rules/march";
import { afterAction, daleksTurn, worthOf } from "../../../../games/daleks/rules/turn";
import type { Daleks, DaleksEvent, DaleksState } from "../../../../games/daleks/rules/types";
import type { Timed } from "../frames";
import { SOUNDS } from "./sounds";

/** Daleks blowing up on a cell, and what they earn. */
export interface Burst extends Position {
  readonly turn: number;
  readonly credits: number;
}

/** One moment of a move. In a "march", the Daleks slide on from where `field` has them. */
export interface Frame extends Timed {
  readonly act: "zap" | "leave" | "land" | "march" | "settle" | "cleared" | "wave" | "caught";
  readonly field: Field;
  /** The cell that the Doctor hops from. */
  readonly from?: Position;
  /** The cell that a pushed heap slides to. */
  readonly pushed?: Position;
  /** Whether this is the march that only the fast Daleks take. */
  readonly isDash?: boolean;
  readonly bursts?: readonly Burst[];
}

const MS = {
  zap: 300,
  leave: 170,
  land: 230,
  march: 140,
  dash: 90,
  settle: 520,
  cleared: 620,
  wave: 900,
};

// A long hold is shown in time lapse: so many of its turns at most, each this quick.
const HOLD = { frames: 24, ms: 60 };

// No screen shows more bursts than this to any effect, and none shows a cell so far away.
const BURSTS = { most: 24, range: 100 };

/** The frames of the last of these moves. Those before it are not shown. */
export function framesOf(played: readonly Played<Daleks>[]): Frame[] {
  const last = played.at(-1);
  if (!last) return [];
  const { before, events } = last;
  const [action] = events;
  const acted = afterAction(before, action).field;
  const turns = action?.type === "wait" ? action.turns : 1;
  const march = turns > 1 ? holdFrames(before, turns) : turnFrames(before.field, acted, events);
  const isOver = acted.daleks.length === 0;
  return [
    ...actionFrames(before, acted, action),
    ...(isOver ? [] : march),
    ...endFrames(last, march.at(-1) as Frame, Math.max(turns, march.length)),
  ];
}

function actionFrames(before: DaleksState, field: Field, action: DaleksEvent | undefined): Frame[] {
  if (action?.type === "teleport") {
    return [
      { act: "leave", field: before.field, ms: MS.leave, sound: SOUNDS.leave },
      { act: "land", field, ms: MS.land, sound: SOUNDS.land },
    ];
  }
  if (action?.type !== "zap") return [];
  const bursts = action.daleks.map((dalek) => {
    return { x: dalek.x, y: dalek.y, credits: worthOf(before, [dalek]), turn: 0 };
  });
  return [{ act: "zap", field, bursts, ms: MS.zap, sound: SOUNDS.zap }];
}

/** The march of one turn, then the fast Daleks' dash. */
function turnFrames(before: Field, field: Field, events: readonly DaleksEvent[]): Frame[] {
  const march = stepFrame(before, field, events[0]);
  const [first, second] = field.daleks.some(({ fast }) => fast) ? marchesOf(field) : [];
  if (!first || !second) return [march];
  const crashes = events.filter(({ type }) => type === "crash").slice(0, first.crashes.length);
  const bursts = [...(march.bursts ?? []), ...burstsOf(crashes, field, 1)];
  const sound = crashes.length > 0 ? SOUNDS.crash : SOUNDS.dash;
  return [march, { act: "march", isDash: true, field: first.field, bursts, ms: MS.dash, sound }];
}

function stepFrame(before: Field, field: Field, action: DaleksEvent | undefined): Frame {
  const frame = { act: "march", field, ms: MS.march } as const;
  if (action?.type === "step") return { ...frame, from: before.doctor, sound: SOUNDS.step };
  if (action?.type !== "push") return { ...frame, sound: SOUNDS.tick };
  const { heap, credits } = action;
  const bursts = credits > 0 ? [{ ...heap, credits, turn: 0 }] : [];
  const sound = credits > 0 ? SOUNDS.crash : SOUNDS.push;
  return { ...frame, from: before.doctor, pushed: heap, bursts, sound };
}

/** The rules give only the end of a hold, so the turns that led there are played again. */
function holdFrames(start: DaleksState, turns: number): Frame[] {
  const stride = Math.ceil(turns / HOLD.frames);
  const frames: Frame[] = [];
  let state = start;
  let bursts: Burst[] = [];
  let hasCrashed = false;
  for (let turn = 1; turn <= turns; turn++) {
    if ((turns - turn) % stride === 0) {
      const sound = hasCrashed ? SOUNDS.crash : SOUNDS.tick;
      frames.push({ act: "march", field: state.field, bursts, ms: HOLD.ms, sound });
      hasCrashed = false;
    }
    if (turn === turns) break;
    const step = daleksTurn(state);
    const fresh = burstsOf(step.events, state.field, turn);
    hasCrashed ||= fresh.length > 0;
    bursts = [...bursts, ...fresh].slice(-BURSTS.most);
    state = step.state;
  }
  return frames;
}

/** What the last march comes to: crashes, a capture, or a cleared field and the next wave. */
function endFrames({ events, after }: Played<Daleks>, march: Frame, turn: number): Frame[] {
  const crashes = lastCrashes(events, march.field, after);
  const fresh = burstsOf(crashes, march.field, turn);
  const bursts = [...(march.bursts ?? []), ...fresh];
  const noise = fresh.length > 0 ? SOUNDS.crash : [];
  const { field } = after;
  const happened = (type: DaleksEvent["type"]): boolean => events.some((e) => e.type === type);

  if (happened("caught")) {
    return [{ act: "caught", field, bursts, ms: MS.cleared, sound: SOUNDS.caught }];
  }
  if (!happened("wave") && field.daleks.length > 0) {
    return bursts.length > 0 ? [{ act: "settle", field, bursts, ms: MS.settle, sound: noise }] : [];
  }
  const heaps = [...march.field.heaps, ...crashes.filter((event) => event.type === "crash")];
  const swept = { ...march.field, daleks: [], heaps };
  const sound = [...noise, ...SOUNDS.cleared];
  const cleared: Frame = { act: "cleared", field: swept, bursts, ms: MS.cleared, sound };
  const wave: Frame = { act: "wave", field, ms: MS.wave, sound: SOUNDS.wave };
  return happened("wave") ? [cleared, wave] : [cleared];
}

/** The crashes of a move's last turn: the last ones told, as many as account for its losses. */
function lastCrashes(
  events: readonly DaleksEvent[],
  start: Field,
  after: DaleksState,
): DaleksEvent[] {
  const isNewWave = events.at(-1)?.type === "wave";
  let lost = start.daleks.length - (isNewWave ? 0 : after.field.daleks.length);
  let first = events.length;
  while (lost > 0 && first > 0) {
    const event = events[--first];
    if (event?.type === "crash") lost -= event.daleks;
  }
  return events.slice(first);
}

/** The crashes nearest the Doctor. */
function burstsOf(events: readonly DaleksEvent[], { doctor }: Field, turn: number): Burst[] {
  return events
    .filter((event) => event.type === "crash")
    .filter((crash) => distance(crash, doctor) <= BURSTS.range)
    .sort((a, b) => distance(a, doctor) - distance(b, doctor))
    .slice(0, BURSTS.most)
    .map(({ x, y, credits }) => ({ x, y, credits, turn }));
}
