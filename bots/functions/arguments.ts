import { excerpt } from "../../common/format";
import type { Language } from "../../common/language";
import { fail, ok, type Result } from "../../common/result";
import { fold } from "../../common/vocabulary";
import type { Explained } from "../../games/core/definition";
import type { ProgramLanguage } from "../program";
import { BOT_WORDS } from "../words";
import type { Arguments, Choice, GameFunction, Parameter } from "./game-function";
import { nameIn, usageOf } from ".";

/** What a program passed to a function: by their place, and by their name. */
export interface Passed {
  readonly args: readonly unknown[];
  readonly named: Readonly<Record<string, unknown>>;
}

/** The arguments of a call in their order, or what is wrong with them. */
export function checkArguments(
  described: GameFunction,
  { args, named }: Passed,
  language: ProgramLanguage,
  lang: Language,
): Result<Arguments, Explained> {
  const words = BOT_WORDS[lang];
  const { parameters = [] } = described;
  const wrong = (message: string): Result<never, Explained> => fail({ code: "wrong", message });
  const wrongCall = wrong(words.wrongCall(usageOf(language, described)));
  const unfilled = parameters.slice(args.length).map(({ name }) => name);
  if (args.length > parameters.length) return wrongCall;
  if (Object.keys(named).some((name) => !unfilled.includes(name))) return wrongCall;

  const checked: Arguments[number][] = [];
  for (const [i, { name, takes, isOptional }] of parameters.entries()) {
    const given = i < args.length ? args[i] : named[name];
    if (given === undefined && !isOptional) return wrongCall;
    const value = valueFor(takes, given);
    if (value === undefined && given !== undefined) {
      const wanted =
        typeof takes === "string"
          ? words.wanted[takes]
          : words.oneOf(takes.map(({ label }) => `"${label[lang]}"`).join(", "));
      const shown = given === null && language === "python" ? "None" : JSON.stringify(given);
      return wrong(words.wrongArgument(nameIn(language, described), name, wanted, excerpt(shown)));
    }
    checked.push(value);
  }
  return ok(checked);
}

function valueFor(takes: Parameter["takes"], given: unknown): Arguments[number] {
  if (takes === "number") return Number.isSafeInteger(given) ? Number(given) : undefined;
  // Some commands are digits, which a program may well hold as a number.
  if (takes === "text") return ["string", "number"].includes(typeof given) ? `${given}` : undefined;
  const word = typeof given === "string" ? fold(given) : undefined;
  const isNamed = ({ value, label }: Choice): boolean =>
    [value, ...Object.values(label)].some((each) => fold(each) === word);
  return takes.find(isNamed)?.value;
}
