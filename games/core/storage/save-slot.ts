import type { Match } from "../match";
import { ok, type Result } from "../../../common/result";
import { makeJournal } from "./journal-format";
import { makeSave, writeSave, type SaveProblem } from "./save-format";
import {
  isUnplayed,
  lastGameName,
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
 * files, and looks at them again before each write. If another copy has touched them, it leaves
 * them to that copy and goes on under a new id. Both games are then kept.
 */
export class SaveSlot {
  private currentId: string;
  private revisions: string;
  private readonly opened: Progress;
  private journalled: Progress;
  private savedInFull: Progress | undefined;

  /** `resumedId` is the match's id among the saved games, if it came from there. */
  constructor(
    private readonly store: Store,
    private readonly match: Match,
    private readonly resumedId?: string,
  ) {
    this.currentId = resumedId ?? uniqueId();
    this.revisions = this.readRevisions();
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

  /** Records a match that has ended, in place of what was kept of it. Gives where the record is. */
  finish(): Result<string, SaveProblem> {
    const { store, match } = this;
    const name = lastGameName(match.game.name);
    // Each record replaces the one before, so a damaged one is no reason to stop.
    const written = store.write(name, makeSave(match.toSave()));
    if (this.isUntouched()) this.removeOutdated(this.id);
    return written.ok ? ok(store.locate(name)) : written;
  }

  private write(wanted: Purpose): Result<string, SaveProblem> {
    const ownId = this.isUntouched() ? this.id : undefined;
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
        : writeSave(store, name, match.toSave(), match.game);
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
    const purposes = ["journal", "kept", "saved"] as const;
    return purposes.map((each) => this.store.stamp(this.nameOf(this.id, each))?.revision).join();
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
