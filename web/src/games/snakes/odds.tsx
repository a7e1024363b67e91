// The exact analysis of a board, in three charts.

import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { formatNumber } from "../../../../common/format";
import type { Language } from "../../../../common/language";
import { SNAKES_WORDS } from "../../../../games/snakes";
import type { SnakesAnalysis } from "../../../../games/snakes/analysis";
import type { BoardPlan } from "../../../../games/snakes/rules/board";
import { animalsOf, givenName, type Seats } from "../../../../games/snakes/rules/seats";
import { Dialog } from "../../ui/dialog";
import { useLoaded } from "../../ui/loaded";
import { BoardPicture } from "./board";
import { barsOf } from "./histogram";
import { badgeOf, Pawn } from "./pieces";
import { BOARD_WORDS } from "./words";

import "./odds.css";

interface OddsProps {
  readonly plan: BoardPlan;
  readonly seats: Seats;
  readonly lang: Language;
  analyse(): Promise<object>;
  onClose(): void;
}

interface ChartProps {
  readonly analysis: SnakesAnalysis;
  readonly lang: Language;
}

const BUSIEST_TILES = 5;

/** A dialog that asks the worker for the analysis, then charts it. */
export function Odds({ plan, seats, lang, analyse, onClose }: OddsProps): VNode {
  const words = BOARD_WORDS[lang];
  const { value: analysis, hasFailed } = useLoaded(() => analyse() as Promise<SnakesAnalysis>, []);
  return (
    <Dialog title={words.oddsTitle} onClose={onClose} class="snakes-odds">
      <p class="soft" role="status">
        {analysis ? words.exact : hasFailed ? words.failed : words.working}
      </p>
      {analysis && (
        <div class="snakes-charts">
          <div class="stack">
            <Lengths {...{ analysis, lang }} />
            <Chances {...{ analysis, seats, lang }} />
          </div>
          <Visits {...{ analysis, lang, plan }} />
        </div>
      )}
    </Dialog>
  );
}

function percent(share: number, lang: Language): string {
  return BOARD_WORDS[lang].percent(formatNumber(100 * share, lang, 1));
}

function Lengths({ analysis, lang }: ChartProps): VNode {
  const words = SNAKES_WORDS[lang].analysis;
  const bars = useMemo(() => barsOf(analysis.distribution), [analysis]);
  const [chosen, choose] = useState(() =>
    Math.max(
      0,
      bars.findIndex(({ soFar }) => soFar >= 0.5),
    ),
  );
  const tallest = Math.max(Number.MIN_VALUE, ...bars.map(({ share }) => share));
  const { last = 0, soFar = 0 } = bars[chosen] ?? {};
  const reading = BOARD_WORDS[lang].within(last, percent(soFar, lang));
  const figures = [
    [words.shortest, analysis.shortest],
    [words.mode, analysis.mode],
    [words.median, analysis.median],
    [words.expected, analysis.expectedTurns],
  ] as const;
  return (
    <section class="stack">
      <h3>{words.alone}</h3>
      <dl class="snakes-figures">
        {figures.map(([label, figure]) => (
          <div>
            <dt>{label}</dt>
            <dd>{figure === null ? words.unknown : formatNumber(figure, lang, 1)}</dd>
          </div>
        ))}
      </dl>
      {analysis.median === null && (
        <p class="note warn">
          {words.tooLong(analysis.distribution.length - 1, percent(analysis.longer, lang))}
        </p>
      )}
      <div class="snakes-histogram">
        <div class="snakes-axis">
          <span>↑ {words.share}</span>
        </div>
        <div class="snakes-bars" aria-hidden="true">
          {bars.map(({ share }, i) => (
            <span
              class={i <= chosen ? "within" : ""}
              style={{ "--share": share / tallest }}
              onPointerEnter={() => choose(i)}
            />
          ))}
        </div>
        <input
          type="range"
          max={bars.length - 1}
          value={chosen}
          aria-label={words.turns}
          aria-valuetext={reading}
          onInput={({ currentTarget }) => choose(currentTarget.valueAsNumber)}
        />
        <div class="snakes-axis">
          <span>{bars[0]?.first}</span>
          <span>{words.turns}</span>
          <span>{bars.at(-1)?.last}</span>
        </div>
      </div>
      <p class="snakes-reading">{reading}</p>
    </section>
  );
}

function Chances({ analysis, seats, lang }: ChartProps & { seats: Seats }): VNode | null {
  const { winChanceBySeat: chances, expectedWinnerTurns: turns } = analysis;
  if (!chances || chances.length < 2 || turns === null) return null;
  const words = BOARD_WORDS[lang];
  return (
    <section class="stack">
      <h3>{words.bySeat}</h3>
      <ul class="snakes-chances">
        {chances.map((chance, player) => (
          <li>
            <svg viewBox="0 -14 100 120" aria-hidden="true">
              <Pawn animal={animalsOf(seats)[player] ?? "fox"} badge={badgeOf(seats, player)} />
            </svg>
            {givenName(seats, player) ?? words.player(player)}
            <span class="snakes-chance" style={{ "--share": chance / Math.max(...chances) }} />
            <b>{percent(chance, lang)}</b>
          </li>
        ))}
      </ul>
      <p class="row">
        {SNAKES_WORDS[lang].analysis.winnerTurns} <b class="chip">{formatNumber(turns, lang, 1)}</b>
      </p>
    </section>
  );
}

function Visits({ analysis: { visits }, lang, plan }: ChartProps & { plan: BoardPlan }): VNode {
  const words = BOARD_WORDS[lang];
  // Every game visits the first and the last tile, which says nothing of the board.
  const busiest = visits
    .map((count, tile) => ({ count, tile }))
    .slice(1, -1)
    .sort((a, b) => b.count - a.count)
    .slice(0, BUSIEST_TILES);
  const most = busiest[0]?.count || 1;
  const picture = useMemo(() => {
    const fillOf = (tile: number): string => heat(Math.min(1, (visits[tile] ?? 0) / most));
    return <BoardPicture {...{ plan, fillOf }} />;
  }, [visits]);
  return (
    <section class="stack">
      <h3>{words.visits}</h3>
      <div class="snakes-heat">{picture}</div>
      <p class="snakes-axis">
        {words.rarely}
        <span
          class="snakes-scale"
          style={{ background: `linear-gradient(90deg, ${[0, 0.5, 1].map(heat).join()})` }}
        />
        {words.often}
      </p>
      <table class="table">
        <thead>
          <tr>
            <th scope="col">{words.tile}</th>
            <th scope="col">{words.perGame}</th>
          </tr>
        </thead>
        <tbody>
          {busiest.map(({ tile, count }) => (
            <tr>
              <th scope="row">{tile}</th>
              <td>{formatNumber(count, lang)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** From pale yellow to dark red, so that it also reads in shades of grey. */
function heat(share: number): string {
  return `hsl(${55 - 65 * share} 95% ${96 - 58 * share}%)`;
}
