import { parseMoves } from "../../../../games/train/rules/commands";
import { apply } from "../../../../games/train/rules/orders";
import type { TrainState } from "../../../../games/train/rules/types";
import { paint, type Span } from "../../terminal/text";
import type { Language } from "../../../../games/core/language";
import { energyText, TRAIN_WORDS } from "../messages/train";

/** What a line of orders would do, and the cell where it would end. Nothing for other text. */
export function forecast(
  start: TrainState,
  line: string,
  lang: Language,
): { text: Span; target: number } | undefined {
  const words = TRAIN_WORDS[lang];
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

  const cost = energyText(state, state.unitsSpent - start.unitsSpent, lang);
  const summary = words.forecast(cost, state.position, energyText(state, state.unitsLeft, lang));
  const verdict = state.status === "won" ? words.labels.wins : warning;
  const text = [verdict, state === start ? "" : summary].join(" ").trim();
  return { text: paint(warning === "" ? "strong" : "danger", text), target: state.position };
}
