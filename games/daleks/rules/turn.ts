import type { Dice } from "../../../common/dice";
import type { Step } from "../../core/game";
import { fail, ok, type Result } from "../../../common/result";
import { distance, isCaught, type Dalek, type Direction } from "./field";
import { isDeadly, moveDaleks } from "./march";
import { canTeleport, drawLanding, hasSafeTeleport, isLevel, nextWave } from "./placement";
import { VARIANTS } from "./settings";
import { afterZap, canPush, safeDirections, takeStep, zapVerdict } from "./steps";
import type { Daleks, DaleksEvent, DaleksMove, DaleksRefusal, DaleksState } from "./types";

type Outcome = Result<Step<Daleks>, DaleksRefusal>;

/** A Dalek crushed under a pushed heap earns this many times its worth. */
const CRUSH_BONUS = 2;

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
  const stepped = takeStep(state.field, direction, canPush(state));
  if (!stepped.ok) return stepped;
  const { field, heap, crushed } = stepped.value;
  const to = field.doctor;
  if (isSpared(state, isDeadly(field, to))) return fail({ code: "deadly" });
  const credits = crushed ? CRUSH_BONUS * worthOf(state, [crushed]) : 0;
  const walk: DaleksEvent =
    direction === 5 ? { type: "wait", turns: 1 } : { type: "step", direction, to };
  return ok({
    state: { ...state, field, credits: state.credits + credits },
    events: [heap ? { type: "push", direction, to, heap, credits } : walk],
  });
}

/** Whether safe moves refuse a move: it is fatal, and the Doctor can do something else. */
function isSpared(state: DaleksState, isFatal: boolean): boolean {
  if (!isFatal || !state.settings.safeMoves) return false;
  const canStep = safeDirections(state.field, canPush(state)).length > 0;
  return canStep || zapVerdict(state) === "safe" || canTeleport(state);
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
  if (isSpared(state, zapVerdict(state) === "deadly")) return fail({ code: "deadly" });
  const credits = worthOf(state, zapped);
  return ok({
    state: {
      ...state,
      field: afterZap(field),
      zappers: state.zappers - 1,
      credits: state.credits + credits,
    },
    events: [{ type: "zap", daleks: zapped, credits }],
  });
}

/** Waits until one more wait would be fatal, or no Dalek is left. */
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
    return { type: "crash", ...crash, credits: creditsFor(state, crash.daleks, crash.fast) };
  });
  if (isCaught(field)) events.push({ type: "caught" });
  const credits = crashes.reduce(
    (sum, { daleks, fast }) => sum + creditsFor(state, daleks, fast),
    0,
  );
  return {
    state: { ...state, field, credits: state.credits + credits, turns: state.turns + 1 },
    events,
  };
}

/** What so many Daleks earn. The fast ones among them count twice. */
function creditsFor(state: DaleksState, daleks: number, fast = 0): number {
  return (daleks + fast) * VARIANTS[state.settings.rules].creditsPerDalek;
}

/** What these Daleks earn. */
export function worthOf(state: DaleksState, daleks: readonly Dalek[]): number {
  return creditsFor(state, daleks.length, daleks.filter(({ fast }) => fast).length);
}

function thenDaleks(acted: Outcome): Outcome {
  return acted.ok ? ok(followedBy(acted.value, daleksTurn)) : acted;
}

function followedBy(first: Step<Daleks>, next: (state: DaleksState) => Step<Daleks>): Step<Daleks> {
  const second = next(first.state);
  return { state: second.state, events: [...first.events, ...second.events] };
}

/** The state between a move's first event and the Daleks' answer, for the views that show it. */
export function afterAction(state: DaleksState, action: DaleksEvent | undefined): DaleksState {
  const { field } = state;
  if (action?.type === "teleport") return { ...state, field: { ...field, doctor: action.to } };
  const isStep = action?.type === "step" || action?.type === "push";
  const acted = isStep ? step(state, action.direction) : action?.type === "zap" && zap(state);
  return acted && acted.ok ? acted.value.state : state;
}
