// A finished contest, and the forms of it that programs read.

import { brief } from "../forfeit";
import { BOT_WORDS } from "../words";
import { makeCsv } from "../../common/csv";
import type { GameDefinition } from "../../games/core/definition";
import type { Language } from "../../common/language";
import { say } from "../../common/phrases";
import { fileWord } from "../../games/core/results/names";
import { gameTitle } from "../../games/core/results/title";
import type { NotableGame, Scorecard } from "./scorecard";
import type { ContestSeed } from "./seeds";
import type { Standing } from "./standings";
import { CONTEST_WORDS } from "./words";

/** A finished contest. */
export interface Report {
  readonly game: GameDefinition;
  readonly settings: object;
  readonly maxTurns: number;
  readonly givenSeed?: string;
  readonly seed: ContestSeed;
  /** The seed of each game. */
  readonly seeds: readonly string[];
  readonly standings: readonly Standing<Scorecard>[];
  readonly leftOut: readonly { readonly file: string; readonly reason: string }[];
}

/** The folder of the replays, within that of the report. */
export const REPLAYS = "replays";

/** The report's first line. */
export function headingOf({ game, settings, standings, seeds }: Report, lang: Language): string {
  const title = gameTitle(game, settings, lang);
  return CONTEST_WORDS[lang].heading(title, standings.length, seeds.length);
}

/** The mark of a bot that cannot be told from the one above it. */
export const TIED = "≈";

/** Whether the bot at this place cannot be told from the one above it. */
export function isTiedWithAbove({ standings }: Report, place: number): boolean {
  return standings[place - 1]?.lead?.isClear === false;
}

/** How often a bot forfeited, and why it first did; undefined if it never did. */
export function forfeitSentence(card: Scorecard, lang: Language): string | undefined {
  const words = CONTEST_WORDS[lang];
  if (!card.firstForfeit) return undefined;
  const { game, forfeit } = card.firstForfeit;
  const why = say(words.forfeits, "code", brief(forfeit));
  return words.forfeited(card.name, card.forfeited, game + 1, why);
}

/** How many of a bot's moves were refused, and the first; undefined if none was. */
export function refusalSentence(card: Scorecard, lang: Language): string | undefined {
  if (!card.firstRefusal) return undefined;
  const { refusals, refusal } = BOT_WORDS[lang];
  const { game, refusal: first } = card.firstRefusal;
  return CONTEST_WORDS[lang].refused(
    card.name,
    refusals(card.refusedMoves),
    game + 1,
    refusal(first),
  );
}

/** What `recre contest --json` prints. */
export function contestJson(report: Report, lang: Language): object {
  const { game, settings, maxTurns, givenSeed, seed, seeds, standings, leftOut } = report;
  const notable = (kept?: NotableGame): object | undefined =>
    kept && { score: kept.score, seed: kept.save.seed };
  const ranking = standings.map(({ card, rank, mean, standardError, lead }) => ({
    name: card.name,
    rank,
    meanScore: mean,
    standardError,
    scores: card.scores,
    lead: lead ? { mean: lead.mean, standardError: lead.standardError } : null,
    tiedWithNext: lead?.isClear === false,
    wins: card.wins,
    capped: card.capped,
    meanTurns: card.turns / seeds.length,
    forfeits: card.forfeits,
    forfeitReason: forfeitSentence(card, lang),
    refusedMoves: card.refusedMoves,
    refusalReason: refusalSentence(card, lang),
    best: notable(card.best),
    worst: notable(card.worst),
  }));
  return {
    game: game.rules.name,
    settings,
    games: seeds.length,
    maxTurns,
    seed: givenSeed ?? seed.full,
    fullSeed: seed.full,
    guessable: seed.isGuessable,
    seeds,
    ranking,
    leftOut,
  };
}

/** The ranking for a spreadsheet, with a column for each game. */
export function contestCsv({ standings, seeds }: Report, lang: Language): string {
  const { columns, gameAndSeed, yes, no } = CONTEST_WORDS[lang];
  const { rank, name, mean, error, tied, wins, capped, forfeits } = columns;
  const games = seeds.map((seed, i) => gameAndSeed(i + 1, seed));
  const rows = standings.map(({ card, lead, ...standing }) => [
    standing.rank,
    card.name,
    standing.mean,
    standing.standardError ?? undefined,
    lead && (lead.isClear ? no : yes),
    card.wins,
    card.capped,
    card.forfeited,
    ...card.scores,
  ]);
  return makeCsv(
    [[rank, name, mean, error, tied, wins, capped, forfeits, ...games], ...rows],
    lang,
  );
}

/** A game to watch again, and its file within the report's folder. */
export type Replay = NotableGame & { readonly file: string };

/** Each bot's best and worst game, in the ranking's order. No name can lead out of the folder. */
export function replayFiles({ standings }: Report): { best?: Replay; worst?: Replay }[] {
  const taken = new Set<string>();
  return standings.map(({ card: { name, best, worst } }) => {
    const plain = fileWord(name) || "bot";
    let stem = plain;
    // Some disks take "Ada" and "ada" for one name.
    for (let n = 2; taken.has(stem.toLowerCase()); n++) stem = `${plain}-${n}`;
    taken.add(stem.toLowerCase());
    return {
      best: best && { ...best, file: `${REPLAYS}/${stem}-best.json` },
      worst: worst && { ...worst, file: `${REPLAYS}/${stem}-worst.json` },
    };
  });
}
