import { formatNumber } from "../../common/format";
import type { Language, Translated } from "../../common/language";
import { say, type Phrases } from "../../common/phrases";
import type { GameDefinition } from "../../games/core/definition";
import { errorText } from "../words";
import type { Fault } from "./judge";
import type { DealtTask } from "./task";

/** A cost with its unit. */
type Cost = (amount: number) => string;

const FAULTS: Translated<Phrases<Fault, "code", Cost>> = {
  en: {
    error: ({ error }) => errorText(error, "en"),
    refused: ({ refusal }) => `This move is not allowed. ${refusal.message}`,
    endless: () => "The program goes round and round without playing. Does its loop ever end?",
    flood: () => "The program prints far too much. Does its loop ever end?",
    stuck: () => "The program keeps asking for moves that are not allowed.",
    unfinished: () => "The program has ended, but the game has not.",
    lost: () => "The game is lost.",
    capped: () => "The game went on for too long, and was stopped.",
    overPar: ({ cost, limit }, unit) => `It wins for ${unit(cost)}. The limit is ${unit(limit)}.`,
    tooLong: ({ count, limit }) =>
      `It works, but it takes ${count} instructions. Can you do it in ${limit}, with a loop?`,
    lacks: ({ what }) => `It works! Now do it with a ${what}.`,
    lowMean: ({ mean, limit }) =>
      `Its mean score is ${formatNumber(mean, "en")}. The goal is ${formatNumber(limit, "en")}.`,
  },
  fr: {
    error: ({ error }) => errorText(error, "fr"),
    refused: ({ refusal }) => `Ce coup est refusé. ${refusal.message}`,
    endless: () => "Le programme tourne en rond sans jouer. Sa boucle s'arrête-t-elle un jour ?",
    flood: () => "Le programme affiche beaucoup trop. Sa boucle s'arrête-t-elle un jour ?",
    stuck: () => "Le programme demande sans cesse des coups qui sont refusés.",
    unfinished: () => "Le programme est fini, mais pas la partie.",
    lost: () => "La partie est perdue.",
    capped: () => "La partie durait trop : elle a été arrêtée.",
    overPar: ({ cost, limit }, unit) => `Il gagne pour ${unit(cost)}. Limite : ${unit(limit)}.`,
    tooLong: ({ count, limit }) =>
      `Ça marche, mais avec ${count} instructions. Sauras-tu le faire en ${limit}, avec une boucle ?`,
    lacks: ({ what }) =>
      `Ça marche ! Refais-le avec une ${what === "function" ? "fonction" : "variable"}.`,
    lowMean: ({ mean, limit }) =>
      `Son score moyen est de ${formatNumber(mean, "fr")}. Il faut atteindre ${formatNumber(limit, "fr")}.`,
  },
};

/** A fault in a sentence or two, which leave out its line. */
export function explainFault(fault: Fault, { levels }: GameDefinition, lang: Language): string {
  const cost: Cost = (amount) => levels?.words[lang].cost(amount) ?? formatNumber(amount, lang);
  return say(FAULTS[lang], "code", fault, cost);
}

const en = {
  wins: (games: number): string => (games > 1 ? `Win all ${games} with one program` : "Win"),
  overPar: (percent: number) => (percent > 0 ? `At most ${percent}% over par` : "Match par"),
  mean: (mean: string, games: number) => `A mean of ${mean} in ${games} games`,
  instructions: (most: number) => `At most ${most} instructions`,
  uses: { variable: "Use a variable", function: "Define a function" },
};

const fr: typeof en = {
  wins: (games) => (games > 1 ? `Gagner les ${games} parties avec un seul programme` : "Gagner"),
  overPar: (percent) =>
    percent > 0 ? `Au plus ${percent} % au-dessus de l'objectif` : "Atteindre l'objectif",
  mean: (mean, games) => `${mean} de moyenne en ${games} parties`,
  instructions: (most) => `${most} instructions au plus`,
  uses: { variable: "Utiliser une variable", function: "Définir une fonction" },
};

/** What a task's goal asks, in a few words for each part. */
export function goalLines({ task: { goal }, deals }: DealtTask, lang: Language): string[] {
  const words = { en, fr }[lang];
  return [
    goal.wins && words.wins(deals.length),
    goal.percentOverPar !== undefined && words.overPar(goal.percentOverPar),
    goal.mean && words.mean(formatNumber(goal.mean, lang), deals.length),
    goal.maxInstructions && words.instructions(goal.maxInstructions),
    goal.uses && words.uses[goal.uses],
  ].flatMap((line) => line || []);
}
