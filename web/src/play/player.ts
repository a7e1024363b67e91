// Who is playing. A game whose address names nobody is played by whoever last gave a name here.

import type { GameDefinition } from "../../../games/core/definition";
import type { Match } from "../../../games/core/match";
import { readSetting } from "../../../games/core/settings";
import { preferences } from "../shell/preferences";

/** The name that this browser remembers, if the game can take it. */
export function rememberedName({ rules: { fields } }: GameDefinition): string | undefined {
  const { name } = preferences.value;
  return name && fields.name && readSetting(fields.name, name) ? name : undefined;
}

/** Whether a game that asks for a name is about to be played with none, as after following a link. */
export function lacksName(game: GameDefinition, match: Match, query: URLSearchParams): boolean {
  const isNamed = query.has("name") || rememberedName(game) !== undefined;
  return Boolean(game.setup?.asks?.includes("name")) && !isNamed && match.moves.length === 0;
}
