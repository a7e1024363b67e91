import type { VNode } from "preact";
import { excerpt } from "../../../../common/format";
import type { Language } from "../../../../common/language";
import { PLAY_WORDS } from "../../../../games/core/messages/play";
import type { Entry, ResultTable } from "../../../../games/core/results/class-results";
import {
  doubtOf,
  otherTrySentences,
  statusOf,
  teleportsOf,
  twinSentences,
} from "../../../../games/core/results/report";
import { RESULT_WORDS } from "../../../../games/core/results/words";
import { settingsSummary } from "../../../../games/core/settings-summary";
import { Icon } from "../../ui/icon";
import { unbroken } from "../../ui/typography";
import { Place } from "../scores/place";
import { remove } from "./hand-ins";
import { RANK_PAGE_WORDS } from "./words";

interface Props {
  readonly table: ResultTable;
  readonly lang: Language;
  onReplay(entry: Entry): void;
}

/** The ranking of those who played one game. */
export function Table({ table, lang, onReplay }: Props): VNode {
  const { rank, name, score, teleports } = RESULT_WORDS[lang].columns;
  const { game, settings, seed } = table;
  const title = [
    game.words[lang].title,
    ...settingsSummary(game, settings, lang),
    ...(seed === undefined ? [] : [`${PLAY_WORDS[lang].seed} ${excerpt(seed)}`]),
  ];
  return (
    <section class="panel stack">
      <h2>{unbroken(title.join(" · "))}</h2>
      <table class="table rank-table">
        <thead>
          <tr>
            <th>{rank}</th>
            <th>{name}</th>
            <th>{score}</th>
            {hasTeleports(table) && <th class="rank-teleports">{teleports}</th>}
            <th>{RANK_PAGE_WORDS[lang].replay}</th>
            <th>
              <span class="sr-only">{RANK_PAGE_WORDS[lang].remove}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {table.entries.map((entry) => (
            <Row table={table} entry={entry} lang={lang} onReplay={onReplay} />
          ))}
        </tbody>
      </table>
      {twinSentences(table, lang).map((sentence) => (
        <p class="note warn">{unbroken(sentence)}</p>
      ))}
      {otherTrySentences(table, lang).map((sentence) => (
        <p class="note">{unbroken(sentence)}</p>
      ))}
      {table.entries.map(
        (entry) =>
          !entry.verdict.ok && <p class="note bad">{unbroken(doubtOf(entry, lang) ?? "")}</p>,
      )}
    </section>
  );
}

function Row({ table, entry, lang, onReplay }: Props & { entry: Entry }): VNode {
  const words = RESULT_WORDS[lang];
  const { verdict, rank, name, file, assisted, sameMoves } = entry;
  return (
    <tr>
      <td>
        <Place rank={rank} />
      </td>
      <th scope="row">
        <div class="rank-marks">
          <bdi>{name}</bdi>
          <span class={`chip rank-${verdict.ok ? verdict.value.status : "bad"}`}>
            {statusOf(entry, lang)}
          </span>
          {assisted && <span class="chip">{words.assisted}</span>}
          {sameMoves && <span class="chip rank-warn">{words.sameMoves(sameMoves)}</span>}
        </div>
        <small class="soft">
          {verdict.ok && `${table.game.words[lang].tally(verdict.value.tally)} · `}
          {file}
        </small>
      </th>
      <td class="rank-score">{verdict.ok ? verdict.value.score : "–"}</td>
      {hasTeleports(table) && <td class="rank-teleports">{teleportsOf(entry)}</td>}
      <td>
        {entry.canBeShown && (
          <button
            class="button"
            aria-label={RANK_PAGE_WORDS[lang].replayOf(name)}
            data-replay={file}
            onClick={() => onReplay(entry)}
          >
            <Icon name="play" />
          </button>
        )}
      </td>
      <td>
        <button
          class="button quiet"
          aria-label={RANK_PAGE_WORDS[lang].removalOf(name)}
          title={RANK_PAGE_WORDS[lang].remove}
          onClick={() => remove(file)}
        >
          <Icon name="trash" />
        </button>
      </td>
    </tr>
  );
}

/** Teleporting alone can score well, so a table in which anyone did shows how often. */
function hasTeleports({ entries }: ResultTable): boolean {
  return entries.some(teleportsOf);
}
