import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { PLAY_WORDS } from "../../../games/core/messages/play";
import { randomSeed } from "../../../games/core/opening";
import { readSetting, type GivenSettings, type SettingSpecs } from "../../../games/core/settings";
import { settingWords } from "../../../games/core/words";
import type { StartProps } from "../shell/page";
import { makeAddress, type CarriedFiles } from "../shell/address";
import { prefer, preferences } from "../shell/preferences";
import { go } from "../shell/router";
import { Icon } from "../ui/icon";
import { useLoaded } from "../ui/loaded";
import { FileField } from "./file-field";
import { readOptions } from "./game-address";
import { isChosen, SettingField } from "./setting-field";
import { loadView } from "./views";
import { GAME_WORDS } from "./words";

/** A new game's settings, drawn from what the game declares. The game checks them as it deals. */
export function SettingsForm({
  game,
  query,
  lang,
}: StartProps & { query: URLSearchParams }): VNode {
  const words = GAME_WORDS[lang];
  const { rules, setup = {}, fileOptions } = game;
  const first = useRef(readOptions(game, query)).current;
  const [given, setGiven] = useState<GivenSettings>({
    ...("name" in rules.fields && { name: preferences.value.name }),
    ...(first.ok && showable(rules.fields, first.value.given)),
  });
  const [files, setFiles] = useState<CarriedFiles>(first.ok ? first.value.files : {});
  const [seed, setSeed] = useState(query.get("seed") ?? "");
  // The view comes while the player chooses. If it cannot, the game's own screen will say so.
  const own = useLoaded(() => loadView(game).catch(() => undefined), [game]).value?.own;
  const form = useRef<HTMLFormElement>(null);
  const more = useRef<HTMLDetailsElement>(null);

  // A name, and all that the terminal asks, are in sight. Figures to tune are one step away.
  const asked = [...(setup.asks ?? []), ...(setup.menuAsks ?? [])];
  const isInSight = (option: string): boolean =>
    rules.fields[option]?.kind === "text" || asked.includes(option);
  const options = [
    ...new Set([...Object.keys(rules.fields), ...Object.keys(fileOptions?.takes ?? {})]),
  ].filter((option) => !own?.settings.includes(option));

  function field(option: string): VNode {
    const shared = {
      words: settingWords(game.words[lang], option),
      value: given[option],
      lang,
      change: (value: unknown) => setGiven((old) => ({ ...old, [option]: value })),
    };
    const takes = fileOptions?.takes[option];
    if (takes === "file" || takes === "files") {
      const add = (added: CarriedFiles): void => setFiles((old) => ({ ...old, ...added }));
      return <FileField key={option} {...shared} takesSeveral={takes === "files"} add={add} />;
    }
    return <SettingField key={option} {...shared} spec={rules.fields[option]} />;
  }

  function start(screen: string): void {
    // A browser can point at a wrong value only if it is in sight.
    if (more.current?.querySelector(":invalid")) more.current.open = true;
    if (!form.current?.reportValidity()) return;
    if ("name" in rules.fields) prefer({ name: given.name as string | undefined });
    const named = Object.values(given).flat();
    const used = Object.entries(files).filter(([name]) => named.includes(name));
    // The name stays out of the address, which may be copied for someone else.
    const all = { seed: seed.trim() || randomSeed(), ...given, name: undefined };
    go(makeAddress(rules.name + screen, all, Object.fromEntries(used)), { isFresh: true });
  }

  return (
    <form
      ref={form}
      class="panel stack"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        start("");
      }}
    >
      <h2>{words.newGame}</h2>
      <div class="settings">{options.filter(isInSight).map(field)}</div>
      {own && (
        <own.Fields
          given={given}
          lang={lang}
          change={(some) => setGiven((old) => ({ ...old, ...some }))}
        />
      )}
      <details ref={more} open={query.has("seed")}>
        <summary>{words.moreSettings}</summary>
        <div class="settings">
          {options.filter((option) => !isInSight(option)).map(field)}
          <label class="field wide">
            {PLAY_WORDS[lang].seed}
            <input
              value={seed}
              autocomplete="off"
              onInput={({ currentTarget }) => setSeed(currentTarget.value)}
            />
            <small class="soft">{words.seedHelp}</small>
          </label>
        </div>
      </details>
      <button class="button primary big start-play">
        <Icon name="play" />
        {words.play}
      </button>
      {game.bot && (
        <button type="button" class="button" onClick={() => start("/watch")}>
          <Icon name="robot" />
          {game.isPureLuck ? words.watchLuck : words.watchBot}
        </button>
      )}
    </form>
  );
}

/** The options of a bad address, but those that no field could show. */
function showable(specs: SettingSpecs, given: GivenSettings): GivenSettings {
  const entries = Object.entries(given).filter(([option, value]) => {
    const spec = specs[option];
    return !spec || !isChosen(spec) || readSetting(spec, value) !== undefined;
  });
  return Object.fromEntries(entries);
}
