// All that can take long in a game. It runs in a worker, so what goes in and out is plain data.

import { gameNamed, GAMES } from "../../../games/catalogue";
import type { Advice } from "../../../games/core/bot";
import type { GameDefinition } from "../../../games/core/definition";
import type { GameTypes } from "../../../games/core/game";
import type { Translated } from "../../../common/language";
import { openLevel, type SolvedLevel } from "../../../games/core/levels/open";
import type { LevelProblem } from "../../../games/core/levels/problems";
import { Match } from "../../../games/core/match";
import { fileProblem } from "../../../games/core/messages/files";
import { dealMatch } from "../../../games/core/opening";
import { ok, type Problem, type Result } from "../../../common/result";
import { Examiner } from "../../../games/core/results/examine";
import type { GivenSettings } from "../../../games/core/settings";
import type { Save, Snapshot } from "../../../games/core/snapshot";
import { MapStore } from "../../../games/core/storage/map-store";
import { parseSave, type SaveProblem } from "../../../games/core/storage/save-format";
import {
  readSavedGame,
  type ResumedSave,
  type SavedGame,
} from "../../../games/core/storage/saved-games";
import { decodeExactly, decodeText } from "../../../common/text";
import { refuse, type Refusal } from "./refusal";
import { readFileOptions, refuseSettings, type Options } from "./settings";

/** All it takes to deal a game. */
export interface DealRequest extends Options {
  readonly seed: string;
  /** Settings that no option spells, such as a whole board. */
  readonly whole: GivenSettings;
}

/** A match as plain data. The page rebuilds it by playing the moves, which needs no search. */
export interface Recipe {
  readonly seed: string;
  readonly origin: Snapshot;
  readonly isWhole: boolean;
  readonly assisted: boolean;
  readonly moves: readonly string[];
  /** For a match that is just dealt: what happened in the deal, and a word on its file. */
  readonly events?: readonly GameTypes["event"][];
  readonly notice?: Translated<string>;
}

const examiner = new Examiner(GAMES);

/** The jobs, by name. */
export const JOBS = {
  /** Deals a new match. */
  deal(name: string, request: DealRequest): Result<Recipe, Refusal> {
    const game = named(name);
    const read = readFileOptions(game, request);
    if (!read.ok) return read;

    const dealt = dealMatch(game, { ...read.value.given, ...request.whole }, request.seed);
    if (dealt.ok) {
      const { match, events } = dealt.value;
      return ok({ ...recipeOf(match), events, notice: read.value.notice });
    }
    return refuseSettings(game, dealt.error);
  },

  /** Reads one of the saved games, from the texts of its files. */
  readSaved(
    name: string,
    saved: SavedGame,
    texts: Readonly<Record<string, string>>,
  ): Result<ResumedSave, Refusal> {
    const store = new MapStore();
    for (const [file, text] of Object.entries(texts)) store.write(file, text);
    const read = readSavedGame(store, named(name).rules, saved);
    return read.ok ? read : refuseSave(read.error);
  },

  /** Reads a save of any game. */
  readFile(content: Uint8Array | string, file: string): Result<Save, Refusal> {
    const games = GAMES.map(({ rules }) => rules);
    const isText = typeof content === "string";
    const read = parseSave(isText ? content : decodeText(content), file, games);
    // Only a save can be in the wrong encoding: a picture is no save at all.
    const exact = read.ok && !isText ? decodeExactly(content, file) : undefined;
    if (exact?.ok === false) return refuseSave(exact.error);
    return read.ok ? read : refuseSave(read.error);
  },

  /** Finds where a save's moves start, and whether they lead to its position. */
  restore(save: Save): Recipe {
    return recipeOf(Match.restore(named(save.game).rules, save));
  },

  /** Replays a file that a pupil handed in, and tells what it is worth. */
  examine: examiner.examine.bind(examiner),

  /** The game that such a file's moves really play. */
  gameToShow: examiner.gameToShow.bind(examiner),

  /** The bot's next move. */
  advise(name: string, state: GameTypes["state"]): Advice<GameTypes, Problem> {
    const { bot } = named(name);
    if (!bot) throw new TypeError(`${name} has no bot`);
    return bot.advise(state);
  },

  /** A level's par, or why it has none. */
  solve(name: string, text: string): Result<SolvedLevel, LevelProblem> {
    const { levels } = named(name);
    if (!levels) throw new TypeError(`${name} has no levels`);
    return openLevel(levels, text);
  },

  /** The game's exact analysis. */
  analyse(name: string, settings: object): object {
    const analysis = named(name).analyse?.(settings);
    if (!analysis) throw new TypeError(`${name} has no analysis`);
    return analysis;
  },
};

function named(name: string): GameDefinition {
  const game = gameNamed(name);
  if (!game) throw new TypeError(`There is no game called ${name}`);
  return game;
}

function refuseSave(problem: SaveProblem): Result<never, Refusal> {
  return refuse(problem.code, (lang) => fileProblem(problem, lang));
}

function recipeOf(match: Match): Recipe {
  const { seed, isWhole, assisted, moves } = match;
  const { state, random } = match.rewound().toSave();
  return { seed, origin: { state, random }, isWhole, assisted, moves };
}
