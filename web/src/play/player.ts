// Who is playing. A game whose address names nobody is played by whoever last gave a name here.

import type { GameDefinition } from "../../../games/core/definition";
import { readSetting } from "../../../games/core/settings";
import { preferences } from "../shell/preferences";

/** The name that this browser remembers, if the game can take it. */
export function rememberedName({ rules: { fields } }: GameDefinition): string | undefined {
  const { name } = preferences.value;
  return name && fields.name && readSetting(fields.name, name) ? name : undefined;
}
