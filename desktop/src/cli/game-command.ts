// The commands that play one game: recre daleks, train, snakes, dungeon, memory and replay.

import { invocation } from "../play/commands";
import { playJson, watchJson } from "../play/json-play";
import type { Kit } from "../play/kit";
import { Match } from "../play/match";
import { botScript, replayScript, type Script } from "../play/script";
import { Session, type Opening } from "../play/session";
import type { GivenSettings } from "../../../games/core/settings";
import { readSave } from "../storage/save-file";
import { listShelved } from "../storage/shelf";
import { readLines } from "../terminal/line-reader";
import { paint } from "../terminal/text";
import { optionOf } from "../../../games/core/format";
import type { Language } from "../../../games/core/language";
import { CLI_WORDS } from "../views/messages/cli";
import { fileProblem } from "../views/messages/files";
import { PLAY_WORDS } from "../views/messages/play";
import { catchSignals, randomSeed, type Context, type GlobalOptions } from "./context";
import { gameNamed, GAMES } from "./games";
import { askForMatch, dealMatch } from "./opening";
import { playGame, watchGame, type Outcome } from "./run-game";
import { mustLoad } from "./saved-games";
import { checkedSettings, givenSettings, settingsError } from "./settings";
import { onStage, type Farewell } from "./stages";
import { UserError } from "./user-error";

/** The options of a game's command, beside its settings. */
export interface GameOptions extends GlobalOptions {
  readonly json?: boolean;
  readonly load?: string;
  readonly resume?: boolean;
  readonly watch?: boolean;
  readonly play?: boolean;
}

/** `recre GAME`. */
export async function gameCommand(context: Context, kit: Kit, options: GameOptions): Promise<void> {
  const { lang } = context;
  const given = await givenSettings(kit, { ...options }, lang);
  const seed = options.seed ?? randomSeed();
  const loaded = loadAsked(kit, given, options, lang);
  if (!loaded) checkAhead(kit, given, lang);
  const watches = kit.hints ? options.watch : !options.play && !loaded;

  if (watches || options.json) {
    const opening = loaded ? { ok: true as const, value: loaded } : dealMatch(kit, given, seed);
    if (!opening.ok) throw settingsError(kit, opening.error, lang);
    const session = new Session(kit, opening.value, lang);
    if (watches) return watch(context, options, session, botScript(session));
    return playJson(session, readLines(catchSignals(context)), context.out);
  }
  return onStage(context, options, async (stage) => {
    const opening = loaded ?? (await askForMatch(stage, kit, given, seed));
    return opening && farewellOf(await playGame(stage, kit, opening), context);
  });
}

/** `recre replay FILE`. */
export async function replayCommand(
  context: Context,
  file: string,
  options: GameOptions,
): Promise<void> {
  const { lang } = context;
  const save = readSave(
    file,
    GAMES.map(({ rules }) => rules),
  );
  if (!save.ok) throw new UserError(fileProblem(save.error, lang));
  const kit = gameNamed(save.value.game);
  const match = kit && Match.restore(kit.rules, save.value);
  if (!match || match.moves.length < save.value.moves.length) {
    throw new UserError(CLI_WORDS[lang].cannotReplay(file));
  }
  const session = new Session(kit, { match: match.rewound() }, lang);
  return watch(context, options, session, replayScript(session, match.moves));
}

function watch(
  context: Context,
  options: GameOptions,
  session: Session,
  script: Script,
): Promise<void> {
  if (options.json) return watchJson(session, script, context.out, catchSignals(context));
  return onStage(context, options, async (stage) =>
    farewellOf(await watchGame(stage, session, script), context),
  );
}

function farewellOf({ result, news, next }: Outcome, { out }: Context): Farewell {
  const headline = out.fit(result ? [result] : []).map((text) => paint("strong", text));
  return {
    // The next command is left whole, to be copied.
    lines: [...headline, ...out.fit(news), ...(next ? [next] : [])],
    showLast: result !== undefined,
  };
}

/** The match that `--load` or `--resume` asks for, if either does. */
function loadAsked(
  kit: Kit,
  given: GivenSettings,
  { load, resume, seed }: GameOptions,
  lang: Language,
): Opening | undefined {
  const words = CLI_WORDS[lang];
  const { name } = kit.rules;
  if (load !== undefined && resume) throw new UserError(words.either("--load", "--resume"));
  if (load === undefined && !resume) return undefined;

  const from = load === undefined ? listShelved(name)[0] : { file: load };
  if (!from)
    throw new UserError(words.nothingToResume(invocation(kit.hints ? name : `${name} 2 --play`)));
  const loaded = mustLoad(kit, from, lang);

  // Repeating the options that started the game is harmless; changing one would be ignored.
  const { match } = loaded;
  const saved = JSON.stringify(match.state.settings);
  const changed = Object.keys(given).find((setting) => {
    const asked = checkedSettings(
      kit,
      { ...match.state.settings, [setting]: given[setting] },
      lang,
    );
    return JSON.stringify(asked) !== saved;
  });
  const differs = changed ?? (seed !== undefined && seed !== match.seed ? "seed" : undefined);
  if (differs)
    throw new UserError(words.differsFromSave(differs === kit.argument ? "N" : optionOf(differs)));
  return loaded;
}

/** Refuses wrong options before any question is asked, as no answer could mend them. */
function checkAhead(kit: Kit, given: GivenSettings, lang: Language): void {
  const { name, fields } = kit.rules;
  const { argument } = kit;
  const required =
    argument === undefined || given[argument] !== undefined ? undefined : fields[argument];
  if (required) {
    const label = kit.view.words[lang].settings[argument ?? ""]?.label ?? "";
    const allowed = PLAY_WORDS[lang].allowed(required);
    throw new UserError(
      CLI_WORDS[lang].needsNumber(label, allowed, invocation(`${name} ${required.default}`)),
    );
  }
  const least = (kit.asks ?? []).map((setting) => {
    const field = fields[setting];
    return [setting, field?.kind === "integer" ? field.min : undefined];
  });
  checkedSettings(kit, { ...Object.fromEntries(least), ...given }, lang);
}
