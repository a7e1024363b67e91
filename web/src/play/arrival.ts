// Which match an address leads to: the one that was being played there, or a new deal.

import { dequal } from "dequal/lite";
import type { GameDefinition } from "../../../games/core/definition";
import { inEachLanguage } from "../../../common/language";
import { levelIn } from "../../../games/core/levels/open";
import { PLAY_WORDS } from "../../../games/core/messages/play";
import { randomSeed } from "../../../games/core/opening";
import { playerName } from "../../../games/core/ranking";
import { ok, type Result } from "../../../common/result";
import type { Save } from "../../../games/core/snapshot";
import { MapStore } from "../../../games/core/storage/map-store";
import { lastGameName } from "../../../games/core/storage/saved-games";
import type { Store } from "../../../games/core/storage/store";
import { ask } from "../engine/client";
import type { Recipe } from "../engine/jobs";
import { openSave, rebuildMatch } from "../engine/matches";
import type { Refusal } from "../engine/refusal";
import { currentLanguage } from "../shell/preferences";
import type { Route } from "../shell/router";
import { store } from "../storage/store";
import { readOptions } from "./game-address";
import { listKeptGames, readKeptGame, type KeptGame } from "./kept-games";
import { LiveGame } from "./live-game";
import { rememberedName } from "./player";
import { DRAFT_KEY } from "./trial";
import { GAME_WORDS } from "./words";

/** The game to play at a route. */
export async function arriveAt(
  game: GameDefinition,
  { query, bookmark }: Route,
): Promise<Result<LiveGame, Refusal>> {
  const bookmarked = listKeptGames(game).find(({ id }) => id === bookmark.savedId);
  if (bookmarked) return resumeKept(game, bookmarked);

  const dealt = await dealAddress(game, query);
  if (!dealt.ok) return dealt;
  // Nothing of a trial is kept: neither the game nor its score.
  if (query.has(DRAFT_KEY)) return ok(await start(game, dealt.value, undefined, new MapStore()));
  const wanted = dealt.value.origin.state.settings;
  // A level has no luck in it, so its seed makes no difference.
  const isLevel = levelIn(game.levels, wanted) !== undefined;
  const isThisDeal = (seed: string, settings: object): boolean =>
    (isLevel || seed === dealt.value.seed) && dequal(nameless(settings), nameless(wanted));

  if (bookmark.hasEnded) {
    const last = await readStoredSave(lastGameName(game.rules.name));
    if (last?.ok && isThisDeal(last.value.seed, last.value.state.settings)) {
      return ok(await start(game, await ask("restore", last.value)));
    }
  }
  // A link that is followed again, as after a closed tab, leads back to its unfinished game,
  // unless that game is somebody else's.
  const isByLink = bookmark.savedId === undefined && !bookmark.isFresh;
  const nobody = query.has("name") ? [] : [undefined, game.rules.fields.name?.default];
  const players = [playerName(wanted), ...nobody];
  const same = listKeptGames(game).find(
    ({ seed, settings }) => isThisDeal(seed, settings) && players.includes(playerName(settings)),
  );
  const resumed = isByLink && same ? await resumeKept(game, same) : undefined;
  return resumed?.ok ? resumed : ok(await start(game, dealt.value));
}

/** Deals the game that a query asks for. */
export async function dealAddress(
  game: GameDefinition,
  query: URLSearchParams,
): Promise<Result<Recipe, Refusal>> {
  const options = readOptions(game, query);
  if (!options.ok) return options;
  const { seed = randomSeed() } = options.value;
  const name = rememberedName(game);
  const given = { ...(name && { name }), ...options.value.given };
  return ask("deal", game.rules.name, { ...options.value, given, seed });
}

/** A save in the store, or undefined if there is none of that name. */
export async function readStoredSave(name: string): Promise<Result<Save, Refusal> | undefined> {
  const text = store.read(name);
  return text.ok ? openSave(text.value, name) : undefined;
}

async function resumeKept(
  game: GameDefinition,
  kept: KeptGame,
): Promise<Result<LiveGame, Refusal>> {
  const save = await readKeptGame(game, kept);
  if (!save.ok) return save;
  const recipe = await ask("restore", save.value);
  const lostMoves = !recipe.isWhole && recipe.moves.length === 0;
  const notice = inEachLanguage((lang) => {
    const { undoStops, journalDamaged } = PLAY_WORDS[lang];
    const greeting = save.value.isBehind ? journalDamaged : GAME_WORDS[lang].welcomeBack;
    return lostMoves ? undoStops : greeting;
  });
  const live = await start(game, { ...recipe, notice }, kept.id);
  // Another tab may have played on while this one was reading. Its moves must not be overwritten.
  const now = listKeptGames(game).find(({ id }) => id === kept.id);
  return now && !dequal(now, kept) ? resumeKept(game, now) : ok(live);
}

async function start(
  game: GameDefinition,
  recipe: Recipe,
  savedId?: string,
  home: Store = store,
): Promise<LiveGame> {
  const { match, recent } = await rebuildMatch(game, recipe);
  const { events, notice } = recipe;
  return new LiveGame(game, { match, events, notice, savedId }, recent, {
    store: home,
    lang: currentLanguage,
    advise: (state) => ask("advise", game.rules.name, state),
  });
}

/** Settings without the player's name, as they would be stored, which drops what is undefined. */
function nameless(settings: object): object {
  return JSON.parse(JSON.stringify({ ...settings, name: undefined }));
}
