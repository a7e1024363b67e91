import type { GameDefinition } from "../../../../games/core/definition";
import type { FrontEnd } from "../../play/front-end";
import { readSetting, type GivenSettings } from "../../../../games/core/settings";
import { TERMINAL_WORDS } from "../../views/messages/terminal";
import { badValue } from "../../../../games/core/messages/settings";

/** Asks for settings one by one, each until its answer is allowed. Undefined if the player leaves. */
export async function askSettings(
  frontEnd: FrontEnd,
  game: GameDefinition,
  settings: readonly string[],
  intro: readonly string[],
): Promise<GivenSettings | undefined> {
  const { lang } = frontEnd;
  const { title, settings: words } = game.words[lang];
  const common = TERMINAL_WORDS[lang];
  const answers: Record<string, unknown> = {};
  const answered: string[] = [];
  for (const setting of settings) {
    const spec = game.rules.fields[setting];
    const { label = setting, choices = {} } = words[setting] ?? {};
    if (!spec) throw new Error(`${game.rules.name} has no setting ${setting}`);

    const prompt = common.question(label, String(spec.default));
    const answer =
      spec.kind === "choice"
        ? await frontEnd.choose({
            title: `${title} - ${label}`,
            entries: Object.entries(spec.choices).map(([value, names], i) => {
              const answers = value === spec.default ? [...names, ""] : names;
              return { key: `${i + 1}`, words: answers, label: choices[value] ?? value, value };
            }),
          })
        : await frontEnd.ask({
            title,
            intro: answered.length === 0 ? [...intro, common.enterForDefault, ""] : [],
            answered,
            prompt,
            check: (text) =>
              text.trim() === "" || readSetting(spec, text) !== undefined
                ? undefined
                : badValue(text.trim(), spec, lang),
          });
    if (answer === undefined) return undefined;
    answers[setting] = answer.trim() || spec.default;
    answered.push(`${prompt} ${String(answers[setting])}`);
  }
  return answers;
}
