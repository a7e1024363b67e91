// What a teacher is told about an exercise file that cannot be used.

import { FILE_CRITERIA } from "../../classroom/judges/reason";
import type { Language, Translated } from "../../common/language";
import { say, type Phrases } from "../../common/phrases";
import { explainCommand } from "../../microbit/board/commands";
import { EXERCISE_FORMAT, EXERCISE_LIMITS } from "./exercise";
import type { Kind } from "./mistake";
import type { ExerciseProblem } from "./read";

const HEADER = `format: ${EXERCISE_FORMAT.format}`;
const { characters, checks, steps, seconds, outcomes } = EXERCISE_LIMITS;

const KINDS: Translated<Record<Kind, string>> = {
  en: {
    text: "a text",
    section: "“name: value” lines",
    list: "a list that is not empty, with a dash before each item or in square brackets",
    yesOrNo: "yes or no",
    id: "a short name: up to 40 letters, digits and dashes",
    asks: `one of ${FILE_CRITERIA.join(", ")}`,
    duration: `a duration with its unit, as in 2 s or 300 ms, of at most ${seconds} s`,
    durations: `a duration such as “2 s”, “1 to 5 s” or “at least 300 ms”, of at most ${seconds} s`,
    drawing: `something to show. A drawing is five rows of five # or ., in quotes: ".#.#. ##### ##### .###. ..#.."`,
    range: "a number, or a range with the smaller number first, as in “1 to 6”",
    sound: "“a sound”, “nothing”, or a frequency such as 440 or “400 to 500”",
    level: "“on”, “off”, or a level from 0 to 1023",
    gives: `“all”, “all equally”, “different times”, or a count up to ${outcomes}, as in “3 different”`,
  },
  fr: {
    text: "un texte",
    section: "des lignes « nom: valeur »",
    list: "une liste non vide, avec un tiret devant chaque élément ou entre crochets",
    yesOrNo: "oui ou non",
    id: "un nom court : jusqu'à 40 lettres, chiffres et tirets",
    asks: `un mot parmi ${FILE_CRITERIA.join(", ")}`,
    duration: `une durée avec son unité, comme 2 s ou 300 ms, d'au plus ${seconds} s`,
    durations: `une durée comme « 2 s », « 1 à 5 s » ou « au moins 300 ms », d'au plus ${seconds} s`,
    drawing: `quelque chose à afficher. Un dessin a cinq rangées de cinq # ou ., entre guillemets droits : ".#.#. ##### ##### .###. ..#.."`,
    range: "un nombre, ou un intervalle qui commence par le plus petit, comme « 1 à 6 »",
    sound: "« un son », « rien », ou une fréquence comme 440 ou « 400 à 500 »",
    level: "« allumé », « éteint », ou un niveau de 0 à 1023",
    gives: `« tous », « tous également », « des moments différents », ou un compte jusqu'à ${outcomes}, comme « 3 différents »`,
  },
};

const PROBLEMS: Translated<Phrases<ExerciseProblem, "code">> = {
  en: {
    tooLong: () => `An exercise has at most ${characters} characters.`,
    notAnExercise: () => `This is not an exercise: an exercise starts with the line “${HEADER}”.`,
    otherKind: () => "This exercise is not for the micro:bit.",
    pupilsCopy: () =>
      "This is the pupils' copy, which lacks what was kept back for marking. Use the teacher's file, which the site names “TEACHER ONLY”.",
    newer: ({ version }) => `The exercise is of version ${version}, which needs a newer Récré.`,
    syntax: () =>
      "This cannot be read. Check the indentation and the brackets, and put a text that holds a colon in quotes.",
    repeated: () => "This name was already given. Each step starts with a dash of its own.",
    tab: () => "This is indented with a tab. Use spaces.",
    needs: ({ kind }) => `This must be ${KINDS.en[kind]}.`,
    needsNumber: ({ min, max }) =>
      min === max ? `This must be ${min}.` : `This must be a number from ${min} to ${max}.`,
    missing: ({ name }) => `“${name}:” is missing.`,
    unknownName: ({ name, known }) =>
      `“${name}” is not allowed here. The names allowed are ${known.join(", ")}.`,
    badCommand: ({ command, problem }) => `“${command}”: ${explainCommand(problem, "en")}`,
    explained: ({ why }) => why.en,
    sameId: ({ id }) => `Two checks have the id “${id}”.`,
    unshowable: ({ text }) => `“${text}” is no icon's name, and the board has no letters for it.`,
    notAStep: () =>
      "A step is a command, such as “a” or “shake”, or one of shows, stays, never, plays, prints, pin p0, servo p0 and repeat.",
    expectsNothing: () => "This check expects nothing, so any program would pass it.",
    noPoints: () => "No check has any points.",
    tooManyChecks: () => `An exercise has at most ${checks} checks.`,
    tooManySteps: () => `A check has at most ${steps} steps, counting its repeats.`,
    triesEnd: () => "The tries must expect something, as in “shows: 1 to 6”.",
    notListed: () =>
      `For all to come up, the tries must list from 2 to ${outcomes} results, as in “shows: 1 to 6”.`,
    decimalComma: () =>
      "In square brackets a comma ends an item. Write decimals with a point, as in [1.5, 2.5].",
    hash: () =>
      `All that follows “#” would be left out. Put a text that holds one in straight quotes: "LED #1".`,
    tooLate: () => "“after” is later than “within”, so nothing could pass.",
  },
  fr: {
    tooLong: () => `Un exercice compte au plus ${characters} caractères.`,
    notAnExercise: () =>
      `Ce n'est pas un exercice : un exercice commence par la ligne « ${HEADER} ».`,
    otherKind: () => "Cet exercice n'est pas pour la micro:bit.",
    pupilsCopy: () =>
      "C'est la copie des élèves : il y manque ce qui est réservé à la correction. Prenez le fichier de l'enseignant, que le site nomme « RÉSERVÉ À L'ENSEIGNANT ».",
    newer: ({ version }) =>
      `L'exercice est en version ${version}, qui demande un Récré plus récent.`,
    syntax: () =>
      "C'est illisible. Vérifiez le retrait et les crochets, et mettez entre guillemets droits un texte qui contient un deux-points.",
    repeated: () => "Ce nom a déjà été donné. Chaque étape commence par son propre tiret.",
    tab: () => "Le retrait est fait d'une tabulation. Utilisez des espaces.",
    needs: ({ kind }) => `Il faut ici ${KINDS.fr[kind]}.`,
    needsNumber: ({ min, max }) =>
      min === max ? `Il faut ici ${min}.` : `Il faut ici un nombre de ${min} à ${max}.`,
    missing: ({ name }) => `Il manque « ${name}: ».`,
    unknownName: ({ name, known }) =>
      `« ${name} » n'est pas permis ici. Les noms permis sont ${known.join(", ")}.`,
    badCommand: ({ command, problem }) => `« ${command} » : ${explainCommand(problem, "fr")}`,
    explained: ({ why }) => why.fr,
    sameId: ({ id }) => `Deux vérifications ont l'identifiant « ${id} ».`,
    unshowable: ({ text }) =>
      `« ${text} » n'est pas le nom d'une icône, et la carte n'a pas ces caractères.`,
    notAStep: () =>
      "Une étape est une commande, comme « a » ou « secouer », ou l'un des mots shows, stays, never, plays, prints, pin p0, servo p0 et repeat.",
    expectsNothing: () => "Cette vérification n'attend rien : tout programme la réussirait.",
    noPoints: () => "Aucune vérification n'a de points.",
    tooManyChecks: () => `Un exercice compte au plus ${checks} vérifications.`,
    tooManySteps: () => `Une vérification compte au plus ${steps} étapes, répétitions comprises.`,
    triesEnd: () => "Les essais doivent attendre quelque chose, comme « shows: 1 à 6 ».",
    notListed: () =>
      `Pour que tous sortent, les essais doivent citer de 2 à ${outcomes} résultats, comme « shows: 1 à 6 ».`,
    decimalComma: () =>
      "Entre crochets, la virgule sépare les éléments. Écrivez les décimales avec un point, comme [1.5, 2.5].",
    hash: () =>
      `Tout ce qui suit « # » serait ignoré. Mettez entre guillemets droits un texte qui en contient un : "LED #1".`,
    tooLate: () => "« after » vient après « within » : rien ne pourrait réussir.",
  },
};

/** Says what is wrong with an exercise, for one who sees a form and no lines. */
export function sayExerciseProblem(problem: ExerciseProblem, lang: Language): string {
  return say(PROBLEMS[lang], "code", problem);
}

/** Says what is wrong with an exercise, and on which line. The caller names the file. */
export function explainExerciseProblem(problem: ExerciseProblem, lang: Language): string {
  const sentence = sayExerciseProblem(problem, lang);
  if (!("line" in problem)) return sentence;
  return `${{ en: `Line ${problem.line}:`, fr: `Ligne ${problem.line} :` }[lang]} ${sentence}`;
}
