// "Hand in my result", on the end screen of every game that has scores.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Translated } from "../../../../common/language";
import { playerName } from "../../../../games/core/ranking";
import { handInFile } from "../../../../games/core/results/hand-in";
import { prefer, preferences } from "../../shell/preferences";
import { download } from "../../ui/download";
import { Icon } from "../../ui/icon";
import type { EndingProps } from "../../shell/page";

import "./rank.css";

const en = {
  handIn: "Hand in my result",
  name: "Your name",
  download: "Get the file",
  done: (file: string) => `Now give ${file} to your teacher. It is in your downloads.`,
};

const fr: typeof en = {
  handIn: "Rendre mon résultat",
  name: "Ton nom",
  download: "Obtenir le fichier",
  done: (file) => `Donne maintenant ${file} à ton professeur. Il est dans tes téléchargements.`,
};

const WORDS: Translated<typeof en> = { en, fr };

/** A button that asks for the player's name, then gives the game as a file. */
export function Ending({ game, match, lang }: EndingProps): VNode | null {
  const words = WORDS[lang];
  const [isAsking, setAsking] = useState(false);
  const [given, setGiven] = useState<string>();
  if (!game.has.scoreTable) return null;
  if (!isAsking) {
    return (
      <button class="button" onClick={() => setAsking(true)}>
        <Icon name="download" />
        {words.handIn}
      </button>
    );
  }

  const field = game.rules.fields.name;
  const played = playerName(match.state.settings);
  const known = played && played !== field?.default ? played : preferences.value.name;
  const submit = (event: SubmitEvent & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    const name = String(new FormData(event.currentTarget).get("name")).trim();
    const { file, text } = handInFile(game, match, name);
    download(file, text);
    prefer({ name });
    setGiven(file);
  };
  return (
    <form class="rank-hand-in" onSubmit={submit}>
      <label class="field">
        {words.name}
        <input
          name="name"
          ref={focus}
          required
          pattern=".*\S.*"
          autocomplete="off"
          maxLength={field?.kind === "text" ? field.maxLength : undefined}
          defaultValue={known}
        />
      </label>
      <button class="button">
        <Icon name="download" />
        {words.download}
      </button>
      <p role="status">{given && words.done(given)}</p>
    </form>
  );
}

/** The field takes the place of the button that had the focus. */
function focus(input: HTMLInputElement | null): void {
  input?.focus();
}
