import type { Dice } from "../../../common/dice";
import type { Step } from "../../core/game";
import { fail, ok, type Result } from "../../../common/result";
import {
  distance,
  isCaught,
  isDeadly,
  moveDaleks,
  neighbour,
  obstacleAt,
  safeDirections,
  type Direction,
} from "./field";
import { canTeleport, drawLanding, hasSafeTeleport, isLevel, nextWave } from "./placement";
import { VARIANTS } from "./settings";
import type { Daleks, DaleksEvent, DaleksMove, DaleksRefusal, DaleksState } from "./types";

type Outcome = Result<Step<Daleks>, DaleksRefusal>;

/** One move: the Doctor acts, the Daleks answer, and a cleared field gets its next wave. */
export function apply(state: DaleksState, move: DaleksMove, dice: Dice): Outcome {
  const played = playOut(state, move, dice);
  if (!played.ok || played.value.state.field.daleks.length > 0 || isLevel(state)) return played;
  return ok(followedBy(played.value, (cleared) => nextWave(cleared, dice)));
}

function playOut(state: DaleksState, move: DaleksMove, dice: Dice): Outcome {
  switch (move.type) {
    case "step":
      return thenDaleks(step(state, move.direction));
    case "teleport":
      return thenDaleks(teleport(state, dice));
    case "zap":
      return thenDaleks(zap(state));
    case "hold":
      return hold(state);
  }
}

function step(state: DaleksState, direction: Direction): Outcome {
  const { field } = state;
  const to = neighbour(field.doctor, direction);
  const obstacle = obstacleAt(field, to);
  if (obstacle) return fail({ code: obstacle });
  if (state.settings.safeMoves && isDeadly(field, to) && hasWayOut(state)) {
    return fail({ code: "deadly" });
  }
  return ok({
    state: { ...state, field: { ...field, doctor: to } },
    events: [direction === 5 ? { type: "wait", turns: 1 } : { type: "step", direction, to }],
  });
}

/** Whether the Doctor can do anything but walk to his death. */
function hasWayOut(state: DaleksState): boolean {
  return safeDirections(state.field).length > 0 || zap(state).ok || canTeleport(state);
}

function teleport(state: DaleksState, dice: Dice): Outcome {
  if (isLevel(state)) return fail({ code: "noLanding", inLevel: true });
  const to = drawLanding(state, dice);
  if (!to) return fail({ code: "noLanding" });
  const { safeTeleports } = state;
  return ok({
    state: {
      ...state,
      field: { ...state.field, doctor: to },
      teleports: state.teleports + 1,
      safeTeleports: safeTeleports === null ? null : Math.max(0, safeTeleports - 1),
    },
    events: [{ type: "teleport", to, safe: hasSafeTeleport(state) }],
  });
}

function zap(state: DaleksState): Outcome {
  if (state.zappers === 0) return fail({ code: "noZapper" });
  const { field } = state;
  const zapped = field.daleks.filter((dalek) => distance(dalek, field.doctor) === 1);
  if (zapped.length === 0) return fail({ code: "nothingToZap" });
  const credits = creditsFor(state, zapped.length);
  return ok({
    state: {
      ...state,
      field: { ...field, daleks: field.daleks.filter((dalek) => !zapped.includes(dalek)) },
      zappers: state.zappers - 1,
      credits: state.credits + credits,
    },
    events: [{ type: "zap", daleks: zapped, credits }],
  });
}

/** Waits until a Dalek is adjacent or none is left. It cannot be fatal. */
function hold(start: DaleksState): Outcome {
  if (!canHold(start)) return fail({ code: "tooCloseToHold" });
  const turns: (readonly DaleksEvent[])[] = [];
  let state = start;
  while (canHold(state)) {
    const turn = daleksTurn(state);
    turns.push(turn.events);
    state = turn.state;
  }
  return ok({ state, events: [{ type: "wait", turns: turns.length }, ...turns.flat()] });
}

function canHold({ field }: DaleksState): boolean {
  return field.daleks.length > 0 && !isDeadly(field, field.doctor);
}

/** The second half of a turn: the Daleks move, crash and perhaps catch the Doctor. */
export function daleksTurn(state: DaleksState): Step<Daleks> {
  const { field, crashes } = moveDaleks(state.field);
  const events = crashes.map((crash): DaleksEvent => {
    return { type: "crash", ...crash, credits: creditsFor(state, crash.daleks) };
  });
  if (isCaught(field)) events.push({ type: "caught" });
  const credits = creditsFor(state, state.field.daleks.length - field.daleks.length);
  return {
    state: { ...state, field, credits: state.credits + credits, turns: state.turns + 1 },
    events,
  };
}

function creditsFor(state: DaleksState, daleks: number): number {
  return daleks * VARIANTS[state.settings.rules].creditsPerDalek;
}

function thenDaleks(acted: Outcome): Outcome {
  return acted.ok ? ok(followedBy(acted.value, daleksTurn)) : acted;
}

function followedBy(first: Step<Daleks>, next: (state: DaleksState) => Step<Daleks>): Step<Daleks> {
  const second = next(first.state);
  return { state: second.state, events: [...first.events, ...second.events] };
}
