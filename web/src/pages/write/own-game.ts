import type { Work } from "../../../../exercises/functions/calling";
import {
  disagreementOn,
  turnOf,
  type Disagreement,
} from "../../../../exercises/functions/own-rules";
import { SETS, type SetName } from "../../../../exercises/functions/sets";
import { gameNamed } from "../../../../games/catalogue";
import type { GameDefinition } from "../../../../games/core/definition";
import { Match } from "../../../../games/core/match";
import { dealMatch, randomSeed, type Opening } from "../../../../games/core/opening";
import type { Reply } from "../../../../games/core/session";
import { advance, type Snapshot } from "../../../../games/core/snapshot";
import { MapStore } from "../../../../games/core/storage/map-store";
import { LiveGame } from "../../play/live-game";
import { Watched } from "../../storage/watched";

/** The move on which a game has stopped. */
export interface Stop extends Disagreement {
  readonly before: Snapshot;
  readonly move: unknown;
}

/** How a game on a pupil's rules stands. `hasFailed` is for a Python that could not be reached. */
export interface Standing {
  readonly live: LiveGame;
  readonly stop?: Stop;
  readonly hasFailed?: boolean;
}

/**
 * A game on a pupil's own rules. A move is shown at once and put to their functions meanwhile. If
 * one disagrees, the game goes back to that move and stops. It leaves no save and no score.
 */
export class OwnGame {
  readonly definition: GameDefinition;
  readonly standing = new Watched<Standing | undefined>(undefined);
  /** The functions for which ours stand in. */
  unwritten: readonly string[] = [];
  work?: Work;
  private asking = Promise.resolve();

  constructor(readonly name: SetName) {
    const definition = gameNamed(name);
    if (!definition) throw new RangeError(`No game is named ${name}`);
    this.definition = definition;
  }

  /** Takes the pupil's latest file. A move that had stopped the game is played again on it. */
  use(work: Work, unwritten: readonly string[]): void {
    this.work = work;
    this.unwritten = unwritten;
    const now = this.standing.value;
    if (!now) return this.deal();
    if (!now.stop) return this.standing.set({ live: now.live });
    this.rewind(now.stop);
    this.play(now.stop.move);
  }

  /** Starts a new game. */
  deal(): void {
    const dealt = dealMatch(this.definition, SETS[this.name].settings, randomSeed());
    if (dealt.ok) this.open(dealt.value);
  }

  /** Goes on from our outcome of the move that stopped the game. */
  goOn(stop: Stop): void {
    this.rewind(stop).play([stop.move]);
  }

  /** Plays moves, and puts each to the pupil's functions. */
  readonly play = (...moves: unknown[]): Reply => {
    const live = this.standing.value?.live;
    if (!live) return { played: [] };
    const before = live.match.toSave();
    const reply = live.play(moves);
    const tried = moves.slice(0, reply.played.length + (reply.error ? 1 : 0));
    this.asking = this.asking
      .then(() => this.ask(live, before, tried))
      .catch(() => this.standing.set({ live, hasFailed: true }));
    return reply;
  };

  /** The same for a typed line. */
  readonly run = (line: string): Reply => {
    const moves = this.definition.rules.parseMoves(line);
    if (moves.ok) return this.play(...moves.value);
    return this.standing.value?.live.run(line) ?? { played: [] };
  };

  private async ask(live: LiveGame, start: Snapshot, moves: readonly unknown[]): Promise<void> {
    const { rules } = this.definition;
    const isWanted = (): boolean => this.standing.value?.live === live && !this.standing.value.stop;
    let before = start;
    for (const move of moves) {
      if (!isWanted() || !this.work) return;
      const found = await disagreementOn(
        turnOf(rules, before, move),
        SETS[this.name],
        this.work,
        this.unwritten,
      );
      if (found && isWanted()) return this.standing.set({ live, stop: { ...found, before, move } });
      const next = advance(rules, before, move);
      if (next.ok) before = next.value;
    }
  }

  private rewind({ before }: Stop): LiveGame {
    return this.open({ match: new Match(this.definition.rules, "", before, false) });
  }

  private open({ match, events }: Opening): LiveGame {
    const live = new LiveGame(this.definition, { match, events }, [], {
      store: new MapStore(),
      // Its scenes are worded in every language, whatever this one is.
      lang: () => "en",
      advise: () => Promise.reject(new Error("This game has no bot.")),
    });
    this.standing.set({ live });
    return live;
  }
}
