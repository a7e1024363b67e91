import { strToU8, zipSync } from "fflate";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { contestFiles, TABLE } from "../../../../bots/contest/files";
import {
  contestCsv,
  contestJson,
  forfeitSentence,
  headingOf,
  refusalSentence,
  type Report,
} from "../../../../bots/contest/report";
import { CONTEST_WORDS } from "../../../../bots/contest/words";
import type { Language } from "../../../../common/language";
import { Replay } from "../../play/replay";
import { makeAddress } from "../../shell/address";
import { useWatched } from "../../storage/watched";
import { ConfirmedButton } from "../../ui/confirmed-button";
import { Dialog } from "../../ui/dialog";
import { download } from "../../ui/download";
import { Icon } from "../../ui/icon";
import { unbroken } from "../../ui/typography";
import { isProjecting, prepareAgain, remove } from "./desk";
import { isKept, reportOf, type Finished } from "./kept";
import { Ranking, type Watch } from "./ranking";
import { Show } from "./show";
import { WORDS } from "./words";

interface Props {
  readonly report: Report;
  readonly lang: Language;
}

/** A finished contest. */
export function Results({ contest, lang }: { contest: Finished; lang: Language }): VNode {
  const words = WORDS[lang];
  const { forfeitsHeading, refusalsHeading, leftOut } = CONTEST_WORDS[lang];
  const report = useMemo(() => reportOf(contest, lang), [contest, lang]);
  const [watched, watch] = useState<Watch>();
  const isOnProjector = useWatched(isProjecting);
  const cards = report.standings.map(({ card }) => card);
  return (
    <>
      {isOnProjector ? (
        <Show report={report} lang={lang} onWatch={watch} onClose={() => isProjecting.set(false)} />
      ) : (
        <div class="contest stack">
          <div class="row">
            <h2 class="contest-grows">{unbroken(headingOf(report, lang))}</h2>
            <button class="button primary" onClick={() => isProjecting.set(true)}>
              <Icon name="whole" />
              {words.project}
            </button>
          </div>
          {!isKept(contest) && <p class="note warn">{unbroken(words.unkept)}</p>}
          <Ranking report={report} lang={lang} onWatch={watch} />
          <Downloads report={report} lang={lang} />
          <List
            heading={forfeitsHeading}
            items={cards.flatMap((card) => forfeitSentence(card, lang) ?? [])}
          />
          <List
            heading={refusalsHeading}
            items={cards.flatMap((card) => refusalSentence(card, lang) ?? [])}
          />
          <List heading={leftOut} items={report.leftOut.map(({ reason }) => reason)} />
          <Seeds report={report} lang={lang} />
          <div class="row">
            <button class="button" onClick={() => prepareAgain(contest)}>
              <Icon name="again" />
              {words.again}
            </button>
            <a class="button" href={makeAddress("contest")}>
              <Icon name="list" />
              {words.all}
            </a>
            <ConfirmedButton
              lang={lang}
              label={words.remove}
              warning={words.removeWarning}
              onConfirmed={() => void remove(contest)}
            />
          </div>
        </div>
      )}
      {watched && (
        <Dialog title={watched.title} class="whole" onClose={() => watch(undefined)}>
          <Replay game={report.game} save={watched.save} />
        </Dialog>
      )}
    </>
  );
}

function Downloads({ report, lang }: Props): VNode {
  const words = WORDS[lang];
  const zip = (): Blob => {
    const files = [...contestFiles(report, lang)].map(([path, text]) => [path, strToU8(text)]);
    return new Blob([zipSync(Object.fromEntries(files)).slice()], { type: "application/zip" });
  };
  const kinds: [string, () => void][] = [
    [words.zip, () => download(words.zipName(report.game.rules.name), zip())],
    [words.csv, () => download(TABLE, contestCsv(report, lang), "text/csv")],
    ["JSON", () => download("ranking.json", JSON.stringify(contestJson(report, lang)))],
  ];
  return (
    <div class="row">
      {kinds.map(([label, save]) => (
        <button class="button" onClick={save}>
          <Icon name="download" />
          {label}
        </button>
      ))}
    </div>
  );
}

function List({ heading, items }: { heading: string; items: readonly string[] }): VNode | null {
  if (items.length === 0) return null;
  return (
    <section class="panel stack">
      <h3>{heading}</h3>
      <ul class="contest-list">
        {items.map((item) => (
          <li>{unbroken(item)}</li>
        ))}
      </ul>
    </section>
  );
}

function Seeds({ report: { seed, seeds }, lang }: Props): VNode {
  const words = CONTEST_WORDS[lang];
  return (
    <section class="panel stack">
      <p>
        {unbroken(words.sameGames)} <code>{seed.full}</code>
      </p>
      {seed.isGuessable && <p class="note warn">{WORDS[lang].guessable}</p>}
      <details>
        <summary>{words.seeds}</summary>
        <ol class="contest-seeds">
          {seeds.map((each) => (
            <li>{each}</li>
          ))}
        </ol>
      </details>
    </section>
  );
}
