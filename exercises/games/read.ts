// Reads a game exercise. A level that cannot be won, or settings that make no game, are refused here.

import { contestSeed, FULL_SEED_LENGTH } from "../../bots/contest/seeds";
import { dealGames } from "../../bots/contest/games";
import { gameOf, PLAYABLE } from "../../bots/playable";
import { excerpt } from "../../common/format";
import { inEachLanguage, type Language } from "../../common/language";
import type { Result } from "../../common/result";
import { hasLevels, type GameDefinition } from "../../games/core/definition";
import type { Levels } from "../../games/core/levels/level";
import { openLevel } from "../../games/core/levels/open";
import { levelProblem } from "../../games/core/levels/problem-words";
import { shippedNamed } from "../../games/core/levels/shipped";
import { settingsProblem } from "../../games/core/messages/settings";
import type { GivenSettings } from "../../games/core/settings";
import type { Place } from "../format/mistake";
import {
  HEAD,
  parseFile,
  readChecks,
  readHead,
  readKeptBack,
  readOutOf,
  readWords,
  TOP,
  type ExerciseProblem,
} from "../format/read";
import { GAME_KIND, GAME_LIMITS, PRACTICE } from "./exercise";
import type { GameCheck, GameExercise, LevelsCheck, UnseenCheck } from "./exercise";
import { FILE_WORDS, usualName } from "./words";

const UNNAMED = { en: "", fr: "" };

/** A seed that nobody can guess. */
export function freshSeed(): string {
  return contestSeed(undefined, []).full;
}

/** Reads the text of a file that should be a game exercise. */
export function parseGameExercise(text: string): Result<GameExercise, ExerciseProblem> {
  return parseFile(text, (top) => {
    top.get("kind").oneOf([GAME_KIND]);
    return readGameExercise(top);
  });
}

/** Reads a file of this kind. */
export function readGameExercise(top: Place): GameExercise {
  top.allow([...TOP, "game", "seed", "keptBack"]);
  const name = top.get("game").oneOf(PLAYABLE.map(({ rules }) => rules.name));
  const game = gameOf({ game: name });
  const title = readWords(top.get("title"));
  const brief = readWords(top.get("brief"));
  const checks = readChecks(top.get("checks"), (place) => readCheck(place, game));
  if (checks.every(({ isSecret }) => isSecret)) {
    refuse(top.get("checks"), (lang) => FILE_WORDS[lang].allSecret);
  }
  const seed = checks.some((check) => "games" in check) ? readSeed(top) : PRACTICE;
  return {
    title,
    brief,
    outOf: readOutOf(top),
    game: name,
    seed,
    checks,
    keptBack: readKeptBack(top),
  };
}

/** There is no usual seed: one that Récré worked out from the file, a pupil could work out too. */
function readSeed(top: Place): string {
  const place = top.find("seed");
  const seed = place?.text().normalize() ?? "";
  if (seed === PRACTICE || seed.length >= FULL_SEED_LENGTH) return seed;
  const example = freshSeed();
  return refuse(place ?? top, (lang) => FILE_WORDS[lang].needsSeed(FULL_SEED_LENGTH, example));
}

function readCheck(place: Place, game: GameDefinition): GameCheck {
  const isOfLevels = hasLevels(game) && !place.find("games");
  const check = isOfLevels ? readLevels(place, game.levels) : readUnseen(place, game);
  return place.find("says") ? check : { ...check, says: usualName(check, game) };
}

function readLevels(place: Place, levels: Levels): LevelsCheck {
  place.allow([...HEAD, "levels", "overPar", "instructions", "games"]);
  const list = place.get("levels");
  const items = typeof list.value === "string" ? [list] : list.items();
  if (items.length > GAME_LIMITS.levels) {
    refuse(list, (lang) => FILE_WORDS[lang].tooManyLevels(GAME_LIMITS.levels));
  }
  const percent = place.find("overPar");
  if (percent && !/^\d+\s*%$/.test(percent.text())) {
    refuse(percent, (lang) => FILE_WORDS[lang].needsPercent);
  }
  return {
    ...readHead(place, UNNAMED),
    levels: items.map((item) => readLevel(item, levels)),
    overPar: percent && parseInt(percent.text()),
    instructions: place.find("instructions")?.whole(1, GAME_LIMITS.instructions),
  };
}

function readLevel(place: Place, levels: Levels): string {
  const text = place.text();
  const shipped = shippedNamed(levels, text);
  if (shipped) return shipped.name;
  if (!text.includes("\n")) {
    refuse(place, (lang) => FILE_WORDS[lang].noSuchLevel(excerpt(text), levels.shipped.length));
  }
  const level = openLevel(levels, text);
  if (level.ok) return level.value.text;
  return refuse(place, (lang) =>
    levelProblem(levels, level.error, lang, FILE_WORDS[lang].thisLevel),
  );
}

function readUnseen(place: Place, game: GameDefinition): UnseenCheck {
  place.allow([...HEAD, "games", "settings", "mean", ...(game.contest?.isEndless ? [] : ["wins"])]);
  const games = place.get("games").whole(1, GAME_LIMITS.games);
  const mean = place.find("mean")?.number(1, GAME_LIMITS.mean);
  const wins = place.find("wins")?.isYes() ?? false;
  if (mean === undefined && !wins) refuse(place, (lang) => FILE_WORDS[lang].needsGoal);
  const settings = place.find("settings");
  return {
    ...readHead(place, UNNAMED),
    games,
    mean,
    wins,
    settings: settings ? readSettings(settings, game) : {},
  };
}

function readSettings(place: Place, game: GameDefinition): GivenSettings {
  const { rules, contest, words } = game;
  const entries = place.allow(Object.keys(rules.fields)).names.map((name) => {
    const value = place.get(name);
    return [name, rules.fields[name]?.kind === "flag" ? value.isYes() : value.text()];
  });
  const given: GivenSettings = Object.fromEntries(entries);
  const checked = rules.checkSettings({ ...contest?.settings, ...given });
  const dealt = checked.ok ? dealGames(game, checked.value, PRACTICE, 1) : checked;
  if (dealt.ok) return given;
  const { error } = dealt;
  const culprit = "setting" in error ? place.find(error.setting) : undefined;
  return refuse(culprit ?? place, (lang) => settingsProblem(error, words[lang], lang));
}

function refuse(place: Place, say: (lang: Language) => string): never {
  return place.refuse({ code: "explained", why: inEachLanguage(say) });
}
