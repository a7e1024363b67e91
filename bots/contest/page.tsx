// The ranking as one page for a projector. A class fits on the first screen, and the rest is below.

import type { VNode } from "preact";
import { fixed } from "../../common/format";
import { makeHtmlPage } from "../../common/html-page";
import type { Language } from "../../common/language";
import { OUR_NAME } from "./run";
import { CONTEST_WORDS } from "./words";
import { CONTEST_CSS } from "./page-style";
import {
  forfeitSentence,
  headingOf,
  isTiedWithAbove,
  replayFiles,
  TIED,
  type Report,
} from "./report";

const MAX_LEAD_DRAWN = 1.5;
const ROWS = { fewest: 8, inOneColumn: 16, most: 20 };

interface Props {
  readonly report: Report;
  readonly lang: Language;
}

/** The whole text of the page. */
export function contestPage(report: Report, lang: Language): string {
  const title = headingOf(report, lang);
  const words = CONTEST_WORDS[lang];
  const hasTies = report.standings.some((_, i) => isTiedWithAbove(report, i));
  const body = (
    <main>
      <div class="screen">
        <h1>{title}</h1>
        <Ranking report={report} lang={lang} />
        <p class="key">
          {report.seeds.length > 1 && words.errorNote}
          <br />
          {hasTies && words.tiedNote(TIED)}
        </p>
      </div>
      <Details report={report} lang={lang} />
    </main>
  );
  return makeHtmlPage({ lang, title, css: CONTEST_CSS, body });
}

function Ranking({ report, lang }: Props): VNode {
  const { standings } = report;
  // Our bot can be so far ahead that the others' bars would all look alike, so its own may overflow.
  const reaches = standings.map(({ card, mean, standardError }) => {
    return { isOurs: card.name === OUR_NAME, reach: mean + (standardError ?? 0) };
  });
  const theirs = Math.max(1, ...reaches.filter(({ isOurs }) => !isOurs).map(({ reach }) => reach));
  const top = Math.min(MAX_LEAD_DRAWN * theirs, Math.max(1, ...reaches.map(({ reach }) => reach)));
  const percent = (score: number): string => `${((100 * Math.max(0, score)) / top).toFixed(2)}%`;
  const columns = standings.length > ROWS.inOneColumn ? 2 : 1;
  const rows = Math.ceil(standings.length / columns);
  const fitted = Math.min(ROWS.most, Math.max(ROWS.fewest, rows));
  return (
    <ol class="ranking" style={`--columns:${columns};--rows:${rows};--fitted:${fitted}`}>
      {standings.map(({ card, rank, mean, standardError }, i) => (
        <li class={`rank-${rank}${card.name === OUR_NAME ? " ours" : ""}`}>
          <span class="tied">{isTiedWithAbove(report, i) && TIED}</span>
          <b class="rank">{rank}</b>
          <span class="name">
            <bdi>{card.name}</bdi>
            {card.name === OUR_NAME && <small> {CONTEST_WORDS[lang].ours}</small>}
          </span>
          <span class="track" aria-hidden="true">
            <i class={mean > top ? "bar beyond" : "bar"} style={`width:${percent(mean)}`} />
            {standardError ? (
              <i
                class="whisker"
                style={`left:${percent(mean - standardError)};width:${percent(2 * standardError)}`}
              />
            ) : null}
          </span>
          <b class="mean">{fixed(mean, lang, 1)}</b>
          <small>{standardError !== null && `± ${fixed(standardError, lang, 1)}`}</small>
        </li>
      ))}
    </ol>
  );
}

function Details({ report, lang }: Props): VNode {
  const words = CONTEST_WORDS[lang];
  const { name, best, worst, wins, capped, forfeits } = words.columns;
  const { standings, seeds, seed, maxTurns, leftOut } = report;
  const replays = replayFiles(report);
  const reasons = standings.flatMap(({ card }) => forfeitSentence(card, lang) ?? []);
  return (
    <div class="details">
      <h2 id="replays">{words.replays}</h2>
      <p>
        {words.replaysNote} {words.cappedNote(maxTurns)}
      </p>
      <div class="scrolls" role="region" aria-labelledby="replays" tabIndex={0}>
        <table>
          <tr>
            {[name, best, worst, wins, capped, forfeits].map((title) => (
              <th scope="col">{title}</th>
            ))}
          </tr>
          {standings.map(({ card }, i) => (
            <tr>
              <th scope="row">{card.name}</th>
              {[replays[i]?.best, replays[i]?.worst].map((replay) => (
                <td>{replay && <a href={encodeURI(replay.file)}>{replay.score}</a>}</td>
              ))}
              {[card.wins, card.capped, card.forfeited].map((count) => (
                <td>{count}</td>
              ))}
            </tr>
          ))}
        </table>
      </div>
      <List heading={words.forfeitsHeading} items={reasons} />
      <List heading={words.leftOut} items={leftOut.map(({ reason }) => reason)} />
      <h2>{words.seeds}</h2>
      <ol class="seeds">
        {seeds.map((each) => (
          <li>{each}</li>
        ))}
      </ol>
      <p>
        {words.sameGames} <code>--seed {seed.full}</code>
      </p>
      {seed.isGuessable && <p>{words.guessable}</p>}
    </div>
  );
}

function List({ heading, items }: { heading: string; items: readonly string[] }): VNode | null {
  if (items.length === 0) return null;
  return (
    <>
      <h2>{heading}</h2>
      <ul>
        {items.map((item) => (
          <li>{item}</li>
        ))}
      </ul>
    </>
  );
}
