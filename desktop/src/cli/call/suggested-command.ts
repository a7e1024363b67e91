import type { GameDefinition } from "../../../../games/core/definition";
import { optionOf } from "../../../../common/format";
import { unusualSettings } from "../../../../games/core/ranking";
import { invocation, shellWord } from "./invocation";

/**
 * The command that shows the game of a seed, played by the bot of `options.bot` or else by ours.
 * Settings that came from a file or a level are named as `options` named them.
 */
export function watchCommand(
  { rules, setup, fileOptions, isPureLuck }: GameDefinition,
  settings: object,
  seed: string,
  options: Readonly<Record<string, unknown>>,
): string {
  const argument = Object.entries(settings).find(([setting]) => setting === setup?.argument);
  const typed = Object.entries(unusualSettings(rules, settings)).filter(([setting]) => {
    return Object.hasOwn(rules.fields, setting) && setting !== setup?.argument;
  });
  const repeated = [...Object.keys(fileOptions?.takes ?? {}), "bot", "botTimeout"].flatMap((name) =>
    [options[name] ?? []].flat().map((value): [string, unknown] => [name, value]),
  );
  const words = [...typed, ["seed", seed] as const, ...repeated].flatMap(([name, value]) =>
    value === true ? [optionOf(name)] : [optionOf(name), shellWord(String(value))],
  );
  const start = [...(argument ? [argument[1]] : []), ...(isPureLuck ? [] : ["--watch"])];
  return invocation([rules.name, ...start, ...words].join(" "));
}
