// The view for the projector: the race, game by game, and then the podium.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { headingOf } from "../../../../bots/contest/report";
import { OUR_NAME } from "../../../../bots/contest/run";
import type { Scored } from "../../../../bots/contest/standings";
import { formatNumber } from "../../../../common/format";
import { compareNames } from "../../../../common/input-files";
import type { Language } from "../../../../common/language";
import { playSound, SOUNDS, tune } from "../../shell/sound";
import { Dialog } from "../../ui/dialog";
import { Icon, type IconName } from "../../ui/icon";
import { unbroken } from "../../ui/typography";
import { Podium } from "./podium";
import { lapsOf, runnersAfter, totalOf } from "./race";
import type { ReportProps } from "./ranking";
import { WORDS } from "./words";

import "./show.css";

const LAP_MS = { usual: 1500, nearTheEnd: 2600 };
const SLOW_LAPS = 3;
const ROWS = { fewest: 7, inOneColumn: 14, most: 18 };
const NEW_LEADER = tune([659, 880, 1175], 80);

/** The whole show, which waits for the teacher to start it. */
export function Show({ onClose, ...props }: ReportProps & { onClose(): void }): VNode {
  const { report, lang } = props;
  const words = WORDS[lang];
  const cards = report.standings.map(({ card }) => card);
  const laps = lapsOf(report.seeds.length);
  const [lap, setLap] = useState(0);
  const [isRunning, setRunning] = useState(false);
  const games = laps[lap];
  const leaderAt = (at: number): string | undefined => {
    const [first, second] = runnersAfter(cards, laps[at] ?? 0);
    return second?.rank === 1 ? undefined : first?.name;
  };
  const leader = lap > 0 && leaderAt(lap) !== leaderAt(lap - 1) ? leaderAt(lap) : undefined;

  useEffect(() => {
    if (!isRunning || games === undefined) return;
    playSound(leader ? NEW_LEADER : SOUNDS.tap);
    const wait = lap >= laps.length - SLOW_LAPS ? LAP_MS.nearTheEnd : LAP_MS.usual;
    const timer = setTimeout(() => setLap(lap + 1), lap === 0 ? 0 : wait);
    return () => clearTimeout(timer);
  }, [lap, isRunning]);

  const restart = (): void => {
    setLap(0);
    setRunning(false);
  };
  const [icon, label, press]: [IconName, string, () => void] =
    games === undefined
      ? ["again", words.raceAgain, restart]
      : isRunning
        ? ["pause", words.pause, () => setRunning(false)]
        : ["play", lap === 0 ? words.go : words.resume, () => setRunning(true)];
  const ours = cards.find(({ name }) => name === OUR_NAME);
  return (
    <Dialog title={unbroken(headingOf(report, lang))} class="whole contest-show" onClose={onClose}>
      {games === undefined ? (
        <Podium {...props} />
      ) : (
        <>
          <p class="contest-call">
            <b>{lap === 0 ? words.ready : words.lap(games, report.seeds.length)}</b>
            <span role="status">
              {leader && <mark key={lap}>{unbroken(words.leads(leader))}</mark>}
            </span>
            {ours && lap > 0 && (
              <small>{unbroken(words.ourTotal(formatNumber(totalOf(ours, games), lang)))}</small>
            )}
          </p>
          <Track cards={cards} games={games} lang={lang} />
        </>
      )}
      <div class="row">
        <button class="button primary" autofocus onClick={press}>
          <Icon name={icon} />
          {label}
        </button>
        <button class="button" hidden={games === undefined} onClick={() => setLap(laps.length)}>
          <Icon name="trophy" />
          {words.toPodium}
        </button>
      </div>
    </Dialog>
  );
}

interface TrackProps {
  readonly cards: readonly Scored[];
  readonly games: number;
  readonly lang: Language;
}

function Track({ cards, games, lang }: TrackProps): VNode {
  const runners = runnersAfter(cards, games);
  const columns = runners.length > ROWS.inOneColumn ? 2 : 1;
  const rows = Math.min(ROWS.most, Math.ceil(runners.length / columns));
  const top = Math.max(1, runners[0]?.total ?? 0);
  // The elements keep their order, so that each slides to its new row and keeps its colour.
  const byName = runners.toSorted((a, b) => compareNames(a.name, b.name));
  return (
    <ul
      class="contest-track"
      style={{ "--columns": columns, "--rows": Math.max(ROWS.fewest, rows) }}
    >
      {byName.map(({ name, row, rank, total }, i) => (
        <li
          key={name}
          style={{
            "--nth": i,
            translate: `${100 * Math.floor(row / rows)}% ${100 * (row % rows)}%`,
          }}
        >
          <b class="contest-place" data-rank={total > 0 ? rank : undefined}>
            {games > 0 ? rank : <Icon name="robot" />}
          </b>
          <bdi>{name}</bdi>
          <span class="contest-lane">
            <i style={{ width: `${(100 * Math.max(0, total)) / top}%` }} />
          </span>
          <b>{formatNumber(total, lang)}</b>
        </li>
      ))}
    </ul>
  );
}
