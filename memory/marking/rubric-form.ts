// The values of the memory assignment that a teacher may change, as the fields of a form.
import { inEachLanguage, type Translated } from "../../common/language";
import type { RubricField } from "../../classroom/rubric";
import { describe } from "../../classroom/seen";
import { MESSAGES, type Messages } from "./messages";
import { LIMITS, PICTURE_NAMES, type Level } from "./rubric";

const LEVEL_NAMES = { easy: "Easy", hard: "Hard" };

const MESSAGE_LABELS: Readonly<Record<keyof Messages, Translated<string>>> = {
  incorrect: { en: "Message for a wrong pick", fr: "Message d'un mauvais choix" },
  gameOver: { en: "Message for a lost game", fr: "Message d'une partie perdue" },
  win: { en: "Message for a won game", fr: "Message d'une partie gagnée" },
  exit: { en: "Message on leaving", fr: "Message de sortie" },
};

const PICTURES = PICTURE_NAMES.map((name) => {
  return { value: name, label: inEachLanguage((lang) => describe([{ type: "icon", name }], lang)) };
});

function levelFields(level: Level): RubricField[] {
  const name = LEVEL_NAMES[level];
  return [
    {
      path: `brief.${level}.shown`,
      label: { en: `Pictures in a round on ${name}`, fr: `Images par manche en ${name}` },
      type: "whole",
      ...LIMITS.shown,
    },
    {
      path: `brief.${level}.rounds`,
      label: { en: `Rounds to win on ${name}`, fr: `Manches pour gagner en ${name}` },
      type: "whole",
      ...LIMITS.rounds,
    },
    {
      path: `brief.${level}.pictures`,
      label: { en: `The list on ${name}`, fr: `La liste en ${name}` },
      type: "list",
      choices: PICTURES,
      ...LIMITS.pictures,
    },
  ];
}

/** Every value of the brief, in the order of a rubric file. */
export const BRIEF_FIELDS: readonly RubricField[] = [
  ...levelFields("easy"),
  ...levelFields("hard"),
  {
    path: "brief.seconds",
    label: { en: "Seconds for each picture", fr: "Secondes par image" },
    type: "number",
    ...LIMITS.seconds,
  },
  {
    path: "brief.mistakes",
    label: { en: "Wrong picks that end the game", fr: "Mauvais choix qui terminent la partie" },
    type: "whole",
    ...LIMITS.mistakes,
  },
  ...MESSAGES.map((name): RubricField => {
    const label = MESSAGE_LABELS[name];
    return { path: `brief.messages.${name}`, label, type: "text", ...LIMITS.message };
  }),
];
