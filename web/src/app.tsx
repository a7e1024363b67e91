import { PAGES } from "found:pages";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { gameNamed } from "../../games/catalogue";
import { excerpt } from "../../common/format";
import type { Language } from "../../common/language";
import { Home } from "./home/home";
import { keepPageOffline } from "./offline/setup";
import type { PageEntry } from "./shell/page";
import { GamePage } from "./play/game-page";
import { useLoaded } from "./ui/loaded";
import { Frame } from "./ui/frame";
import { Trouble, Waiting } from "./ui/guard";
import { Notices } from "./ui/notices";
import { useLanguage, useTheme } from "./shell/preferences";
import { route, type Route } from "./shell/router";
import { useWatched } from "./storage/watched";
import { SITE_WORDS } from "./shell/words";

interface Visit {
  readonly here: Route;
  readonly lang: Language;
}

/** The whole site. */
export function App(): VNode {
  const here = useWatched(route);
  const lang = useLanguage();
  const theme = useTheme();
  useLayoutEffect(() => {
    document.documentElement.lang = lang;
    document.documentElement.dataset.theme = theme;
  }, [lang, theme]);
  return (
    <>
      <Destination key={here.visit} here={here} lang={lang} />
      <Notices lang={lang} />
    </>
  );
}

function Destination({ here, lang }: Visit): VNode {
  if (here.name === "") return <Home lang={lang} />;
  const isWhole = !here.isCut;
  const game = gameNamed(here.name);
  if (game && isWhole) return <GamePage game={game} here={here} lang={lang} />;
  const entry = Object.hasOwn(PAGES, here.name) ? PAGES[here.name] : undefined;
  if (entry && isWhole) return <FoundPage entry={entry} here={here} lang={lang} />;

  const { cutShort, noSuchPage, notInThisFile } = SITE_WORDS[lang];
  const why = [noSuchPage(excerpt(here.name)), window.recre.isSingleFile ? notInThisFile : ""];
  return (
    <Frame title="Récré">
      <Trouble message={isWhole ? why.join(" ").trim() : cutShort} />
    </Frame>
  );
}

function FoundPage({ entry, here, lang }: Visit & { entry: PageEntry }): VNode {
  const { value, hasFailed } = useLoaded(() => entry.load(), []);
  useLayoutEffect(() => keepPageOffline(here.name), []);
  const page = value ? (
    <value.Page lang={lang} path={here.path} query={here.query} />
  ) : (
    <Waiting hasFailed={hasFailed} />
  );
  return (
    <Frame title={entry.words[lang].title} fillsWindow={entry.fillsWindow}>
      {entry.fillsWindow ? <div class="board-box">{page}</div> : page}
    </Frame>
  );
}
