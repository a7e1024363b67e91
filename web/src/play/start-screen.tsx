import type { VNode } from "preact";
import type { GameDefinition } from "../../../games/core/definition";
import type { Language } from "../../../common/language";
import { lastGameName } from "../../../games/core/storage/saved-games";
import { store } from "../storage/store";
import { FileButton } from "../ui/file-button";
import { Icon } from "../ui/icon";
import { unbroken } from "../ui/typography";
import { StartAdditions } from "./additions";
import { gameAddress } from "./game-address";
import { ScoresLink } from "./game-links";
import { openSaveFile } from "./kept-games";
import { KeptList } from "./kept-list";
import { SettingsForm } from "./settings-form";
import { GameArt } from "./views";
import { GAME_WORDS } from "./words";

import "./start.css";

interface StartScreenProps {
  readonly game: GameDefinition;
  /** The options to start from, and what is wrong with them. */
  readonly query: URLSearchParams;
  readonly problem?: string;
  readonly lang: Language;
}

/** A game's front door: a new game with its settings, and the games to go on with. */
export function StartScreen({ game, query, problem, lang }: StartScreenProps): VNode {
  const words = GAME_WORDS[lang];
  return (
    <div class="start">
      {problem && (
        <p class="note bad" role="alert">
          {unbroken(problem)}
        </p>
      )}
      <div class="start-poster card">
        <div class="banner">
          <GameArt game={game} />
        </div>
        <p>{unbroken(game.words[lang].tagline)}</p>
      </div>
      <div class="start-choices stack">
        <KeptList game={game} lang={lang} />
        <SettingsForm game={game} query={query} lang={lang} />
        <StartAdditions game={game} lang={lang} />
        <div class="choices">
          <ScoresLink game={game} lang={lang} />
          {store.stamp(lastGameName(game.rules.name)) && (
            <a class="button" href={gameAddress(game, undefined, "replay")}>
              <Icon name="film" />
              {words.replayLast}
            </a>
          )}
          <FileButton onFiles={([file]) => file && void openSaveFile(file)}>
            <Icon name="open" />
            {words.openSave}
          </FileButton>
        </div>
      </div>
      <section class="start-rules stack">
        <h2>{words.howToPlay}</h2>
        {game.words[lang].about.map((paragraph) => (
          <p>{unbroken(paragraph)}</p>
        ))}
      </section>
    </div>
  );
}
