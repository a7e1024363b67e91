import type { Advice } from "../../../games/core/bot";
import type { GameDefinition } from "../../../games/core/definition";
import type { GameTypes } from "../../../games/core/game";
import type { Language } from "../../../common/language";
import { goalIn } from "../../../games/core/levels/words";
import type { Match, Played } from "../../../games/core/match";
import { PLAY_WORDS } from "../../../games/core/messages/play";
import type { Opening } from "../../../games/core/opening";
import type { Problem } from "../../../common/result";
import { Session, type Reply } from "../../../games/core/session";
import { MapStore } from "../../../games/core/storage/map-store";
import type { Store } from "../../../games/core/storage/store";
import { Watched } from "../storage/watched";
import { firstScene, movedTo, saying, storyOf, telling, worded, type Scene } from "./scene";
import { GAME_WORDS } from "./words";

/** What a game needs of the browser. */
export interface Surroundings {
  readonly store: Store;
  lang(): Language;
  /** The bot's advice, from the worker. */
  advise(state: GameTypes["state"]): Promise<Advice<GameTypes, Problem>>;
}

/** The scene of a game that is being played. */
export interface LiveScene extends Scene {
  /** The move that a hint suggests for this position. */
  readonly hint?: unknown;
  /** Once the game has ended and is recorded: what there is to say of its score. */
  readonly news?: readonly string[];
}

/** A game in a player's hands. It keeps itself after each change, and draws nothing. */
export class LiveGame {
  readonly scene: Watched<LiveScene>;
  private readonly ownSession: Session;
  private awaitsHintFor: GameTypes["state"] | undefined;

  /** `recent` are the moves that start its log. */
  constructor(
    readonly game: GameDefinition,
    opening: Opening,
    recent: readonly Played[],
    private readonly around: Surroundings,
  ) {
    const { match, events = [], notice } = opening;
    const storage = { home: around.store, files: new MapStore() };
    this.ownSession = new Session(game, opening, around.lang(), storage);
    const past = recent.map((played) => storyOf(game, [played]));
    const deal = storyOf(game, [{ events, after: match.state }]);
    const first = worded((lang) => [notice, ...deal[lang]]);
    const told = [...past, first]
      .filter(({ en }) => en.length > 0)
      .reduce(telling<Scene>, firstScene(match.state));
    const tally = game.rules.tally(match.state);
    const goal = worded((lang) => [goalIn(game.levels, tally, lang) ?? game.words[lang].tagline]);
    const scene = told.log.length === 0 ? saying(told, "story", goal) : told;
    this.scene = new Watched<LiveScene>(this.isOver ? { ...scene, news: [] } : scene);
  }

  /** The session, speaking the language that is on show. */
  get session(): Session {
    this.ownSession.lang = this.around.lang();
    return this.ownSession;
  }

  get match(): Match {
    return this.ownSession.match;
  }

  get isOver(): boolean {
    return this.match.status !== "playing";
  }

  /** Plays moves that the view asks for. */
  play(moves: readonly unknown[]): Reply {
    return this.show(this.session.play(moves));
  }

  /** Runs a typed line of moves, or "undo". */
  run(line: string): Reply {
    return this.isOver ? { played: [] } : this.show(this.session.run(line));
  }

  /** Asks the bot for a move. One that comes after the player has moved on is dropped. */
  async hint(): Promise<void> {
    const { game, match, scene } = this;
    const { state } = match;
    if (!game.has.hints) return void this.run("hint");
    if (this.isOver || this.awaitsHintFor === state) return;
    this.awaitsHintFor = state;
    scene.set(
      saying(
        scene.value,
        "hint",
        worded((lang) => [GAME_WORDS[lang].thinking]),
      ),
    );
    const advice = await this.around.advise(state).catch(() => undefined);
    if (this.awaitsHintFor === state) this.awaitsHintFor = undefined;
    if (match.state !== state) return;
    if (!advice) {
      return scene.set(
        saying(
          scene.value,
          "refusal",
          worded((lang) => [GAME_WORDS[lang].noHint]),
        ),
      );
    }

    match.assisted = true;
    this.session.slot.updateJournal();
    const lines = worded((lang) => {
      const words = game.words[lang];
      return [PLAY_WORDS[lang].hint(words.move(advice.move), words.explain?.(advice.reason) ?? "")];
    });
    scene.set({ ...saying(scene.value, "hint", lines), hint: advice.move });
  }

  private show(reply: Reply): Reply {
    const { played, error, notice } = reply;
    const { state } = this.match;
    let scene = this.scene.value;
    const hasMoved = state !== scene.state;
    if (hasMoved) scene = { ...scene, hint: undefined };
    if (hasMoved || played.length > 0) {
      const story = storyOf(this.game, played);
      scene = telling(
        movedTo(scene, state, played),
        worded((lang) => [...story[lang], notice]),
      );
    }
    if (error)
      scene = saying(
        scene,
        "refusal",
        worded(() => [error.message]),
      );

    this.session.slot.updateJournal();
    this.scene.set(scene);
    if (hasMoved && this.isOver) void this.finish();
    return reply;
  }

  private async finish(): Promise<void> {
    const { news } = await this.session.finish();
    this.scene.set({ ...this.scene.value, news });
  }
}
