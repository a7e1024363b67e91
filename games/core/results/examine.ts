// What a handed-in save is worth. Nothing that it claims is believed: its game is dealt again from
// its seed, and its moves are played.

import { dequal } from "dequal/lite";
import type { GameDefinition } from "../definition";
import type { Status } from "../game";
import { hashMoves, Match } from "../match";
import { fail, ok, type Result } from "../../../common/result";
import { deal, type Save, type Snapshot } from "../snapshot";
import { readClaim, type Claim, type NoResult } from "./claim";

/** Why a save's result cannot be trusted. `move` counts from 1. */
export type Doubt =
  | { readonly code: "otherStart" | "noDeal" | "otherEnd" | "tooLong" }
  | { readonly code: "badMove"; readonly move: number }
  | { readonly code: "impossible"; readonly field: string };

/** Where a game stands after its moves. */
export interface Replayed {
  readonly status: Status;
  readonly score: number;
  readonly tally: Readonly<Record<string, number>>;
}

/** A save, once examined. It is plain data, so that a worker can send it. */
export interface Finding {
  readonly game: string;
  readonly seed: string;
  /** Checked, and without the player's name. */
  readonly settings: Readonly<Record<string, unknown>>;
  /** The player's name, if one was given. */
  readonly player?: string;
  readonly assisted: boolean;
  readonly moves: number;
  /** The same for saves that hold the same moves, however they are spelt. */
  readonly movesHash: string;
  /** Whether it has moves to watch. */
  readonly canBeShown: boolean;
  /** What the replay gave, if it led to the saved position. */
  readonly verdict: Result<Replayed, Doubt>;
}

/** A match after as many of a file's moves as could be played, and why there were no more. */
interface Replay {
  readonly match: Match;
  readonly doubt?: Doubt;
}

/**
 * The most work that one replay gets: the size of its position as JSON, added up over its turns.
 * It is not a time, so that every computer gives the same verdict. It takes a few seconds, and is
 * more than the longest game that our own bot is watched playing.
 */
const MAX_WORK = 200_000_000;

/** A position is measured again after this many moves, as it may have grown. */
const MEASURE_EVERY = 16;

/** What a move costs beside its position: reading it, and keeping it. */
const WORK_OF_A_MOVE = 2000;

const REMEMBERED_DEALS = 64;

/** Examines saves. It remembers its deals, as a class shares a seed and a deal can need a search. */
export class Examiner {
  private readonly deals = new Map<string, Snapshot | undefined>();

  constructor(
    private readonly games: readonly GameDefinition[],
    private readonly maxWork = MAX_WORK,
  ) {}

  /** What a file's bytes come to. */
  examine(bytes: Uint8Array): Result<Finding, NoResult> {
    const claim = readClaim(bytes, this.games);
    if (!claim.ok) return claim;
    const { game, seed, assisted, moves } = claim.value;
    const { name, ...settings }: { name?: string } = claim.value.settings;
    const replay = this.replay(claim.value);
    const verdict = verdictOf(claim.value, replay);
    const tidyMoves = replay.ok && !replay.value.doubt ? replay.value.match.moves : moves;
    return ok({
      game: game.rules.name,
      seed: seed.normalize("NFC"),
      settings,
      player: name === game.rules.fields.name?.default ? undefined : name,
      assisted,
      moves: moves.length,
      movesHash: hashMoves(tidyMoves),
      canBeShown: (replay.ok ? replay.value.match.moves : []).length > 0,
      verdict,
    });
  }

  /** The game that a file's moves really play, as far as they can be played. */
  gameToShow(bytes: Uint8Array): Save | undefined {
    const claim = readClaim(bytes, this.games);
    const replay = claim.ok ? this.replay(claim.value) : claim;
    return replay.ok ? replay.value.match.toSave() : undefined;
  }

  private replay({ game, seed, settings, moves, save }: Claim): Result<Replay, Doubt> {
    const loaded = save.ok ? save.value.origin : undefined;
    const start = loaded ?? this.deal(game, settings, seed);
    if (!start) return fail({ code: "noDeal" });
    const match = new Match(game.rules, seed, start, !loaded);

    let work = 0;
    let size = 0;
    for (const [i, command] of moves.entries()) {
      if (i % MEASURE_EVERY === 0) size = JSON.stringify(match.state).length;
      const move = match.moveOf(command);
      const played = move === undefined ? undefined : match.play(move);
      if (!played?.ok) return ok({ match, doubt: { code: "badMove", move: i + 1 } });
      work += WORK_OF_A_MOVE + size * (game.contest?.turnsIn?.(played.value) ?? 1);
      if (work > this.maxWork) return fail({ code: "tooLong" });
    }
    return ok({ match });
  }

  private deal({ rules }: GameDefinition, settings: object, seed: string): Snapshot | undefined {
    // A name changes nothing in a game, so one deal serves every name.
    const key = JSON.stringify([rules.name, { ...settings, name: undefined }, seed]);
    if (!this.deals.has(key)) {
      if (this.deals.size === REMEMBERED_DEALS) this.deals.clear();
      const dealt = deal(rules, settings, seed);
      this.deals.set(key, dealt.ok ? dealt.value : undefined);
    }
    const dealt = this.deals.get(key);
    return dealt && { random: dealt.random, state: { ...dealt.state, settings } };
  }
}

function verdictOf({ save }: Claim, replay: Result<Replay, Doubt>): Finding["verdict"] {
  if (!save.ok) return save;
  if (save.value.origin) return fail({ code: "otherStart" });
  if (!replay.ok) return replay;
  const { match, doubt } = replay.value;
  if (doubt) return fail(doubt);
  const { state, random } = match.toSave();
  if (!dequal([state, random], [save.value.state, save.value.random])) {
    return fail({ code: "otherEnd" });
  }
  return ok({ status: match.status, score: match.score, tally: match.game.tally(state) });
}
