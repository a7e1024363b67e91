// Reads the text of a level: a header, lines such as `zappers: 2`, and the rows of the map.

import { LANGUAGES, type Language, type Translated } from "../../../common/language";
import { fail, ok, type Result } from "../../../common/result";
import { readSetting, type SettingSpec } from "../settings";
import { fold } from "../../../common/vocabulary";
import type { Level, Levels } from "./level";
import { parseMap, type NumberedLine } from "./parse-map";
import type { LevelFault, LevelProblem } from "./problems";
import { CAPTIONS, GAME_KEY, LEVEL_FORMAT, MAX_LEVEL_LENGTH } from "./text";

// Tried on a line as `plain` leaves it.
const HEADER = /^recre(?:level|niveau)[:=]?(?:version|v)?[:=]?(\d+)$/;

/** A level while its lines are being read. */
interface Draft {
  readonly title: Partial<Record<Language, string>>;
  readonly idea: Partial<Record<Language, string>>;
  readonly numbers: Record<string, number>;
}

/** The level that a text describes, or its first fault. Whether it can be won is not looked at. */
export function parseLevel(levels: Levels, text: string): Result<Level, LevelProblem> {
  if (text.length > MAX_LEVEL_LENGTH) return fail({ code: "tooLong" });
  const [header = { text: "", line: 1 }, ...lines] = meaningfulLines(text);
  const version = Number(HEADER.exec(plain(header.text))?.[1] ?? 0);
  if (version === 0) return fail({ code: "noHeader", line: header.line });
  if (version > LEVEL_FORMAT.version) return fail({ code: "newer", version, line: header.line });

  const draft: Draft = { title: {}, idea: {}, numbers: {} };
  const rows: NumberedLine[] = [];
  for (const { text, line } of lines) {
    // Two letters or more, then a colon or an equals sign. No row of a map has either sign.
    const [, key, value = ""] = /^(\p{L}[\p{L}\p{M}][^:=]*)[:=](.*)$/su.exec(text) ?? [];
    if (key === undefined) rows.push({ text, line });
    const fault = key === undefined ? undefined : readKey(levels, draft, key.trim(), value.trim());
    if (fault) return fail({ ...fault, line });
  }
  for (const [name, number] of Object.entries(levels.numbers)) {
    draft.numbers[name] ??= number.default;
  }
  const map = parseMap(levels, rows);
  return map.ok ? ok({ ...draft, rows: map.value }) : map;
}

/** The lines that are neither blank nor comments, without the marks that cannot be seen. */
function meaningfulLines(text: string): NumberedLine[] {
  return text
    .split(/\r\n|[\n\r\u2028]/)
    .map((line, i) => ({ text: line.replace(/[\u200b\ufeff]/g, "").trim(), line: i + 1 }))
    .filter(({ text }) => text !== "" && !text.startsWith("//"));
}

/** Takes one line's value into the draft, or says why it cannot. */
function readKey(levels: Levels, draft: Draft, key: string, value: string): LevelFault | undefined {
  const languageOf = (keys: Translated<string>): Language | undefined =>
    LANGUAGES.find((lang) => plain(keys[lang]) === plain(key));
  const set = (
    into: Record<string, unknown>,
    name: string,
    spec: SettingSpec,
  ): LevelFault | undefined => {
    if (name in into) return { code: "repeatedKey", word: key };
    into[name] = readSetting(spec, value);
    return into[name] === undefined ? { code: "badValue", word: value, spec } : undefined;
  };

  if (languageOf(GAME_KEY)) {
    return fold(value) === levels.game ? undefined : { code: "otherGame", word: value };
  }
  for (const caption of ["title", "idea"] as const) {
    const { key: keys, maxLength } = CAPTIONS[caption];
    const lang = languageOf(keys);
    if (lang) return set(draft[caption], lang, { kind: "text", maxLength, default: "" });
  }
  for (const [name, { key: keys, min, max }] of Object.entries(levels.numbers)) {
    if (languageOf(keys)) return set(draft.numbers, name, { kind: "integer", min, max });
  }
  return { code: "unknownKey", word: key };
}

/** A key without what makes no difference: "Move cost", "move-cost" and "moveCost" are the same. */
function plain(key: string): string {
  return fold(key).replace(/[\s_\p{Pd}]/gu, "");
}
