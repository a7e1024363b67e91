import {
  snippetCompletion,
  type Completion,
  type CompletionSource,
} from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import { usageOf } from "../../../bots/functions";
import type { GameFunction } from "../../../bots/functions/game-function";
import type { Language } from "../../../common/language";
import { BUILT_IN } from "./errors";

// Not the short ones, which are typed before a list could help.
const KEYWORDS = [
  "while",
  "return",
  "break",
  "continue",
  "import",
  "global",
  "True",
  "False",
  "None",
];

/** Completes our functions, with their help, and between quotes the words that they take. */
export function completing(functions: readonly GameFunction[], lang: Language): CompletionSource {
  const names: Completion[] = [
    ...functions.map((each) =>
      snippetCompletion(each.parameters ? `${each.name}(\${})` : `${each.name}()`, {
        label: each.name,
        detail: usageOf("python", each).slice(each.name.length),
        info: each.help[lang],
        boost: 1,
      }),
    ),
    ...BUILT_IN.map((label) => snippetCompletion(`${label}(\${})`, { label })),
    ...KEYWORDS.map((label) => ({ label })),
  ];
  return (context) => {
    const node = syntaxTree(context.state).resolveInner(context.pos, -1);
    if (node.name === "String") {
      const [, called, typed = ""] =
        /(\w+)\(["']([\w-]*)$/.exec(context.matchBefore(/.*/)?.text ?? "") ?? [];
      const takes = functions.find(({ name }) => name === called)?.parameters?.[0]?.takes;
      if (typeof takes !== "object") return null;
      const options = takes.map(({ value, label }) => {
        return { label: value, detail: label[lang] === value ? undefined : label[lang] };
      });
      return { from: context.pos - typed.length, options };
    }
    if (["Comment", "FormatString", "PropertyName"].includes(node.name)) return null;
    const word = context.matchBefore(/[\p{L}_][\p{L}\d_]*/u);
    if (!word && !context.explicit) return null;
    // Only what starts as the word does: Enter after a pupil's own word must not turn it into ours.
    const options = names.filter(({ label }) => label.startsWith(word?.text ?? ""));
    return { from: word?.from ?? context.pos, options };
  };
}
