// From the files that a class handed in to tables of results.

import {
  compareNames,
  readAtMost,
  type InputFile,
  type InputProblem,
} from "../../../common/input-files";
import type { GameDefinition } from "../definition";
import { MAX_STARS } from "../levels/stars";
import { levelText } from "../levels/text";
import { tableKey } from "../ranking";
import { fail, type Result } from "../../../common/result";
import type { NoResult } from "./claim";
import type { Finding } from "./examine";
import { withPupils, type Named, type Owner } from "./pupils";

/** The largest file that is looked at. */
const MAX_RESULT_MEGABYTES = 16;

/** Games with fewer moves than this are often the same by chance. */
const FEWEST_MOVES_COMPARED = 5;

/** A file that gives no result. */
export interface Unread {
  readonly file: string;
  readonly problem: InputProblem | NoResult | { readonly code: "emptyFolder" | "draft" };
}

/** One result in a table. */
export interface Entry extends Finding, Named {
  readonly file: string;
  /** From 1, and shared by equal scores. Only a verified game with a table of scores has one. */
  readonly rank?: number;
  /** From 1, and shared by the entries of its table that hold the same moves. */
  readonly sameMoves?: number;
}

/** The results of one game, on the same settings and seed, or on the same level. */
export interface ResultTable {
  readonly game: GameDefinition;
  readonly settings: object;
  /** A level has none that matters. */
  readonly seed?: string;
  /** One for each pupil, the best first, and those that are not verified last. */
  readonly entries: readonly Entry[];
  /** The results that are not their pupil's best. They take no place. */
  readonly otherTries: readonly Entry[];
  /** Each set of entries that hold the same moves, in the order of their `sameMoves`. */
  readonly twins: readonly (readonly Entry[])[];
}

/** All that was handed in. */
export interface ClassResults {
  /** The largest first. */
  readonly tables: readonly ResultTable[];
  readonly unread: readonly Unread[];
}

/** What one file came to. */
export interface Examined {
  readonly file: string;
  readonly owner?: Owner;
  readonly found: Result<Finding, Unread["problem"]>;
}

/** An examiner's work, done here or in a worker. */
export type Examine = (
  bytes: Uint8Array,
) => Result<Finding, NoResult> | Promise<Result<Finding, NoResult>>;

/** Reads a file, unless it is too large, and has it examined. `owners` goes by path. */
export async function examineFile(
  file: InputFile,
  examine: Examine,
  owners?: ReadonlyMap<string, Owner>,
): Promise<Examined> {
  const owner = owners?.get(file.path);
  if (owner?.by === "draft") return { file: file.path, found: fail({ code: "draft" }) };
  if (file.path.endsWith("/")) return { file: file.path, found: fail({ code: "emptyFolder" }) };
  const bytes = await readAtMost(file, MAX_RESULT_MEGABYTES);
  return { file: file.path, owner, found: bytes.ok ? await examine(bytes.value) : bytes };
}

/** Sorts examined files into tables, and ranks each. */
export function classResults(
  examined: readonly Examined[],
  games: readonly GameDefinition[],
): ClassResults {
  const unread = examined.flatMap(({ file, found }) => {
    return found.ok ? [] : { file, problem: found.error };
  });
  const findings = examined.flatMap(({ file, owner, found }) =>
    found.ok ? { ...found.value, file, owner } : [],
  );
  const entries = withPupils(findings);

  const tables = games.flatMap((game) => {
    const own = entries.filter((entry) => entry.game === game.rules.name);
    const groups = groupBy(own, (entry) => JSON.stringify([tableKey(entry), seedOf(entry)]));
    return groups.map((group) => tableOf(game, group));
  });
  return { tables: tables.sort((a, b) => b.entries.length - a.entries.length), unread };
}

/** An entry's score, if it is verified. */
export function verifiedScore({ verdict }: Finding): number | undefined {
  return verdict.ok ? verdict.value.score : undefined;
}

function seedOf({ settings, seed }: Finding): string | undefined {
  return levelText(settings) === undefined ? seed : undefined;
}

function tableOf(game: GameDefinition, group: readonly [Entry, ...Entry[]]): ResultTable {
  const { scoreTable } = game.has;
  const merit = (entry: Entry): number =>
    entry.verdict.ok ? Number(scoreTable) * entry.verdict.value.score : -1;
  const all = group.toSorted(
    (a, b) =>
      merit(b) - merit(a) ||
      Number(a.assisted) - Number(b.assisted) ||
      compareNames(a.name, b.name) ||
      compareNames(a.file, b.file),
  );
  const tries = groupBy(all, ({ pupil }) => pupil);
  const sorted = tries.map(([best]) => best);
  const otherTries = tries.flatMap(([, ...others]) => others);
  // In a game of pure luck everyone's moves are the same.
  const compared = game.isPureLuck ? [] : sorted.filter(couldShowACopy);
  const alike = groupBy(compared, ({ movesHash }) => movesHash).filter((set) => set.length > 1);
  const setOf = new Map(alike.map(([{ movesHash }], i) => [movesHash, i + 1]));

  const ranks = new Map<number, number>();
  const entries = sorted.map((entry, i) => {
    if (!ranks.has(merit(entry))) ranks.set(merit(entry), i + 1);
    const rank = entry.verdict.ok && scoreTable ? ranks.get(merit(entry)) : undefined;
    return { ...entry, rank, sameMoves: setOf.get(entry.movesHash) };
  });
  const twinned = entries.filter(({ sameMoves }) => sameMoves);
  const twins = groupBy(twinned, ({ movesHash }) => movesHash);
  return { game, settings: group[0].settings, seed: seedOf(group[0]), entries, otherTries, twins };
}

/** A very short game shows nothing. Nor does a level won at par, which may have one best way. */
function couldShowACopy({ moves, verdict }: Entry): boolean {
  const isAtPar = verdict.ok && verdict.value.tally.stars === MAX_STARS;
  return moves >= FEWEST_MOVES_COMPARED && !isAtPar;
}

/** The items with equal keys together, in the order in which each key first comes. */
function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}
