// A game's settings as a form or an address gives them.

import { inEachLanguage, type Translated } from "../../../common/language";
import { fail, ok, type Result } from "../../../common/result";
import type { GameDefinition, OpenFile } from "../../../games/core/definition";
import { PLAY_WORDS } from "../../../games/core/messages/play";
import { settingsProblem } from "../../../games/core/messages/settings";
import type { BadSetting, Conflict, GivenSettings } from "../../../games/core/settings";
import { settingWords } from "../../../games/core/words";
import type { CarriedFiles } from "../shell/address";
import { namingFields, refuse, type Refusal } from "./refusal";

/** Settings and file options, as the command takes them, and the files that they name. */
export interface Options {
  readonly given: GivenSettings;
  readonly files: CarriedFiles;
}

/** The settings that a request's files stand for, with what there is to say of them. */
export function readFileOptions(
  game: GameDefinition,
  { given, files }: Options,
): Result<{ given: GivenSettings; notice?: Translated<string> }, Refusal> {
  const { fileOptions } = game;
  const usesFiles = Object.keys(fileOptions?.takes ?? {}).some((option) => option in given);
  if (!fileOptions || !usesFiles) return ok({ given });
  const reads = inEachLanguage((lang) => fileOptions.read(given, opener(files), lang));
  const said = inEachLanguage((lang) => {
    const read = reads[lang];
    return namingFields((read.ok ? read.value.notice : read.error.message) ?? "", game, lang);
  });
  return reads.en.ok
    ? ok({ given: reads.en.value.given, notice: said })
    : fail({ code: reads.en.error.code, message: said });
}

/** Says why settings make no game, by the names of their fields. */
export function refuseSettings(
  game: GameDefinition,
  error: BadSetting | Conflict,
): Result<never, Refusal> {
  return refuse(error.code, (lang) => {
    const why = namingFields(settingsProblem(error, game.words[lang], lang), game, lang);
    const subject = "setting" in error && settingWords(game.words[lang], error.setting).label;
    return subject ? PLAY_WORDS[lang].concerning(subject, why) : why;
  });
}

function opener(files: CarriedFiles): OpenFile {
  return (file, megabytes) => {
    const bytes = Object.hasOwn(files, file) ? files[file] : undefined;
    if (!bytes) return fail({ code: "missing", file });
    return bytes.length > megabytes * 2 ** 20
      ? fail({ code: "tooLarge", file, megabytes })
      : ok(bytes);
  };
}
