import { ok, type Result } from "../../../games/core/result";
import { remove, uniqueId } from "../storage/files";
import { writeSave, type SaveProblem } from "../storage/save-file";
import { addScores, rankScores, type Score } from "../storage/scores";
import { shelfFile, shelve, UNPLAYED } from "../storage/shelf";
import type { Language } from "../../../games/core/language";
import { fileProblem } from "../views/messages/files";
import { MENU_WORDS } from "../views/messages/menu";
import { PLAY_WORDS } from "../views/messages/play";
import { invocation } from "./commands";
import type { Match } from "./match";

/** Looks after one match's files: its saves, its place on the shelf and its score. */
export class Keeper {
  private readonly id: string;
  /** The match as it was last put on the shelf, to tell whether it has changed since. */
  private shelved: { state: unknown; assisted: boolean } | undefined;

  /** `resumedId` is the match's id on the shelf, if it came from there. */
  constructor(
    private readonly match: Match,
    private readonly resumedId?: string,
  ) {
    this.id = resumedId === undefined || resumedId === UNPLAYED ? uniqueId() : resumedId;
  }

  /** The `save` command: to a file, or else to the shelf. Gives the path. */
  save(file?: string): Result<string, SaveProblem> {
    const { match } = this;
    if (file !== undefined) {
      const written = writeSave(file, match.toSave(), match.game);
      return written.ok ? ok(file) : written;
    }
    return this.putOnShelf(this.id, "saved");
  }

  /** Keeps an unfinished match for `--resume`. */
  keep(): Result<unknown, SaveProblem> {
    const { match, shelved } = this;
    if (shelved?.state === match.state && shelved.assisted === match.assisted) return ok(null);
    const isUnplayed = match.moves.length === 0 && match.isWhole && this.id !== this.resumedId;
    return this.putOnShelf(isUnplayed ? UNPLAYED : this.id, "kept");
  }

  /** Files a match that has ended, and says what came of it. */
  async finish(isRanked: boolean, lang: Language): Promise<{ news: string[]; next?: string }> {
    const { match } = this;
    const news = isRanked ? await this.recordScore(lang) : [];
    const record = shelve(match.toSave(), match.game, this.id, "last");
    this.removeKept();
    if (!record.ok) return { news };
    const file = /^[\w./:-]+$/.test(record.value) ? record.value : `"${record.value}"`;
    return { news, next: PLAY_WORDS[lang].watchAgain(invocation(`replay ${file}`)) };
  }

  private putOnShelf(id: string, purpose: "kept" | "saved"): Result<string, SaveProblem> {
    const { match } = this;
    const written = shelve(match.toSave(), match.game, id, purpose);
    if (written.ok) {
      this.shelved = { state: match.state, assisted: match.assisted };
      this.removeKept(written.value);
    }
    return written;
  }

  /** Removes the copies that were kept on leaving, which a newer file or the end has outdated. */
  private removeKept(except?: string): void {
    for (const id of [this.id, this.resumedId ?? this.id]) {
      const file = shelfFile(this.match.game.name, id, "kept");
      if (file !== except) remove(file);
    }
  }

  private async recordScore(lang: Language): Promise<string[]> {
    const words = PLAY_WORDS[lang];
    const score = scoreOf(this.match);
    const book = await addScores([score]);
    if (!book.ok) return [words.notScored(fileProblem(book.error, lang))];
    const { scores, setAside } = book.value;
    const table = rankScores(scores).find((rows) => rows.includes(score)) ?? [];
    return [
      ...(setAside ? [MENU_WORDS[lang].setAside(setAside)] : []),
      ...(score.score > 0
        ? [words.rank(table.indexOf(score) + 1, table.length, score.assisted)]
        : []),
    ];
  }
}

function scoreOf({ game, state, score, status, assisted, seed }: Match): Score {
  // A name does not change the game, so it goes beside the score and not into its table's settings.
  const { name, ...settings }: { name?: string } = state.settings;
  return {
    game: game.name,
    settings,
    score,
    status: status === "won" ? "won" : "lost",
    tally: game.tally(state),
    assisted,
    seed,
    name,
    date: new Date().toISOString(),
  };
}
