import type { Language, Translated } from "../common/language";
import { say, type Phrases } from "../common/phrases";
import { MAX_RUBRIC_LENGTH, RUBRIC_FORMAT, type RubricProblem } from "./rubric";

const HEADER = `format: ${RUBRIC_FORMAT.format}`;

const PROBLEMS: Translated<Phrases<RubricProblem, "code">> = {
  en: {
    tooLong: () => `A rubric has at most ${MAX_RUBRIC_LENGTH} characters.`,
    notARubric: () => `This is not a rubric: a rubric starts with the line “${HEADER}”.`,
    nothingToMark: () => "The rubric leaves no criterion with a weight above 0.",
    syntax: ({ line }) =>
      `Line ${line} of the rubric cannot be read. Check its indentation, brackets and quotes, and that a space follows each colon.`,
    repeated: ({ line }) => `Line ${line} of the rubric gives a value that was already given.`,
    tab: ({ line }) => `Line ${line} of the rubric is indented with a tab. Use spaces.`,
    newer: ({ version }) => `The rubric is of version ${version}, which needs a newer Récré.`,
    unknownField: ({ field, known }) =>
      `The rubric has an unknown name, “${field}”. The names allowed there are ${known.join(", ")}.`,
    badValue: ({ field, expected }) => `In the rubric, “${field}” must be ${expected.en}.`,
  },
  fr: {
    tooLong: () => `Un barème compte au plus ${MAX_RUBRIC_LENGTH} caractères.`,
    notARubric: () => `Ce n'est pas un barème : un barème commence par la ligne « ${HEADER} ».`,
    nothingToMark: () => "Le barème ne garde aucun critère de poids supérieur à 0.",
    syntax: ({ line }) =>
      `La ligne ${line} du barème est illisible. Vérifiez son retrait, ses crochets et ses guillemets, et qu'une espace suit chaque deux-points.`,
    repeated: ({ line }) => `La ligne ${line} du barème donne une valeur déjà donnée.`,
    tab: ({ line }) =>
      `La ligne ${line} du barème commence par une tabulation. Utilisez des espaces.`,
    newer: ({ version }) =>
      `Le barème est en version ${version}, qui demande un Récré plus récent.`,
    unknownField: ({ field, known }) =>
      `Le barème contient un nom inconnu, « ${field} ». Les noms permis à cet endroit sont ${known.join(", ")}.`,
    badValue: ({ field, expected }) => `Dans le barème, « ${field} » attend ${expected.fr}.`,
  },
};

/** Says what is wrong with a rubric. The caller names the file. */
export function explainRubricProblem(problem: RubricProblem, lang: Language): string {
  return say(PROBLEMS[lang], "code", problem);
}
