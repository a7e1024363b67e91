// The file that a pupil starts from.

import type { Language } from "../../common/language";
import { pointsOf, type FunctionsExercise } from "./exercise";
import { writtenExample } from "./handout";
import { writtenCall, type Explained, type Say } from "./rule-function";
import { SETS } from "./sets";

/** Empty functions, and a console loop that calls them. One that is not marked is still needed. */
export function starterOf(exercise: FunctionsExercise, lang: Language): string {
  const say: Say = (en, fr) => ({ en, fr })[lang];
  const { functions, consoleLoop } = SETS[exercise.game];
  const stubs = functions.map((rule) => {
    const isMarked = pointsOf(exercise, rule.name) !== undefined;
    const toDo = isMarked
      ? say("Write your code here.", "Écris ton code ici.")
      : say(
          "Not marked, but the console game needs it.",
          "Non notée, mais utile au jeu en console.",
        );
    return `def ${rule.name}(${rule.parameters}):
    """${rule.says[lang]}."""
    # ${writtenExample(rule, firstExample(rule))}
    pass  # ${toDo}`;
  });
  const tries = functions.map((rule) => writtenCall(rule, firstExample(rule).slice(0, -1)));
  const parts = [
    `# ${exercise.title[lang].replace(/\s+/g, " ")}
# ${say("Write the functions, as the handout describes them.", "Écris les fonctions, comme l'énoncé les décrit.")}`,
    ...stubs,
    `# ${say("The rest plays the game on your functions, with python3. Leave it as it is.", "La suite fait jouer avec tes fonctions, sous python3. Laisse-la telle quelle.")}`,
    consoleLoop(say).trim(),
    `if __name__ == "__main__":
    if None in [
${tries.map((call) => `        ${call},`).join("\n")}
    ]:
        print("${say("Write all the functions first: one of them returns nothing.", "Écris d'abord toutes les fonctions : l'une d'elles ne renvoie rien.")}")
    else:
        try:
            play_in_console()
        except (EOFError, KeyboardInterrupt):
            print()`,
  ];
  return `${parts.join("\n\n\n")}\n`;
}

function firstExample({ rules }: Explained): readonly unknown[] {
  return rules[0]?.examples[0] ?? [];
}
