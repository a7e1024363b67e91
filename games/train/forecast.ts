import { parseMoves } from "./rules/commands";
import { apply } from "./rules/orders";
import type { TrainState } from "./rules/types";
import type { TrainWords } from "./words";

/** What some orders would do, in a sentence, and the cell where they would end. */
export interface Forecast {
  readonly text: string;
  /** Whether an order would be refused, be cut short or lose the game. */
  readonly isWarning: boolean;
  readonly target: number;
}

/** The forecast of a line of orders. Other text has none. */
export function forecast(start: TrainState, line: string, words: TrainWords): Forecast | undefined {
  // A word still being typed is no order yet, but those before it are.
  const parsed = parseMoves(line);
  const orders = parsed.ok ? parsed : parseMoves(line.slice(0, parsed.error.at));
  if (!orders.ok || orders.value.length === 0) return undefined;

  let state = start;
  let warning = "";
  for (const order of orders.value) {
    const played = apply(state, order);
    if (played.ok) state = played.value.state;
    if (!played.ok) warning = words.refusal(played.error);
    else if (state.status === "lost") warning = words.labels.breaksDown;
    else if (played.value.interrupted)
      warning = words.narrate([{ type: "cutShort" }], state).join("");
    if (warning !== "" || state.status === "won") break;
  }

  const cost = words.energy(state, state.unitsSpent - start.unitsSpent);
  const summary = words.forecast(cost, state.position, words.energy(state, state.unitsLeft));
  const verdict = state.status === "won" ? words.labels.wins : warning;
  const text = [verdict, state === start ? "" : summary].join(" ").trim();
  return { text, isWarning: warning !== "", target: state.position };
}
