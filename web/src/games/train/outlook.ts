import type { Language } from "../../../../common/language";
import { TRAIN_WORDS } from "../../../../games/train";
import { costs } from "../../../../games/train/describe";
import { forecast } from "../../../../games/train/forecast";
import { formatMove } from "../../../../games/train/rules/commands";
import { cratesAt } from "../../../../games/train/rules/orders";
import type { TrainState } from "../../../../games/train/rules/types";
import { craneOrder, outcome, reachOf, type Plan } from "./plan";
import { RAILWAY_WORDS } from "./words";

/** What a plan would come to, in a sentence or two. */
export interface Outlook {
  readonly text: string;
  /** "bad" if the energy would not last, "warn" if it would leave no way to recharge. */
  readonly tone: "plain" | "warn" | "bad";
}

/** The cost of the journey that is planned, or else what can be done here. */
export function outlookOf(state: TrainState, plan: Plan, lang: Language): Outlook {
  const words = RAILWAY_WORDS[lang];
  if (plan.target === state.position) return outlookHere(state, plan, lang);
  const order = { type: "go", cell: plan.target } as const;
  const { text = "", isWarning } = forecast(state, formatMove(order), TRAIN_WORDS[lang]) ?? {};
  if (isWarning) return { text, tone: "bad" };
  if (isStranded(outcome(state, order))) return { text: `${words.stranded} ${text}`, tone: "warn" };
  return { text: `${nameOf(state, plan.target, lang)} ${text}`.trim(), tone: "plain" };
}

/** What a line that is being typed would come to, and where it would stop, if it holds any order. */
export function outlookOfLine(
  state: TrainState,
  line: string,
  lang: Language,
): (Outlook & { readonly target: number }) | undefined {
  const coming = forecast(state, line, TRAIN_WORDS[lang]);
  return (
    coming && { text: coming.text, target: coming.target, tone: coming.isWarning ? "bad" : "plain" }
  );
}

function outlookHere(state: TrainState, plan: Plan, lang: Language): Outlook {
  const words = RAILWAY_WORDS[lang];
  const isFatal = (type: "load" | "unload"): boolean =>
    outcome(state, craneOrder(state, type, plan)).status === "lost";
  if (isFatal("load") || isFatal("unload")) return { text: words.craneWarning, tone: "bad" };
  const advice = isAllDelivered(state) ? words.goHome : words.invitation;
  return { text: `${advice} ${costs(state, TRAIN_WORDS[lang])}`, tone: "plain" };
}

/** Whether the track has charging points, but neither one of them nor the win is in reach. */
function isStranded(state: TrainState): boolean {
  // Set down, the load would weigh nothing: only an empty train's reach is beyond doubt.
  const [first, last] = reachOf({ ...state, load: 0 });
  const isInReach = (cell: number): boolean => cell >= first && cell <= last;
  return state.chargers.length > 0 && !state.chargers.some(isInReach) && !isInReach(0);
}

function isAllDelivered({ lots, load }: TrainState): boolean {
  return lots.length === 0 && load === 0;
}

/** What stands on a cell, as a sentence. */
function nameOf(state: TrainState, cell: number, lang: Language): string {
  const { labels } = TRAIN_WORDS[lang];
  const words = RAILWAY_WORDS[lang];
  const crates = cratesAt(state, cell);
  const names = [
    cell === 0 && labels.garage,
    cell === state.length - 1 && labels.warehouse,
    state.chargers.includes(cell) && words.charger,
    crates > 0 && words.crates(crates),
  ];
  return names.flatMap((name) => (name ? `${name}.` : [])).join(" ");
}
