import type { Match } from "../match";
import type { Opening } from "../opening";
import { playerName } from "../ranking";
import { ok, type Result } from "../../../common/result";
import { makeJournal } from "./journal-format";
import { Lineage } from "./lineage";
import { makeSave, parseHeader, writeSave, type SaveProblem } from "./save-format";
import {
  finishedGameName,
  isUnplayed,
  lastGameName,
  lockName,
  revisionsOf,
  savedGameName,
  UNPLAYED,
  unplayedId,
  type Purpose,
} from "./saved-games";
import { uniqueId, type Store } from "./store";

/** Enough of a match to tell whether it has changed: states are replaced, never altered. */
type Progress = Pick<Match, "state" | "assisted">;

/**
 * One match's files among the saved games.
 *
 * The same game may be open in two terminals or tabs. So a slot remembers the revisions of its
 * files, and looks at them again, under a lock, before each write. If another copy has touched them
 * or holds the lock, it leaves them to that copy and goes on under a new id. Both games are then kept.
 */
export class SaveSlot {
  private readonly match: Match;
  private readonly resumedId: string | undefined;
  private readonly lineage: Lineage;
  private currentId: string;
  private revisions: string;
  private readonly opened: Progress;
  private journalled: Progress;
  private savedInFull: Progress | undefined;

  constructor(
    private readonly store: Store,
    { match, savedId, savedRevisions }: Opening,
  ) {
    this.match = match;
    this.resumedId = savedId;
    this.lineage = new Lineage(match);
    this.currentId = savedId ?? uniqueId();
    this.revisions = (savedId && savedRevisions) ?? this.readRevisions();
    this.opened = this.journalled = this.progress;
  }

  /** The id under which the match is found now. */
  get id(): string {
    return this.currentId;
  }

  /** Brings the journal up to date, if anything has happened. It is cheap, so call it often. */
  updateJournal(): Result<unknown, SaveProblem> {
    if (this.match.status !== "playing" || this.isAt(this.journalled)) return ok(null);
    this.journalled = this.progress;
    return this.write("journal");
  }

  /** Keeps an unfinished match in full, as its player leaves. */
  keep(): Result<unknown, SaveProblem> {
    return this.isAt(this.savedInFull) && this.isUntouched() ? ok(null) : this.write("kept");
  }

  /** The player's own save. Gives where it is. */
  save(): Result<string, SaveProblem> {
    return this.write("saved");
  }

  /** A save in a file that the player names. It replaces only a save of this very match. */
  saveAs(files: Store, file: string): Result<string, SaveProblem> {
    const { match, lineage } = this;
    const written = writeSave(files, file, match.toSave(), (old) => lineage.includes(old));
    if (written.ok) lineage.mark();
    return written;
  }

  /**
   * Records a match that has ended, in place of what was kept of it, and gives where. The record has
   * a file of its own, or else replaces the one before.
   */
  finish(hasOwnFile = false): Result<string, SaveProblem> {
    const { store, match } = this;
    const name = hasOwnFile
      ? finishedGameName(match.game.name, playerName(match.state.settings))
      : lastGameName(match.game.name);
    const written = store.write(name, makeSave(match.toSave()));
    this.withOwnId((ownId) => ownId && this.removeOutdated(ownId));
    return written.ok ? ok(store.locate(name)) : written;
  }

  /** Gives `work` the id in use, unless another copy has taken it over or is doing so. */
  private withOwnId<Value>(work: (ownId: string | undefined) => Value): Value {
    const release = this.store.tryLock(lockName(this.match.game.name, this.id));
    try {
      return work(release && this.isUntouched() ? this.id : undefined);
    } finally {
      release?.();
    }
  }

  private write(wanted: Purpose): Result<string, SaveProblem> {
    return this.withOwnId((ownId) => this.writeAnywhere(wanted, ownId));
  }

  private writeAnywhere(wanted: Purpose, ownId: string | undefined): Result<string, SaveProblem> {
    const id = this.chooseId(wanted, ownId);
    const written = this.writeUnder(id, wanted, ownId);
    if (written.ok || written.error.code !== "wouldReplace") return written;
    // A damaged file, or one from a newer release, has that name. It stays, and the game moves.
    const moved = this.writeUnder(isUnplayed(id) ? unplayedId() : uniqueId(), wanted);
    if (moved.ok && ownId) this.store.remove(this.nameOf(ownId, "journal"));
    return moved;
  }

  private writeUnder(id: string, wanted: Purpose, ownId?: string): Result<string, SaveProblem> {
    const { store, match } = this;
    // The journal of a match that does not start from its deal needs a full save to start from.
    const needsStart = !match.isWhole && !store.stamp(this.nameOf(id, "kept"));
    const purpose = wanted === "journal" && needsStart ? "kept" : wanted;
    const name = this.nameOf(id, purpose);
    const written =
      purpose === "journal"
        ? store.write(name, makeJournal(match))
        : writeSave(store, name, match.toSave(), (old) => parseHeader(old, name, [match.game]).ok);
    if (!written.ok) return written;

    if (ownId && (purpose !== "journal" || ownId !== id)) this.removeOutdated(ownId, name);
    this.currentId = id;
    this.revisions = this.readRevisions();
    this.journalled = this.progress;
    this.savedInFull = purpose === "journal" ? undefined : this.progress;
    return ok(store.locate(name));
  }

  /** `ownId` is the id in use, unless another copy has taken it over. */
  private chooseId(purpose: Purpose, ownId: string | undefined): string {
    const { moves, isWhole } = this.match;
    const isLeaving = purpose === "kept";
    const isResumed = this.resumedId !== undefined && this.resumedId !== UNPLAYED;
    if (isLeaving && !isResumed && isWhole && moves.length === 0) return UNPLAYED;
    // A copy that was only looked at must not hide the one that was played.
    if (isLeaving && this.isAt(this.opened)) return ownId ?? unplayedId();
    return ownId && !isUnplayed(ownId) ? ownId : uniqueId();
  }

  private removeOutdated(id: string, except?: string): void {
    // The journal first, as it may rest on the other.
    for (const name of [this.nameOf(id, "journal"), this.nameOf(id, "kept")]) {
      if (name !== except) this.store.remove(name);
    }
  }

  private isUntouched(): boolean {
    return this.readRevisions() === this.revisions;
  }

  private readRevisions(): string {
    return revisionsOf(this.store, this.match.game.name, this.id);
  }

  private nameOf(id: string, purpose: Purpose): string {
    return savedGameName(this.match.game.name, id, purpose);
  }

  private get progress(): Progress {
    return { state: this.match.state, assisted: this.match.assisted };
  }

  private isAt(progress: Progress | undefined): boolean {
    return progress?.state === this.match.state && progress.assisted === this.match.assisted;
  }
}
