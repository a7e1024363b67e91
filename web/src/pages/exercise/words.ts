import { countFr } from "../../../../common/format";
import type { Translated } from "../../../../common/language";

const en = {
  fromTeacher: "Did your teacher give you an exercise as a file? Drop it here.",
  openFile: "Open an exercise",
  all: "All exercises",
  course: "A first course on the micro:bit",
  unknown: (name: string) =>
    `There is no exercise called “${name}”. The link may be cut short: copy all of it again.`,
  starter: "Start from this code: paste it into MakeCode, under JavaScript",
  pythonStarter: "Start from this code: paste it into your Python editor",
  copy: "Copy the code",
  copyByHand: "The code is selected: copy it with Ctrl+C.",
  drop: "Drop your program here.",
  dropAgain: "Changed it? Drop it again.",
  choose: "Choose my program",
  kinds:
    "It can be the .hex that you download from your editor, or a .py. It stays on this device.",
  withPython: "If your Python is in a file of its own, give it together with your .hex.",
  checks: "What is checked",
  checking: "Checking your program…",
  allPass: "Every check passes. Well done!",
  somePass: (passed: number, all: number) =>
    `${passed} of ${all} checks ${passed === 1 ? "passes" : "pass"}`,
  attempt: (number: number) => `Try ${number}`,
  play: "Play it",
  readme: "Your Readme",
  optionalReadme: "Add a Readme, if your teacher asks for one",
  readmeHelp: "Explain your program here, or drop a file named Readme.",
};

const fr: typeof en = {
  fromTeacher: "Ton professeur t'a donné un exercice dans un fichier ? Dépose-le ici.",
  openFile: "Ouvrir un exercice",
  all: "Tous les exercices",
  course: "Un premier parcours sur la carte micro:bit",
  unknown: (name) =>
    `Aucun exercice ne s'appelle « ${name} ». Le lien est peut-être coupé : recopie-le en entier.`,
  starter: "Pars de ce code : colle-le dans MakeCode, sous JavaScript",
  pythonStarter: "Pars de ce code : colle-le dans ton éditeur Python",
  copy: "Copier le code",
  copyByHand: "Le code est sélectionné : Ctrl+C le copie.",
  drop: "Dépose ton programme ici.",
  dropAgain: "Tu l'as modifié ? Dépose-le à nouveau.",
  choose: "Choisir mon programme",
  kinds:
    "Ce peut être le .hex téléchargé depuis ton éditeur, ou un .py. Il reste sur cet appareil.",
  withPython: "Si ton Python est dans un fichier à part, donne-le en même temps que ton .hex.",
  checks: "Ce qui est vérifié",
  checking: "Vérification de ton programme…",
  allPass: "Tout est réussi. Bravo !",
  somePass: (passed, all) =>
    `${countFr(passed, "vérification réussie", "vérifications réussies")} sur ${all}`,
  attempt: (number) => `Essai ${number}`,
  play: "Y jouer",
  readme: "Ton Readme",
  optionalReadme: "Ajouter un Readme, si ton professeur en demande un",
  readmeHelp: "Explique ton programme ici, ou dépose un fichier nommé Readme.",
};

/** What the pupil's page says. */
export const WORDS: Translated<typeof en> = { en, fr };
