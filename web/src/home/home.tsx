import { PAGES } from "found:pages";
import type { ComponentChildren, VNode } from "preact";
import { GAMES } from "../../../games/catalogue";
import type { Language } from "../../../common/language";
import { installOffer } from "../offline/setup";
import { DOORS, type Door, type PageEntry } from "../shell/page";
import { listKeptGames, openSaveFile, resume } from "../play/kept-games";
import { GameArt } from "../play/views";
import { GAME_WORDS } from "../play/words";
import { makeAddress } from "../shell/address";
import { go } from "../shell/router";
import { Frame } from "../ui/frame";
import { useWatched } from "../storage/watched";
import { SITE_WORDS } from "../shell/words";
import { FileButton } from "../ui/file-button";
import { Icon } from "../ui/icon";
import { unbroken } from "../ui/typography";

import "./home.css";

/** The home page: three doors, of which the first opens on a card for each game. */
export function Home({ lang }: { lang: Language }): VNode {
  const words = SITE_WORDS[lang];
  const offer = useWatched(installOffer);
  const doors = DOORS.filter((door) => door === "play" || pagesIn(door).length > 0);
  return (
    <Frame>
      <div class="hero">
        <p class="logo" aria-hidden="true">
          {[..."Récré"].map((letter) => (
            <span>{letter}</span>
          ))}
        </p>
        <nav class="doors">
          {doors.map((door) => (
            <button class="button" data-door={door} onClick={() => enter(door)}>
              {words.doors[door]}
            </button>
          ))}
        </nav>
      </div>
      {doors.map((door) => (
        <Section door={door} lang={lang}>
          {door === "play" && <Games lang={lang} />}
        </Section>
      ))}
      <div class="home-foot">
        <div class="row">
          <FileButton onFiles={([file]) => file && void openSaveFile(file)}>
            <Icon name="open" />
            {GAME_WORDS[lang].openSave}
          </FileButton>
          {offer && (
            <button
              class="button"
              onClick={() => offer.prompt().finally(() => installOffer.set(undefined))}
            >
              <Icon name="download" />
              {words.install}
            </button>
          )}
        </div>
        <p class="soft">
          {words.promise} <a href={makeAddress("about")}>{PAGES.about?.words[lang].title}</a>
        </p>
      </div>
    </Frame>
  );
}

/** Brings what is behind a door into view, and the keyboard to it. */
function enter(door: Door): void {
  const heading = document.getElementById(door);
  heading?.scrollIntoView();
  heading?.focus();
}

function Games({ lang }: { lang: Language }): VNode {
  return (
    <ul class="cards" aria-label={SITE_WORDS[lang].games}>
      {GAMES.map((game) => {
        const [latest] = listKeptGames(game);
        return (
          <Card name={game.rules.name} words={game.words[lang]} art={<GameArt game={game} />}>
            {latest && (
              <Resume
                title={game.words[lang].title}
                lang={lang}
                onClick={() => resume(game, latest)}
              />
            )}
          </Card>
        );
      })}
      {pagesIn("games").map(([name, { words, Art, unfinished }]) => {
        const bookmark = unfinished?.();
        return (
          <Card name={name} words={words[lang]} art={Art && <Art />}>
            {bookmark && (
              <Resume
                title={words[lang].title}
                lang={lang}
                onClick={() => go(makeAddress(name), bookmark)}
              />
            )}
          </Card>
        );
      })}
    </ul>
  );
}

interface CardProps {
  readonly name: string;
  readonly words: PageEntry["words"][Language];
  readonly art: ComponentChildren;
  readonly children?: ComponentChildren;
}

function Card({ name, words, art, children }: CardProps): VNode {
  return (
    <li class="card">
      <div class="banner">{art}</div>
      <h3>
        <a href={makeAddress(name)}>{words.title}</a>
      </h3>
      <p>{unbroken(words.tagline ?? "")}</p>
      {children}
    </li>
  );
}

function Resume({
  title,
  lang,
  onClick,
}: {
  title: string;
  lang: Language;
  onClick(): void;
}): VNode {
  const words = SITE_WORDS[lang];
  return (
    <button class="button card-resume" aria-label={words.resumeGame(title)} onClick={onClick}>
      <Icon name="play" />
      {words.resume}
    </button>
  );
}

function Section(props: { door: Door; lang: Language; children: ComponentChildren }): VNode {
  const { door, lang, children } = props;
  return (
    <section class="home-section" data-door={door} aria-labelledby={door}>
      <h2 id={door} tabIndex={-1}>
        {SITE_WORDS[lang].doors[door]}
      </h2>
      {children}
      <ul class="tiles">
        {pagesIn(door).map(([name, { words, Art }]) => (
          <li>
            <a class="tile" href={makeAddress(name)}>
              {Art && <Art />}
              <span>
                <b>{words[lang].title}</b>{" "}
                <small class="soft">{unbroken(words[lang].tagline ?? "")}</small>
              </span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

function pagesIn(section: PageEntry["section"]): [string, PageEntry][] {
  const placeOf = ([, { place }]: [string, PageEntry]): number => place ?? Number.MAX_SAFE_INTEGER;
  return Object.entries(PAGES)
    .filter(([, entry]) => entry.section === section && !PAGES[entry.standsInFor ?? ""])
    .sort((a, b) => placeOf(a) - placeOf(b));
}
