import type { GameDefinition } from "../../../games/core/definition";
import { Match } from "../../../games/core/match";
import { PLAY_WORDS } from "../../../games/core/messages/play";
import type { Problem } from "../../../common/result";
import type { Recipe } from "../engine/jobs";
import { inSlices } from "../engine/slices";
import { Watched } from "../storage/watched";
import type { Surroundings } from "./live-game";
import { Recording } from "./recording";
import {
  firstScene,
  movedTo,
  moveLabel,
  saying,
  storyOf,
  telling,
  worded,
  type Scene,
} from "./scene";

/** The scene of a game that is being watched. `position` is how many moves have been shown. */
export interface PlaybackScene extends Scene {
  readonly position: number;
}

/** A game that nobody plays by hand: recorded moves, or the bot's as it finds them. */
export class Playback {
  readonly scene: Watched<PlaybackScene>;
  private readonly recording: Recording;
  private readonly reasons: Problem[] = [];
  private search: Promise<void> | undefined;

  private constructor(
    readonly game: GameDefinition,
    { origin }: Recipe,
    private readonly advise?: Surroundings["advise"],
  ) {
    this.recording = new Recording(game.rules, origin);
    this.scene = new Watched({ ...firstScene(origin.state), position: 0 });
  }

  /** Stands before a match's first move. With `advise`, the bot plays on after its last. */
  static async open(
    game: GameDefinition,
    recipe: Recipe,
    advise?: Surroundings["advise"],
  ): Promise<Playback> {
    const playback = new Playback(game, recipe, advise);
    const reader = new Match(game.rules, recipe.seed, recipe.origin);
    await inSlices(recipe.moves, (command) => playback.recording.add(reader.moveOf(command)));
    return playback;
  }

  /** The moves that are known so far. */
  get length(): number {
    return this.recording.length;
  }

  /** Whether there is a move after the one on show. */
  get hasMore(): boolean {
    const { position, state } = this.scene.value;
    const botGoesOn = this.advise !== undefined && this.game.rules.status(state) === "playing";
    return position < this.length || botGoesOn;
  }

  /** Shows the next move, once it is known. It rejects if the bot fails. */
  async step(): Promise<void> {
    const { position } = this.scene.value;
    if (!this.hasMore) return;
    if (position === this.length) await (this.search ??= this.findMove());
    if (this.scene.value.position === position) this.show(position + 1, true);
  }

  /** Jumps to the position after this many moves. */
  seek(position: number): void {
    this.show(Math.max(0, Math.min(this.length, position)), false);
  }

  private async findMove(): Promise<void> {
    try {
      const advice = await this.advise?.(this.recording.end.state);
      if (!advice || !this.recording.add(advice.move)) throw new Error("The bot has no move.");
      this.reasons[this.length] = advice.reason;
    } finally {
      this.search = undefined;
    }
  }

  private show(position: number, isNext: boolean): void {
    const { game } = this;
    const played = this.recording.played(position);
    const moves = played ? [played] : [];
    const state = played?.after ?? this.recording.start.state;
    const story = storyOf(game, moves);
    const before = { ...this.scene.value, position };
    const moved = isNext ? movedTo(before, state, moves) : movedTo({ ...before, log: [] }, state);

    const reason = game.isPureLuck ? undefined : this.reasons[position];
    const isOver = game.rules.status(state) !== "playing";
    const isCutShort = !isOver && !this.advise && position === this.length;
    const lines = worded((lang) => {
      const [words, common] = [game.words[lang], PLAY_WORDS[lang]];
      if (isOver) return [words.ending(state, game.rules.score(state))];
      if (!played || !reason) return [...story[lang], isCutShort ? common.replayEnds : undefined];
      return [common.botPlays(moveLabel(game, played.move, lang), words.explain?.(reason) ?? "")];
    });
    this.scene.set(saying(telling(moved, story), "story", lines));
  }
}
