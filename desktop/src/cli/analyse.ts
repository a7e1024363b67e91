import { analyseSnakes } from "../../../games/snakes/analysis";
import type { Kit } from "../play/kit";
import { checkSettings } from "../../../games/snakes/rules/settings";
import { analysisLines } from "../views/study/analysis";
import type { Context } from "./context";
import { givenSettings, settingsError } from "./settings";

/** `recre analyse snakes`. */
export async function analyseCommand(
  { lang, out, display }: Context,
  kit: Kit,
  options: Readonly<Record<string, unknown>>,
): Promise<void> {
  const checked = checkSettings(await givenSettings(kit, options, lang));
  if (!checked.ok) throw settingsError(kit, checked.error, lang);
  const settings = checked.value;
  const analysis = analyseSnakes(settings);
  if (options.json) return out.printJson({ game: kit.rules.name, settings, ...analysis });
  const look = { ascii: display.ascii, art: options.art !== false };
  out.print(analysisLines(settings, analysis, lang, look));
}
