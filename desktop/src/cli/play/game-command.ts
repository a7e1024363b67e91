// `recre GAME`: from its options to a game that is played or watched.

import type { GameDefinition } from "../../../../games/core/definition";
import { optionOf } from "../../../../common/format";
import type { Language } from "../../../../common/language";
import { levelText } from "../../../../games/core/levels/text";
import { PLAY_WORDS } from "../../../../games/core/messages/play";
import { dealMatch, randomSeed, type Opening } from "../../../../games/core/opening";
import { botScript } from "../../../../games/core/script";
import { Session } from "../../../../games/core/session";
import type { GivenSettings } from "../../../../games/core/settings";
import { listSavedGames } from "../../../../games/core/storage/saved-games";
import { settingWords } from "../../../../games/core/words";
import { playJson, watchJson } from "../../play/json-play";
import { homeStore, userFiles } from "../../storage/file-store";
import { readLines } from "../../terminal/line-reader";
import { CLI_WORDS } from "../../views/messages/cli";
import { catchSignals, type Context, type GlobalOptions } from "../call/context";
import { lastLinesOf, withFrontEnd } from "./front-ends";
import { invocation } from "../call/invocation";
import { askForMatch } from "./opening";
import { runGame } from "./run-game";
import { mustLoad } from "./saved-games";
import { checkedSettings, givenSettings, settingsError } from "../call/settings";
import { UserError } from "../call/user-error";

/** The options of a game's command, beside its settings. */
export interface GameOptions extends GlobalOptions {
  readonly json?: boolean;
  readonly load?: string;
  readonly resume?: boolean;
  readonly watch?: boolean;
  readonly play?: boolean;
  readonly bot?: string;
  readonly botTimeout?: string;
}

/** `recre GAME`. */
export async function gameCommand(
  context: Context,
  game: GameDefinition,
  options: GameOptions,
): Promise<void> {
  const { lang, out } = context;
  const { given, notice } = givenSettings(game, { ...options }, lang);
  const seed = options.seed ?? randomSeed();
  const loaded = loadAsked(game, given, options, lang);
  if (!loaded) checkAhead(game, given, lang);
  const ownScript =
    (options.bot ?? options.botTimeout) === undefined
      ? undefined
      : (await import("../study/watch-own-bot")).ownScripts(context, { ...options });
  const watches = game.isPureLuck ? !options.play && !loaded : options.watch || !!ownScript;
  const deal = (): Opening => {
    const dealt = dealMatch(game, given, seed);
    if (!dealt.ok) throw settingsError(game, dealt.error, lang);
    return { ...dealt.value, notice };
  };

  if (options.json) {
    const session = new Session(game, loaded ?? deal(), lang, {
      home: homeStore(),
      files: userFiles(),
    });
    const stop = catchSignals(context);
    if (!watches) return playJson(session, readLines(stop), out);
    const script = (ownScript ?? botScript)(session);
    await watchJson(session, script, out, stop);
    const isCutShort = ownScript && !stop.aborted && session.match.status === "playing";
    return context.err.print(isCutShort ? [script.ranOut] : []);
  }
  const ready = loaded ?? (watches ? deal() : undefined);
  return withFrontEnd(context, options, async (frontEnd) => {
    const opening = ready ?? (await askForMatch(frontEnd, game, given, seed));
    if (!opening) return undefined;
    const run = { watches, scriptOf: ownScript };
    return lastLinesOf(await runGame(frontEnd, game, { notice, ...opening }, run), context);
  });
}

/** The match that `--load` or `--resume` asks for, if either does. */
function loadAsked(
  game: GameDefinition,
  given: GivenSettings,
  options: GameOptions,
  lang: Language,
): Opening | undefined {
  const { load, resume, seed } = options;
  const words = CLI_WORDS[lang];
  const { name } = game.rules;
  if (load !== undefined && resume) throw new UserError(words.either("--load", "--resume"));
  if (load === undefined && !resume) return undefined;

  const from = load ?? listSavedGames(homeStore(), name)[0];
  if (from === undefined) {
    const start = usualCall(game) + (game.isPureLuck ? " --play" : "");
    throw new UserError(words.nothingToResume(invocation(start)));
  }
  const loaded = mustLoad(game, from, lang);

  // Repeating the options that started the game is harmless; changing one would be ignored.
  const { match } = loaded;
  if (levelText(given) && levelText(given) !== levelText(match.state.settings)) {
    throw new UserError(words.differsFromSave("--level"));
  }
  const saved = JSON.stringify(match.state.settings);
  const changed = Object.keys(given).find((setting) => {
    const asked = checkedSettings(
      game,
      { ...match.state.settings, [setting]: given[setting] },
      lang,
    );
    return JSON.stringify(asked) !== saved;
  });
  const differs = changed ?? (seed !== undefined && seed !== match.seed ? "seed" : undefined);
  if (differs) throw new UserError(words.differsFromSave(optionFor(game, differs, options)));
  return loaded;
}

/** What was typed to give a setting: its option, the command's argument, or a file that holds it. */
function optionFor(game: GameDefinition, setting: string, options: GameOptions): string {
  if (setting === game.setup?.argument) return "N";
  const candidates = [setting, ...Object.keys(game.fileOptions?.takes ?? {})];
  return optionOf(candidates.find((option) => option in options) ?? setting);
}

/** Refuses wrong options before any question is asked, as no answer could mend them. */
function checkAhead(game: GameDefinition, given: GivenSettings, lang: Language): void {
  const { fields } = game.rules;
  const { argument = "" } = game.setup ?? {};
  const required = given[argument] === undefined ? fields[argument] : undefined;
  if (required) {
    const { label } = settingWords(game.words[lang], argument);
    const allowed = PLAY_WORDS[lang].allowed(required);
    throw new UserError(CLI_WORDS[lang].needsNumber(label, allowed, invocation(usualCall(game))));
  }
  const least = (game.setup?.asks ?? []).map((setting) => {
    const spec = fields[setting];
    return [setting, spec?.kind === "integer" ? spec.min : undefined];
  });
  checkedSettings(game, { ...Object.fromEntries(least), ...given }, lang);
}

/** The game's name, with its usual argument if it takes one. */
function usualCall({ rules, setup }: GameDefinition): string {
  const spec = rules.fields[setup?.argument ?? ""];
  return spec ? `${rules.name} ${spec.default}` : rules.name;
}
