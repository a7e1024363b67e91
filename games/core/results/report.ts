// A class's results in sentences, as a spreadsheet, and as JSON.

import { makeCsv, startsWithHeader, type Cell } from "../../../common/csv";
import { excerpt } from "../../../common/format";
import { LANGUAGES, type Language } from "../../../common/language";
import { inputProblem } from "../../../common/input-file-words";
import { PLAY_WORDS } from "../messages/play";
import { say } from "../../../common/phrases";
import {
  verifiedScore,
  type ClassResults,
  type Entry,
  type ResultTable,
  type Unread,
} from "./class-results";
import { gameTitle, settingsTitle } from "./title";
import { RESULT_WORDS } from "./words";

/** How many results are verified, how many are not, and how many files gave none. */
export function summaryOf({ tables, unread }: ClassResults, lang: Language): string {
  const entries = tables.flatMap((table) => table.entries);
  const verified = entries.filter(({ verdict }) => verdict.ok).length;
  return RESULT_WORDS[lang].summary(verified, entries.length - verified, unread.length);
}

/** What the entries of a table played. */
export function tableTitle({ game, settings, seed }: ResultTable, lang: Language): string {
  const title = gameTitle(game, settings, lang);
  return seed === undefined ? title : `${title} - ${PLAY_WORDS[lang].seed} ${excerpt(seed)}`;
}

/** Won, lost, unfinished or not verified. */
export function statusOf({ verdict }: Entry, lang: Language): string {
  const { statuses, notVerified } = RESULT_WORDS[lang];
  return verdict.ok ? statuses[verdict.value.status] : notVerified;
}

/** Why an entry is not verified, if it is not. */
export function doubtOf({ verdict, file }: Entry, lang: Language): string | undefined {
  const { doubted, doubts } = RESULT_WORDS[lang];
  return verdict.ok ? undefined : doubted(file, say(doubts, "code", verdict.error));
}

/** Why a file gives no result. */
export function whyUnread({ file, problem }: Unread, lang: Language): string {
  switch (problem.code) {
    case "damaged":
    case "encrypted":
    case "unsupported":
    case "unreadable":
    case "tooLarge":
    case "tooManyFiles":
    case "tooDeep":
      return inputProblem(problem, file, lang);
    default:
      return say(RESULT_WORDS[lang].unread, "code", problem, file);
  }
}

/** A sentence for each set of entries that hold the same moves. */
export function twinSentences({ twins }: ResultTable, lang: Language): string[] {
  return twins.map((set, i) => {
    const names = set.map(({ name }) => name);
    // A copy that was not even renamed can only be told by its file.
    const labels = new Set(names).size < set.length ? set.map(({ file }) => file) : names;
    return RESULT_WORDS[lang].twins(i + 1, labels.join(", "));
  });
}

/** A sentence for each result that is not its pupil's best. */
export function otherTrySentences({ otherTries }: ResultTable, lang: Language): string[] {
  return otherTries.map((entry) => otherTrySentence(entry, lang));
}

function otherTrySentence(entry: Entry, lang: Language): string {
  const outcome = String(verifiedScore(entry) ?? statusOf(entry, lang));
  return RESULT_WORDS[lang].otherTry(entry.file, entry.name, outcome);
}

/** How many times a verified game teleported, if it is one that can. */
export function teleportsOf({ verdict }: Entry): number | undefined {
  return verdict.ok ? verdict.value.tally.teleports : undefined;
}

/** What the marks in these results mean, and do not mean. */
export function notesOf({ tables }: ClassResults, lang: Language): string[] {
  const { verifiedNote, assistedNote, twinsNote } = RESULT_WORDS[lang];
  const entries = tables.flatMap((table) => table.entries);
  return [
    ...(entries.length > 0 ? [verifiedNote] : []),
    ...(entries.some(({ assisted }) => assisted) ? [assistedNote] : []),
    ...(entries.some(({ sameMoves }) => sameMoves) ? [twinsNote] : []),
  ];
}

/** The results for a spreadsheet: a row for each file, read or not. */
export function resultsCsv({ tables, unread }: ClassResults, lang: Language): string {
  const { columns, yes, no, notRead } = RESULT_WORDS[lang];
  type Row = Partial<Record<keyof typeof columns, Cell>>;
  const read = tables.flatMap((table, i) =>
    [...table.entries, ...table.otherTries].map((entry): Row => ({
      table: i + 1,
      game: table.game.words[lang].title,
      settings: settingsTitle(table.game, table.settings, lang),
      seed: table.seed,
      rank: entry.rank,
      name: entry.name,
      score: verifiedScore(entry),
      result: statusOf(entry, lang),
      moves: entry.moves,
      verified: entry.verdict.ok ? yes : no,
      assisted: entry.assisted ? yes : no,
      sameMoves: entry.sameMoves,
      file: entry.file,
      remarks:
        doubtOf(entry, lang) ??
        (table.otherTries.includes(entry) ? otherTrySentence(entry, lang) : undefined),
      teleports: teleportsOf(entry),
    })),
  );
  const others = unread.map((each): Row => {
    return { result: notRead, verified: no, file: each.file, remarks: whyUnread(each, lang) };
  });
  const keys = Object.keys(columns) as (keyof Row)[];
  const rows = [columns, ...read, ...others].map((row) => keys.map((key) => row[key]));
  return makeCsv(rows, lang);
}

/** The results for a program. A score that is not verified is null. */
export function resultsJson({ tables, unread }: ClassResults, lang: Language): object {
  const results = tables.flatMap(({ entries, otherTries }, table) =>
    entries.map((entry) => {
      const { name, game, seed, assisted, moves, file, verdict } = entry;
      return {
        name,
        game,
        seed,
        score: verifiedScore(entry) ?? null,
        verified: verdict.ok,
        assisted,
        table,
        rank: entry.rank ?? null,
        status: verdict.ok ? verdict.value.status : null,
        tally: verdict.ok ? verdict.value.tally : null,
        moves,
        sameMoves: entry.sameMoves ?? null,
        file,
        otherTries: otherTries.flatMap((other) => (other.pupil === entry.pupil ? other.file : [])),
        problem: verdict.ok ? null : { code: verdict.error.code, message: doubtOf(entry, lang) },
      };
    }),
  );
  return {
    results,
    tables: tables.map((table) => ({
      game: table.game.rules.name,
      settings: table.settings,
      seed: table.seed ?? null,
      title: tableTitle(table, lang),
      sameMoves: table.twins.map((set) => set.map(({ file }) => file)),
    })),
    unread: unread.map((each) => {
      return { file: each.file, code: each.problem.code, message: whyUnread(each, lang) };
    }),
  };
}

/** Whether a text is one that {@link resultsCsv} wrote, even after a spreadsheet has saved it. */
export function isResultsCsv(text: string): boolean {
  return LANGUAGES.some((lang) => {
    const { table, game, settings, seed, rank } = RESULT_WORDS[lang].columns;
    return startsWithHeader(text, [table, game, settings, seed, rank]);
  });
}
