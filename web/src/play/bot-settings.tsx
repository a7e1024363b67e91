import type { VNode } from "preact";
import type { GivenSettings, SettingSpec } from "../../../games/core/settings";
import { settingWords } from "../../../games/core/words";
import type { StartProps } from "../shell/page";
import { SettingField } from "./setting-field";

interface Props extends StartProps {
  /** Only those that are not the usual ones of a contest. */
  readonly given: GivenSettings;
  change(given: GivenSettings): void;
}

/** The same settings with one changed, or with undefined left out. */
export function withSetting(given: GivenSettings, option: string, value: unknown): GivenSettings {
  const entries = Object.entries({ ...given, [option]: value });
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
}

/** The fields of a game that programs will play. They go within `.settings`. */
export function BotSettings({ game, given, lang, change }: Props): VNode {
  // The one text is the hero's name, which a program has no use for.
  const fields = Object.entries(game.rules.fields).filter(([, { kind }]) => kind !== "text");
  return (
    <>
      {fields.map(([option, spec]) => (
        <SettingField
          key={option}
          words={settingWords(game.words[lang], option)}
          spec={
            { ...spec, default: game.contest?.settings?.[option] ?? spec.default } as SettingSpec
          }
          value={given[option]}
          lang={lang}
          change={(value) => change(withSetting(given, option, value))}
        />
      ))}
    </>
  );
}
