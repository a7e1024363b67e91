// A game's address holds what its command takes: `#/daleks?seed=7&rules=bsd`.

import type { GameDefinition, GameWithLevels } from "../../../games/core/definition";
import { excerpt } from "../../../common/format";
import type { Level } from "../../../games/core/levels/level";
import { levelIn } from "../../../games/core/levels/open";
import { levelArgument } from "../../../games/core/levels/option";
import { NAME_SETTINGS } from "../../../games/core/player-name";
import { unusualSettings } from "../../../games/core/ranking";
import { ok, type Result } from "../../../common/result";
import { lookUp } from "../../../common/vocabulary";
import { parseJson } from "../../../common/text";
import type { DealRequest } from "../engine/jobs";
import { refuse, type Refusal } from "../engine/refusal";
import { addressWith, carriedBytes, FILE_KEY, keyOf, makeAddress } from "../shell/address";
import { SITE_WORDS } from "../shell/words";
import { DRAFT_KEY } from "./trial";
import { GAME_WORDS } from "./words";

/** What an address asks for. With no seed, one is drawn. */
export type GameOptions = Omit<DealRequest, "seed"> & { readonly seed?: string };

// How the key starts of a setting that no option spells. Its value is JSON.
const WHOLE_KEY = "json:";

const FLAG = { on: ["", "true", "1", "yes", "on", "oui"], off: ["false", "0", "no", "off", "non"] };

/** Whether a query asks for a game, and not for its start screen. */
export function hasOptions(query: URLSearchParams): boolean {
  return [...query.keys()].some((key) => key !== "lang");
}

/** The options in a query. Their values are checked later, by the game. */
export function readOptions(
  game: GameDefinition,
  query: URLSearchParams,
): Result<GameOptions, Refusal> {
  const cutShort = refuse("badAddress", (lang) => SITE_WORDS[lang].cutShort);
  const { fields } = game.rules;
  const takes = game.fileOptions?.takes ?? {};
  const options = [...new Set([...Object.keys(fields), ...Object.keys(takes)])];
  const given = new Map<string, unknown>();
  const whole = new Map<string, unknown>();
  const files = new Map<string, Uint8Array>();

  for (const key of new Set(query.keys())) {
    const values = query.getAll(key);
    const [value = ""] = values;
    const option = options.find((each) => key === keyOf(each) || key === each);
    if (option && takes[option] === "files") {
      given.set(option, values);
    } else if (new Set(values).size > 1 || (option && given.has(option))) {
      return refuse("badAddress", (lang) => GAME_WORDS[lang].address.twice(excerpt(key)));
    } else if (option) {
      const flag = fields[option]?.kind === "flag" ? lookUp(FLAG, value) : undefined;
      given.set(option, flag ? flag === "on" : value);
    } else if (key.startsWith(FILE_KEY)) {
      const bytes = carriedBytes(value);
      if (!bytes) return cutShort;
      files.set(key.slice(FILE_KEY.length), bytes);
    } else if (key.startsWith(WHOLE_KEY) && isSetting(game, key.slice(WHOLE_KEY.length))) {
      const setting = parseJson(value);
      if (setting === undefined) return cutShort;
      whole.set(key.slice(WHOLE_KEY.length), setting);
    } else if (!["seed", "lang", DRAFT_KEY].includes(key)) {
      const known = ["seed", ...options.map(keyOf)].join(", ");
      return refuse("badAddress", (lang) =>
        GAME_WORDS[lang].address.noSuchOption(excerpt(key), known),
      );
    }
  }
  return ok({
    seed: query.get("seed") ?? undefined,
    given: Object.fromEntries(given),
    whole: Object.fromEntries(whole),
    files: Object.fromEntries(files),
  });
}

function isSetting({ rules, fileOptions }: GameDefinition, name: string): boolean {
  const usual = rules.checkSettings({});
  return Object.hasOwn(
    { ...rules.fields, ...fileOptions?.takes, ...(usual.ok && usual.value) },
    name,
  );
}

/** The shortest query that deals the game of these settings and this seed, for any player. */
export function queryOf(
  { rules, levels }: GameDefinition,
  settings: object,
  seed: string,
): URLSearchParams {
  const level = levelIn(levels, settings);
  if (levels && level) return new URLSearchParams({ level: levelArgument(levels, level) });
  const query = new URLSearchParams({ seed });
  for (const [setting, value] of Object.entries(unusualSettings(rules, settings))) {
    if (value === undefined || setting === "name") continue;
    if (setting in rules.fields) query.set(keyOf(setting), String(value));
    else query.set(WHOLE_KEY + setting, JSON.stringify(value));
  }
  return query;
}

/** The same query with this seed, which comes first. */
export function withSeed(query: URLSearchParams, seed: string): URLSearchParams {
  return new URLSearchParams([["seed", seed], ...[...query].filter(([key]) => key !== "seed")]);
}

/** The address of one of a game's screens. With no screen, that of the game itself. */
export function gameAddress(
  { rules }: GameDefinition,
  query = new URLSearchParams(),
  screen?: "watch" | "replay",
): string {
  return addressWith(screen ? `${rules.name}/${screen}` : rules.name, query);
}

/** The address of a game for someone else, who does not play under the sender's name. */
export function sharedAddress(game: GameDefinition, query: URLSearchParams): string {
  return gameAddress(
    game,
    new URLSearchParams([...query].filter(([key]) => !NAME_SETTINGS.includes(key))),
  );
}

/** The address that plays a level, or that opens it on another page. It carries the whole level. */
export function levelAddress(game: GameWithLevels, level: Level, route = game.rules.name): string {
  return makeAddress(route, { level: levelArgument(game.levels, level) });
}
