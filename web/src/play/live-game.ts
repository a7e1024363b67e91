import type { Advice } from "../../../games/core/bot";
import type { GameDefinition } from "../../../games/core/definition";
import type { GameTypes } from "../../../games/core/game";
import type { Language } from "../../../common/language";
import { goalIn } from "../../../games/core/levels/words";
import type { Match, Played } from "../../../games/core/match";
import { sayRemark, type Remark } from "../../../games/core/messages/remarks";
import type { Opening } from "../../../games/core/opening";
import type { Problem } from "../../../common/result";
import { Session, type Reply } from "../../../games/core/session";
import { MapStore } from "../../../games/core/storage/map-store";
import type { Store } from "../../../games/core/storage/store";
import type { Recipe } from "../engine/jobs";
import { Watched } from "../storage/watched";
import {
  firstScene,
  movedTo,
  moveLabel,
  saying,
  storyOf,
  telling,
  worded,
  type Lines,
  type Scene,
} from "./scene";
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
  readonly news?: Lines;
}

/** A game in a player's hands. It keeps itself after each change, and draws nothing. */
export class LiveGame {
  readonly scene: Watched<LiveScene>;
  private readonly ownSession: Session;
  private awaitsHintFor: GameTypes["state"] | undefined;
  private filing: Promise<void> | undefined;

  /** `recent` are the moves that start its log. */
  constructor(
    readonly game: GameDefinition,
    opening: Omit<Opening, "notice"> & Pick<Recipe, "notice">,
    recent: readonly Played[],
    private readonly around: Surroundings,
  ) {
    const { match, events = [], notice, savedId } = opening;
    const storage = { home: around.store, files: new MapStore() };
    this.ownSession = new Session(game, { match, events, savedId }, around.lang(), storage);
    const past = recent.map((played) => storyOf(game, [played]));
    const deal = storyOf(game, [{ events, after: match.state }]);
    const first = worded((lang) => [notice?.[lang], ...deal[lang]]);
    const told = [...past, first]
      .filter(({ en }) => en.length > 0)
      .reduce(telling<Scene>, firstScene(match.state));
    const tally = game.rules.tally(match.state);
    const goal = worded((lang) => [goalIn(game.levels, tally, lang) ?? game.words[lang].tagline]);
    const scene = told.log.length === 0 ? saying(told, "story", goal) : told;
    this.scene = new Watched<LiveScene>(this.isOver ? { ...scene, news: worded(() => []) } : scene);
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

  /** Whether there is a move to take back. A fatal one can be, but not a winning one. */
  get canUndo(): boolean {
    const { game, match } = this;
    return game.has.undo && match.moves.length > 0 && match.status !== "won";
  }

  /** Plays moves that the view asks for. */
  play(moves: readonly unknown[]): Reply {
    return this.show(this.session.play(moves));
  }

  /** Runs a typed line of moves. */
  run(line: string): Reply {
    return this.show(this.session.run(line));
  }

  /** Takes back a move. A game that has just been lost is first filed as it ended. */
  async undo(): Promise<Reply> {
    if (this.filing) await this.filing;
    return this.isOver && !this.canUndo ? { played: [] } : this.run("undo");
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
    const lines = this.say({ code: "hint", ...advice });
    scene.set({ ...saying(scene.value, "hint", lines), hint: advice.move });
  }

  private say(remark: Remark | undefined): Lines {
    const { game } = this;
    return worded((lang) => [
      remark && sayRemark(game, remark, lang, (move) => moveLabel(game, move, lang)),
    ]);
  }

  private show(reply: Reply): Reply {
    const { played, error, remark } = reply;
    const said = this.say(remark);
    const { state } = this.match;
    let scene = this.scene.value;
    const hasMoved = state !== scene.state;
    if (hasMoved) scene = { ...scene, hint: undefined, news: undefined };
    if (hasMoved || played.length > 0) {
      const story = storyOf(this.game, played);
      scene = telling(
        movedTo(scene, state, played),
        worded((lang) => [...story[lang], ...(error ? [] : said[lang])]),
      );
    }
    if (error) scene = saying(scene, "refusal", said);

    this.session.slot.updateJournal();
    this.scene.set(scene);
    if (hasMoved && this.isOver) this.filing = this.finish();
    return reply;
  }

  private async finish(): Promise<void> {
    const { news } = await this.session.finish();
    this.filing = undefined;
    this.scene.set({ ...this.scene.value, news });
  }
}
