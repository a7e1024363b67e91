import { countEn, countFr } from "../../../../../common/format";
import type { Translated } from "../../../../../common/language";

const en = {
  waiting: "This hand-in is waiting to be marked.",
  sheet: "Export this page",
  nextReview: "Next to review",
  wholeClass: "The class",
  previous: "Previous pupil",
  next: "Next pupil",
  pupils: "Pupils",
  play: "Play it",
  markAgain: "Mark it again",
  remove: "Remove",
  removing: (pupil: string) =>
    `Remove ${pupil}'s hand-in and its earlier versions, with your verdicts and comment on it?`,
  decide: "Your verdict",
  rulings: { pass: "Grant", fail: "Refuse" },
  decideHow:
    "Grant or refuse a criterion's points to settle a review or overrule a verdict. Press again to undo.",
  byHand: "To mark it by hand, grant or refuse every criterion. Until then it has no mark.",
  refuseRest: (count: number) => `Refuse the ${countEn(count, "criterion", "criteria")} left`,
  did: { pass: "You granted this", fail: "You refused this" },
  outdated: (did: string, verdict: string) =>
    `${did} when the marker said “${verdict}”. That has changed, so your ruling is not counted.`,
  unmarked: "not marked",
  keepRuling: "Keep my ruling",
  dropRuling: "Take the new verdict",
  earlier: "Earlier versions",
  replacedOn: (date: string) => `Replaced on ${date}`,
  markerGave: (mark: string) => `the marker gave ${mark}`,
  restore: "Go back to this version",
};

const fr: typeof en = {
  waiting: "Ce rendu attend d'être corrigé.",
  sheet: "Exporter cette page",
  nextReview: "Suivant à revoir",
  wholeClass: "La classe",
  previous: "Élève précédent",
  next: "Élève suivant",
  pupils: "Élèves",
  play: "Y jouer",
  markAgain: "Le corriger à nouveau",
  remove: "Retirer",
  removing: (pupil) =>
    `Retirer le rendu de ${pupil} et ses versions précédentes, avec vos verdicts et votre commentaire ?`,
  decide: "Votre verdict",
  rulings: { pass: "Accorder", fail: "Refuser" },
  decideHow:
    "Accordez ou refusez les points d'un critère pour trancher ou changer un verdict. Appuyez de nouveau pour annuler.",
  byHand:
    "Pour le noter à la main, accordez ou refusez chaque critère. D'ici là, il n'a pas de note.",
  refuseRest: (count) => `Refuser les ${countFr(count, "critère restant", "critères restants")}`,
  did: { pass: "Vous aviez accordé ce critère", fail: "Vous aviez refusé ce critère" },
  outdated: (did, verdict) =>
    `${did} quand le correcteur disait « ${verdict} ». Cela a changé : votre décision n'est donc pas comptée.`,
  unmarked: "non corrigé",
  keepRuling: "Garder ma décision",
  dropRuling: "Prendre le nouveau verdict",
  earlier: "Versions précédentes",
  replacedOn: (date) => `Remplacée le ${date}`,
  markerGave: (mark) => `le correcteur donnait ${mark}`,
  restore: "Revenir à cette version",
};

/** What is said on one pupil's page. */
export const PUPIL_WORDS: Translated<typeof en> = { en, fr };
