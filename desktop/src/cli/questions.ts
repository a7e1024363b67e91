import type { Kit } from "../play/kit";
import type { Stage } from "../play/stage";
import { readSetting, type GivenSettings } from "../../../games/core/settings";
import { PLAY_WORDS } from "../views/messages/play";
import { badValue } from "../views/problems";

/** Asks for settings one by one, each until its answer is allowed. Undefined if the player leaves. */
export async function askSettings(
  stage: Stage,
  kit: Kit,
  settings: readonly string[],
  intro: readonly string[],
): Promise<GivenSettings | undefined> {
  const { lang } = stage;
  const { title, settings: words } = kit.view.words[lang];
  const common = PLAY_WORDS[lang];
  const answers: Record<string, unknown> = {};
  const answered: string[] = [];
  for (const setting of settings) {
    const field = kit.rules.fields[setting];
    const { label = setting, choices = {} } = words[setting] ?? {};
    if (!field) throw new Error(`${kit.rules.name} has no setting ${setting}`);

    const prompt = common.question(label, String(field.default));
    const answer =
      field.kind === "choice"
        ? await stage.choose({
            title: `${title} - ${label}`,
            entries: Object.entries(field.choices).map(([value, names], i) => {
              const answers = value === field.default ? [...names, ""] : names;
              return { key: `${i + 1}`, words: answers, label: choices[value] ?? value, value };
            }),
          })
        : await stage.ask({
            title,
            intro: answered.length === 0 ? [...intro, common.enterForDefault, ""] : [],
            answered,
            prompt,
            check: (text) =>
              text.trim() === "" || readSetting(field, text) !== undefined
                ? undefined
                : badValue(text.trim(), field, lang),
          });
    if (answer === undefined) return undefined;
    answers[setting] = answer.trim() || field.default;
    answered.push(`${prompt} ${String(answers[setting])}`);
  }
  return answers;
}
