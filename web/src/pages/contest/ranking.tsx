import type { VNode } from "preact";
import { isTiedWithAbove, TIED, type Report } from "../../../../bots/contest/report";
import { OUR_NAME } from "../../../../bots/contest/run";
import type { Scorecard } from "../../../../bots/contest/scorecard";
import { CONTEST_WORDS } from "../../../../bots/contest/words";
import { BOT_WORDS } from "../../../../bots/words";
import { fixed, formatNumber } from "../../../../common/format";
import type { Language } from "../../../../common/language";
import type { Save } from "../../../../games/core/snapshot";
import { Icon } from "../../ui/icon";
import { unbroken } from "../../ui/typography";
import { WORDS } from "./words";

const NOTABLE = ["best", "worst"] as const;

/** A game to replay. */
export interface Watch {
  readonly title: string;
  readonly save: Save;
}

/** What the views of a finished contest are given. */
export interface ReportProps {
  readonly report: Report;
  readonly lang: Language;
  onWatch(game: Watch): void;
}

/** The command's ranking, with a button for each bot's best and worst game. */
export function Ranking({ report, lang, onWatch }: ReportProps): VNode {
  const words = CONTEST_WORDS[lang];
  const { rank, name, mean, best, worst } = words.columns;
  const { standings, seeds, maxTurns } = report;
  const notes = [
    seeds.length > 1 && words.errorNote,
    standings.some((_, i) => isTiedWithAbove(report, i)) && words.tiedNote(TIED),
    standings.some(({ card }) => card.capped > 0) && words.cappedNote(maxTurns),
  ];
  return (
    <section class="panel stack">
      <div class="scrolls">
        <table class="table contest-ranking">
          <thead>
            <tr>
              {[rank, name, mean, best, worst].map((title) => (
                <th scope="col">{title}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {standings.map(({ card, rank, mean, standardError }, i) => (
              <tr>
                <td>
                  <b class="contest-place" data-rank={rank}>
                    {rank}
                  </b>
                  {isTiedWithAbove(report, i) && ` ${TIED}`}
                </td>
                <th scope="row">
                  <bdi>{card.name}</bdi> <Counts card={card} lang={lang} />
                </th>
                <td>
                  <b>{fixed(mean, lang, 1)}</b>{" "}
                  {standardError !== null && (
                    <small class="soft">± {fixed(standardError, lang, 1)}</small>
                  )}
                </td>
                {NOTABLE.map((which) => {
                  const game = card[which];
                  if (!game) return <td />;
                  const title = WORDS[lang].replays[which](card.name);
                  const score = formatNumber(game.score, lang);
                  return (
                    <td>
                      <button
                        class="button"
                        aria-label={`${title}, ${score}`}
                        onClick={() => onWatch({ title, save: game.save })}
                      >
                        <Icon name="film" />
                        {score}
                      </button>
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {notes.map((note) => note && <small class="soft">{unbroken(note)}</small>)}
    </section>
  );
}

function Counts({ card, lang }: { card: Scorecard; lang: Language }): VNode {
  const { counts } = WORDS[lang];
  const chips: [boolean, string, string][] = [
    [card.name === OUR_NAME, "", CONTEST_WORDS[lang].ours],
    [card.wins > 0, "good", counts.wins(card.wins)],
    [card.capped > 0, "", counts.capped(card.capped)],
    [card.forfeited > 0, "bad", counts.forfeits(card.forfeited)],
    [card.refusedMoves > 0, "warn", BOT_WORDS[lang].refusals(card.refusedMoves)],
  ];
  return (
    <>
      {chips.map(([isShown, kind, text]) => isShown && <span class={`chip ${kind}`}>{text}</span>)}
    </>
  );
}
