import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameDefinition } from "../../../games/core/definition";
import { levelText } from "../../../games/core/levels/text";
import { unusualSettings } from "../../../games/core/ranking";
import { shortLabel } from "../../../games/core/settings-summary";
import { settingWords } from "../../../games/core/words";
import { keyOf } from "../shell/address";
import { Dialog } from "../ui/dialog";
import { ShareLink } from "../ui/share-link";
import { unbroken } from "../ui/typography";
import { queryOf, sharedAddress } from "./game-address";
import type { DialogProps } from "./props";
import { Radios } from "./setting-field";
import { GAME_WORDS } from "./words";

/** The link to a game. Where its rules cannot rank a class, those of a contest are offered too. */
export function Share({ live: { game, match }, query, lang, close }: DialogProps): VNode {
  const words = GAME_WORDS[lang];
  const offer = contestRule(game, match.state.settings);
  const [chosen, choose] = useState<string | number | undefined>(offer?.usual);

  const addresses = [queryOf(game, match.state.settings, match.seed), query].map((options) => {
    const shared = new URLSearchParams(options);
    if (offer && chosen !== offer.usual) shared.set(keyOf(offer.setting), offer.fair);
    return sharedAddress(game, shared);
  });
  // A file in the address may be longer than the settings that it gave, or shorter.
  const address = addresses.reduce((a, b) => (a.length < b.length ? a : b));
  const setting = settingWords(game.words[lang], offer?.setting ?? "");
  const advice = offer && words.forClass(shortLabel(setting.choices?.[offer.fair] ?? offer.fair));
  return (
    <Dialog title={words.shareTitle} onClose={close}>
      <p>{unbroken(advice ?? words.shareHelp)}</p>
      {offer && (
        <Radios
          words={setting}
          values={[offer.usual, offer.fair]}
          current={chosen}
          choose={choose}
        />
      )}
      <ShareLink key={address} address={address} />
    </Dialog>
  );
}

/** The setting that a contest changes, if this game has left it at its default. */
function contestRule(
  { rules, contest }: GameDefinition,
  settings: object,
): { setting: string; usual: string; fair: string } | undefined {
  const [setting, fair] = Object.entries(contest?.settings ?? {})[0] ?? [];
  if (!setting || levelText(settings) || setting in unusualSettings(rules, settings))
    return undefined;
  return { setting, usual: String(rules.fields[setting]?.default), fair: String(fair) };
}
