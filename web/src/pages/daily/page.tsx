import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { GAMES } from "../../../../games/catalogue";
import { dailyGame, daysAfter, type DailyGame } from "../../../../games/core/daily";
import { excerpt, formatTime, optionOf } from "../../../../common/format";
import type { Language } from "../../../../common/language";
import { LEVEL_WORDS } from "../../../../games/core/levels/words";
import { isEarned, rankScores, tableKey } from "../../../../games/core/ranking";
import { readScores } from "../../../../games/core/storage/scores";
import { GameArt } from "../../play/views";
import { makeAddress } from "../../shell/address";
import { Trouble } from "../../ui/guard";
import { SITE_WORDS } from "../../shell/words";
import { store } from "../../storage/store";
import { Dialog } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import { ShareLink } from "../../ui/share-link";
import { unbroken } from "../../ui/typography";
import type { PageProps } from "../../shell/page";
import { DAILY_WORDS } from "./words";

import "./daily.css";

const EARLIER_DAYS = 6;

/** Today's game by the visitor's own calendar, or an earlier one at `#/daily/2026-03-01`. */
export function Page({ lang, path: [asked] }: PageProps): VNode {
  const words = DAILY_WORDS[lang];
  const today = useToday();
  const wanted = dailyGame(GAMES, asked ?? today);
  const daily = wanted && wanted.date <= today ? wanted : dailyGame(GAMES, today);
  if (!daily) return <Trouble message={SITE_WORDS[lang].noSuchPage("daily")} />;

  const { game, date } = daily;
  const earlier = Array.from({ length: EARLIER_DAYS }, (_, i) => daysAfter(date, -1 - i));
  return (
    <div class="daily">
      {daily !== wanted && (
        <p class="note warn" role="alert">
          {unbroken(wanted ? words.notYet : words.noSuchDate(excerpt(asked ?? "")))}
        </p>
      )}
      <section class="panel stack">
        <div class="banner">
          <GameArt game={game} />
        </div>
        <h2>
          <small class="soft">
            {date === today && `${words.today} · `}
            {dateText(date, lang, "full")}
          </small>{" "}
          {game.words[lang].title}
        </h2>
        <p>{unbroken(words.same)}</p>
        <p class="daily-best">{bestText(daily, lang)}</p>
        <a class="button primary big" href={addressOf(daily)}>
          <Icon name="play" />
          {words.play}
        </a>
        <Share daily={daily} lang={lang} />
      </section>
      <section class="stack">
        <h2>{words.earlier}</h2>
        {earlier
          .flatMap((each) => dailyGame(GAMES, each) ?? [])
          .map((each) => (
            <a class="button daily-day" href={addressOf(each)}>
              <span>
                {each.game.words[lang].title}{" "}
                <small class="soft">{dateText(each.date, lang, "medium")}</small>
              </span>{" "}
              <small>{bestText(each, lang)}</small>
            </a>
          ))}
      </section>
    </div>
  );
}

/** The date, in a page that may stay open for days. */
function useToday(): string {
  const read = (): string => formatTime(new Date()).slice(0, 10);
  const [today, setToday] = useState(read);
  useLayoutEffect(() => {
    // One timer set for midnight would be late after the device has slept.
    const timer = setInterval(() => setToday(read()), 1000);
    return () => clearInterval(timer);
  }, []);
  return today;
}

function Share({ daily, lang }: { daily: DailyGame; lang: Language }): VNode {
  const words = DAILY_WORDS[lang];
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button class="button" onClick={() => setOpen(true)}>
        <Icon name="share" />
        {words.share}
      </button>
      {isOpen && (
        <Dialog title={words.share} onClose={() => setOpen(false)}>
          <ShareLink address={addressOf(daily)} />
          <p>
            {words.inTerminal} <Command {...daily} />
          </p>
        </Dialog>
      )}
    </>
  );
}

/** Each option is a span, so that no line ends between its two dashes. */
function Command({ game, given, date }: DailyGame): VNode {
  return (
    <code>
      recre {game.rules.name}
      {Object.entries({ seed: date, ...given }).map(([name, value]) => [
        " ",
        <span>{`${optionOf(name)} ${value}`}</span>,
      ])}
    </code>
  );
}

function addressOf({ game, given, date }: DailyGame): string {
  return makeAddress(game.rules.name, { seed: date, ...given });
}

function dateText(date: string, lang: Language, dateStyle: "full" | "medium"): string {
  return new Date(date).toLocaleDateString(lang, { dateStyle, timeZone: "UTC" });
}

/** The visitor's best score in that very game. */
function bestText({ game: { rules }, given, date }: DailyGame, lang: Language): string {
  const [scores, settings] = [readScores(store), rules.checkSettings(given)];
  const key = settings.ok && tableKey({ game: rules.name, settings: { ...settings.value } });
  const played = (scores.ok ? scores.value : []).filter(
    (score) => score.seed === date && isEarned(score) && tableKey(score) === key,
  );
  const best = rankScores(played)[0]?.[0];
  if (!best) return DAILY_WORDS[lang].unplayed;
  return (
    DAILY_WORDS[lang].best(best.score) + (best.assisted ? ` (${LEVEL_WORDS[lang].assisted})` : "")
  );
}
