// `--level NAME|FILE`. In a link, the option holds the text of the level itself.

import type { Explained, FileOptions, OpenFile } from "../definition";
import { optionOf } from "../../../common/format";
import type { Game } from "../game";
import type { Language } from "../../../common/language";
import { fileProblem } from "../messages/files";
import { fail, ok, type Result } from "../../../common/result";
import { decodeExactly } from "../../../common/text";
import type { Level, Levels } from "./level";
import { openLevel } from "./open";
import { levelProblem } from "./problem-words";
import { shippedLike, shippedNamed } from "./shipped";
import { makeLevel } from "./text";
import { LEVEL_WORDS } from "./words";

/** The largest file that is looked at. */
export const MAX_LEVEL_MEGABYTES = 1;

/** The option of a game that has levels. It gives every setting, so that no question is left. */
export function levelOption(rules: Pick<Game, "checkSettings">, levels: Levels): FileOptions {
  return {
    takes: { level: "file" },
    read(given, open, lang) {
      const level = readLevel(levels, String(given.level), open, lang);
      if (!level.ok) return level;
      const checked = rules.checkSettings({ ...given, level: level.value });
      if (checked.ok) return ok({ given: { ...checked.value } });
      const { error } = checked;
      return "setting" in error && !levels.freeSettings.includes(error.setting)
        ? refuse(LEVEL_WORDS[lang].decidedByLevel(optionOf(error.setting)))
        : ok({ given: { ...given, level: level.value } });
    },
  };
}

/** The shortest value of the option that gives a level with no file: its name, or else its text. */
export function levelArgument(levels: Levels, level: Level): string {
  const text = makeLevel(levels, level);
  const shipped = shippedLike(levels, level);
  return shipped && makeLevel(levels, shipped) === text ? shipped.name : text;
}

/** The text of the level that the option names or holds, once it is known to be playable. */
function readLevel(
  levels: Levels,
  asked: string,
  open: OpenFile,
  lang: Language,
): Result<string, Explained> {
  const words = LEVEL_WORDS[lang];
  const check = (text: string, source: string): Result<string, Explained> => {
    const level = openLevel(levels, text);
    return level.ok
      ? ok(level.value.text)
      : refuse(levelProblem(levels, level.error, lang, source));
  };
  const shipped = shippedNamed(levels, asked);
  if (shipped) return ok(makeLevel(levels, shipped));
  if (asked.includes("\n")) return check(asked, words.level);

  const bytes = open(asked, MAX_LEVEL_MEGABYTES);
  const text = bytes.ok ? decodeExactly(bytes.value, asked) : bytes;
  if (text.ok) return check(text.value, asked);
  const isUnknown = asked === "" || ["missing", "noFolder"].includes(text.error.code);
  return refuse(
    isUnknown ? words.noSuchLevel(asked, levels.shipped.length) : fileProblem(text.error, lang),
  );
}

function refuse(message: string): Result<never, Explained> {
  return fail({ code: "badLevel", message });
}
