import type { GameDefinition } from "../../../../games/core/definition";
import { readableJson } from "../../../../common/text";
import { viewOf } from "../../views/game-view";
import type { Context } from "../call/context";
import { checkedSettings, givenSettings } from "../call/settings";

/** `recre analyse GAME`. */
export async function analyseCommand(
  { lang, out, display }: Context,
  game: GameDefinition,
  options: Readonly<Record<string, unknown>>,
): Promise<void> {
  const { given, notice } = givenSettings(game, options, lang);
  const settings = checkedSettings(game, given, lang);
  const analysis = game.analyse?.(settings) ?? {};
  if (options.json) return out.printJson({ game: game.rules.name, settings, ...analysis, notice });

  const view = await viewOf(game);
  const look = { ascii: display.ascii, art: options.art !== false };
  if (notice) out.print(out.fit([notice]));
  out.print(view.analysis?.(settings, analysis, lang, look) ?? readableJson(analysis).split("\n"));
}
