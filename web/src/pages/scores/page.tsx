import type { VNode } from "preact";
import { gameNamed, GAMES } from "../../../../games/catalogue";
import { excerpt } from "../../../../common/format";
import { fileProblem } from "../../../../games/core/messages/files";
import { BEST, isEarned, rankScores } from "../../../../games/core/ranking";
import { settingsSummary } from "../../../../games/core/settings-summary";
import type { Score } from "../../../../games/core/storage/score-format";
import { readScores } from "../../../../games/core/storage/scores";
import { gameAddress, queryOf } from "../../play/game-address";
import { Trouble } from "../../ui/guard";
import { SITE_WORDS } from "../../shell/words";
import { store } from "../../storage/store";
import { Icon } from "../../ui/icon";
import { Stars } from "../../ui/stars";
import { unbroken } from "../../ui/typography";
import { GameTabs } from "../levels/game-tabs";
import type { PageProps, StartProps } from "../../shell/page";
import { Place } from "./place";
import { SCORE_WORDS } from "./words";

import "./scores.css";

/** One game's score tables, at `#/scores/daleks`. With no game named, that of the latest score. */
export function Page({ lang, path: [name] }: PageProps): VNode {
  const words = SCORE_WORDS[lang];
  const read = readScores(store);
  if (!read.ok) return <Trouble message={fileProblem(read.error, lang)} />;
  const games = GAMES.filter(({ has }) => has.scoreTable);
  const latest = games.find(({ rules }) => rules.name === read.value.at(-1)?.game);
  const game = name ? gameNamed(name) : (latest ?? games[0]);
  if (!game?.has.scoreTable) {
    return <Trouble message={SITE_WORDS[lang].noSuchPage(excerpt(`scores/${name}`))} />;
  }

  const tables = rankScores(read.value.filter((score) => score.game === game.rules.name));
  // Each level has a table, so the one that a player has just entered could be the last of many.
  tables.sort((a, b) => lastPlayed(b) - lastPlayed(a));
  return (
    <div class="scores stack">
      <GameTabs page="scores" games={games} game={game} lang={lang} />
      {tables.map((scores) => (
        <Table game={game} scores={scores} lang={lang} />
      ))}
      {tables.length === 0 && (
        <div class="panel row">
          <p>{unbroken(words.none)}</p>
          <a class="button primary" href={gameAddress(game)}>
            {words.play}
          </a>
        </div>
      )}
    </div>
  );
}

function lastPlayed(scores: readonly Score[]): number {
  return Math.max(...scores.map(({ date }) => Date.parse(date)));
}

function Table({ game, scores, lang }: StartProps & { scores: readonly Score[] }): VNode {
  const words = SCORE_WORDS[lang];
  const settings = scores[0]?.settings ?? {};
  return (
    <section class="panel stack">
      <h2>{unbroken(settingsSummary(game, settings, lang).join(" · ") || words.usual)}</h2>
      <table class="table">
        <thead>
          <tr>
            <th>{words.rank}</th>
            <th>{words.score}</th>
            <th colSpan={2}>{words.game}</th>
          </tr>
        </thead>
        <tbody>
          {scores.slice(0, BEST).map((score, i) => (
            <tr>
              <td>
                <Place rank={i + 1} />
              </td>
              <td>
                <b class="scores-score">{score.score}</b>
                {score.assisted && <small class="soft">{words.assisted}</small>}
                {!isEarned(score) && <small class="soft">{words.notEarned}</small>}
              </td>
              <td class="scores-game">
                <div>
                  {score.name && <b>{score.name} </b>}
                  {score.tally.stars !== undefined && <Stars count={score.tally.stars} />}
                </div>
                {game.words[lang].tally(score.tally, score.status)}
                <small class="soft">
                  {new Date(score.date).toLocaleDateString(lang, { dateStyle: "medium" })}
                </small>
              </td>
              <td>
                <a
                  class="button quiet"
                  title={words.trySeed(excerpt(score.seed))}
                  href={gameAddress(game, queryOf(game, settings, score.seed))}
                  aria-label={words.trySeed(excerpt(score.seed))}
                >
                  <Icon name="play" />
                </a>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
