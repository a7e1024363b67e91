import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { PLAYABLE } from "../../../../bots/playable";
import type { Language } from "../../../../common/language";
import { blankExercise } from "../../../../exercises/games/draft";
import type { GameExercise } from "../../../../exercises/games/exercise";
import { formAddress, GAME_DRAFTS } from "../../exercises/game-drafts";
import { keepPageOffline } from "../../offline/setup";
import { GameArt } from "../../play/views";
import { teachAddress } from "../../exercises/kinds";
import type { PageProps } from "../../shell/page";
import { replaceAddress } from "../../shell/router";
import { Icon } from "../../ui/icon";
import { notify } from "../../ui/notices";
import { Form } from "./form";
import { WORDS } from "./words";

import "./game-exercise.css";

keepPageOffline("workshop");

/** `#/game-exercise/ID` changes a draft, which is kept after each change. With no id, it starts one. */
export function Page({ lang, path: [id] }: PageProps): VNode {
  const words = WORDS[lang];
  const [shelved, setShelved] = useState(() => (id ? GAME_DRAFTS.find(id) : undefined));

  function keep(exercise: GameExercise): void {
    const kept = GAME_DRAFTS.keep(exercise, shelved);
    setShelved(kept);
    replaceAddress(formAddress(kept.id));
    if (shelved && kept.id !== shelved.id) notify((lang) => WORDS[lang].forked);
  }

  return (
    <div class="stack exercise-page game-exercise">
      <div>
        <a class="button quiet" href={teachAddress("game")}>
          <Icon name="previous" /> {words.all}
        </a>
      </div>
      {id && !shelved && <p class="note warn">{words.lost}</p>}
      {shelved ? (
        <Form id={shelved.id} draft={shelved.thing} lang={lang} onChange={keep} />
      ) : (
        <Games lang={lang} onChoose={(game) => keep(blankExercise(game))} />
      )}
    </div>
  );
}

function Games({ lang, onChoose }: { lang: Language; onChoose(game: string): void }): VNode {
  return (
    <>
      <h2>{WORDS[lang].whichGame}</h2>
      <div class="game-exercise-games">
        {PLAYABLE.map((game) => (
          <button class="button" onClick={() => onChoose(game.rules.name)}>
            <span class="banner" aria-hidden="true">
              <GameArt game={game} />
            </span>
            {game.words[lang].title}
          </button>
        ))}
      </div>
    </>
  );
}
