import type { VNode } from "preact";
import { headingOf } from "../../../../bots/contest/report";
import type { Language } from "../../../../common/language";
import type { PageProps } from "../../shell/page";
import { useWatched } from "../../storage/watched";
import { Waiting } from "../../ui/guard";
import { useLoaded } from "../../ui/loaded";
import { BotList } from "./bot-list";
import { addressOf, progress } from "./desk";
import { listContests, reportOf, type Finished } from "./kept";
import { Playing } from "./playing";
import { Results } from "./results";
import { TermsForm } from "./terms-form";
import { WORDS } from "./words";

import "./contest.css";

/** A new contest at `#/contest`, and a finished one at `#/contest/ID`. */
export function Page({ lang, path: [id] }: PageProps): VNode {
  const running = useWatched(progress);
  const { value: contests, hasFailed } = useLoaded(listContests, [!running]);
  const shown = contests?.find((contest) => contest.id === id);
  if (running) return <Playing progress={running} lang={lang} />;
  if (shown) return <Results contest={shown} lang={lang} />;
  if (id && !contests) return <Waiting hasFailed={hasFailed} />;
  return (
    <div class="contest stack">
      {id && (
        <p class="note warn" role="alert">
          {WORDS[lang].notHere}
        </p>
      )}
      <BotList lang={lang} />
      <TermsForm lang={lang} />
      {!!contests?.length && <Earlier contests={contests} lang={lang} />}
    </div>
  );
}

function Earlier({ contests, lang }: { contests: readonly Finished[]; lang: Language }): VNode {
  const dates = new Intl.DateTimeFormat(lang, { dateStyle: "medium", timeStyle: "short" });
  return (
    <section class="panel stack">
      <h2>{WORDS[lang].earlier}</h2>
      <ul class="contest-list">
        {contests.map((contest) => (
          <li>
            <a href={addressOf(contest)}>{headingOf(reportOf(contest, lang), lang)}</a>{" "}
            <small class="soft">{dates.format(contest.endedAt)}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}
