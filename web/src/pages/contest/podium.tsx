import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { OUR_NAME } from "../../../../bots/contest/run";
import { fixed } from "../../../../common/format";
import { playSound, SOUNDS } from "../../shell/sound";
import { Icon } from "../../ui/icon";
import { unbroken } from "../../ui/typography";
import { classStandings } from "./race";
import type { ReportProps } from "./ranking";
import { WORDS } from "./words";

/** When each step rises, in milliseconds, by its rank. */
const RISES = new Map([
  [1, 3000],
  [2, 1500],
  [3, 200],
]);
const MAX_NAMES = 4;
const CONFETTI = 48;

/** The class's first three ranks, from the third up. Bots with one mean share a step. */
export function Podium({ report, lang, onWatch }: ReportProps): VNode {
  const words = WORDS[lang];
  const standings = classStandings(report.standings.map(({ card }) => card));
  const ours = report.standings.find(({ card }) => card.name === OUR_NAME)?.mean ?? 0;
  const [winner, second] = standings;
  const best = winner?.card.best;
  const title = words.replays.best(winner?.card.name ?? "");
  const isClose = second?.rank === 2 && winner?.lead?.isClear === false;
  useEffect(() => {
    const timers = [...RISES]
      .filter(([rank]) => standings.some((standing) => standing.rank === rank))
      .map(([rank, delay]) =>
        setTimeout(() => playSound(rank === 1 ? SOUNDS.won : SOUNDS.hint), delay),
      );
    return () => timers.forEach(clearTimeout);
  }, []);
  return (
    <div class="contest-finale" style={{ "--winner-at": `${RISES.get(1)}ms` }}>
      <ol class="contest-podium">
        {[...RISES].map(([rank, delay]) => {
          const sharing = standings.filter((standing) => standing.rank === rank);
          if (!sharing[0]) return null;
          return (
            <li
              data-rank={rank}
              class={sharing.length > 1 ? "shared" : undefined}
              style={{ animationDelay: `${delay}ms` }}
            >
              {rank === 1 && <Icon name="trophy" />}
              {sharing.slice(0, MAX_NAMES).map(({ card }) => (
                <bdi>{card.name}</bdi>
              ))}
              {sharing.length > MAX_NAMES && (
                <span>{words.andMore(sharing.length - MAX_NAMES)}</span>
              )}
              <p>
                <b>{rank}</b> {words.mean(fixed(sharing[0].mean, lang, 1))}
              </p>
            </li>
          );
        })}
      </ol>
      <div class="row contest-after">
        <p>
          {isClose && `${unbroken(words.photoFinish)} `}
          {unbroken(
            words.againstOurs(
              fixed(ours, lang, 1),
              standings.filter(({ mean }) => mean > ours).length,
            ),
          )}
        </p>
        {best && (
          <button class="button" onClick={() => onWatch({ title, save: best.save })}>
            <Icon name="film" />
            {title}
          </button>
        )}
      </div>
      <div class="contest-confetti" aria-hidden="true">
        {Array.from({ length: CONFETTI }, (_, i) => (
          <i style={{ "--nth": i, "--lag": (i * 7) % 12, left: `${(100 * i) / CONFETTI}%` }} />
        ))}
      </div>
    </div>
  );
}
