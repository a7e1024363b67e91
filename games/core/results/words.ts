// What the command and the site both say of a class's results. It is for the teacher.

import { countEn, countFr, excerpt } from "../../../common/format";
import type { Translated } from "../../../common/language";
import type { Phrases } from "../../../common/phrases";
import type { NoResult } from "./claim";
import type { Doubt } from "./examine";

type NotRead = NoResult | { readonly code: "emptyFolder" | "draft" };

const DOUBTS_EN: Phrases<Doubt, "code"> = {
  otherStart: () => "its moves start from a loaded position, and not from its seed's deal.",
  noDeal: () => "its seed deals no game with its settings.",
  badMove: ({ move }) => `its move ${move} cannot be played.`,
  otherEnd: () => "its moves do not lead to the position and the score that it holds.",
  tooLong: () => "it is too long to replay.",
  impossible: ({ field }) => `it holds an impossible game (see "${excerpt(field)}").`,
};

const NOT_READ_EN: Phrases<NotRead, "code", string> = {
  notASave: (_, file) => `${file} is not a Récré save or result.`,
  truncated: (_, file) => `${file} is empty, cut short or damaged: another copy is needed.`,
  notUtf8: (_, file) => `${file} is no longer UTF-8 text: an editor has saved it again.`,
  scoresFile: (_, file) => `${file} is a table of scores, with no moves to replay: ask for a save.`,
  newer: ({ version }, file) =>
    `${file} comes from a newer Récré (format version ${version}): update Récré.`,
  otherGame: ({ game }, file) => `${file} is a save of an unknown game, ${excerpt(game, 20)}.`,
  impossible: ({ field }, file) => `${file} is a damaged save (see "${excerpt(field)}").`,
  emptyFolder: (_, file) => `${file} is an empty folder.`,
  draft: (_, file) => `${file} is a draft, which was not handed in.`,
};

const en = {
  summary: (verified: number, doubted: number, unread: number) =>
    `${countEn(verified, "result")} verified, ${doubted} not verified, ${countEn(unread, "file")} not read.`,
  columns: {
    table: "Table",
    game: "Game",
    settings: "Settings or level",
    seed: "Seed",
    rank: "Rank",
    name: "Name",
    score: "Score",
    result: "Result",
    moves: "Moves",
    verified: "Verified",
    assisted: "Assisted",
    sameMoves: "Same moves",
    file: "File",
    remarks: "Remarks",
    teleports: "Teleports",
  },
  teleportsInShort: "Teleports",
  yes: "yes",
  no: "no",
  statuses: { won: "won", lost: "lost", playing: "unfinished" },
  notVerified: "not verified",
  notRead: "not read",
  assisted: "assisted",
  sameMoves: (set: number) => `same moves #${set}`,
  twins: (set: number, names: string) => `Same moves #${set}: ${names}.`,
  otherTry: (file: string, name: string, outcome: string) =>
    `${file} is another try by ${name} (${outcome}), and takes no place.`,
  doubted: (file: string, why: string) => `${file} is not verified: ${why}`,
  doubts: DOUBTS_EN,
  unreadHeading: "Files not read",
  unread: NOT_READ_EN,
  verifiedNote:
    "Verified means that the seed and the moves give this score. It does not say who played, in how many tries, or with what help.",
  assistedNote: "Assisted means that the file records a hint or an undo.",
  twinsNote: "The same moves may be a copy, or just the best way to play.",
};

const DOUBTS_FR: Phrases<Doubt, "code"> = {
  otherStart: () => "ses coups partent d'une position chargée, et non de celle de sa graine.",
  noDeal: () => "sa graine ne donne aucune partie avec ses réglages.",
  badMove: ({ move }) => `son coup ${move} ne peut pas être joué.`,
  otherEnd: () => "ses coups ne mènent pas à la position et au score qu'il contient.",
  tooLong: () => "il est trop long à rejouer.",
  impossible: ({ field }) => `il contient une partie impossible (voir « ${excerpt(field)} »).`,
};

const NOT_READ_FR: Phrases<NotRead, "code", string> = {
  notASave: (_, file) => `${file} n'est ni une sauvegarde ni un résultat de Récré.`,
  truncated: (_, file) => `${file} est vide, tronqué ou abîmé : il en faut une autre copie.`,
  notUtf8: (_, file) => `${file} n'est plus du texte en UTF-8 : un éditeur l'a réenregistré.`,
  scoresFile: (_, file) =>
    `${file} est un tableau de scores, sans coups à rejouer : demandez une sauvegarde.`,
  newer: ({ version }, file) =>
    `${file} vient d'un Récré plus récent (format version ${version}) : mettez Récré à jour.`,
  otherGame: ({ game }, file) =>
    `${file} est une sauvegarde d'un jeu inconnu, ${excerpt(game, 20)}.`,
  impossible: ({ field }, file) =>
    `${file} est une sauvegarde abîmée (voir « ${excerpt(field)} »).`,
  emptyFolder: (_, file) => `${file} est un dossier vide.`,
  draft: (_, file) => `${file} est un brouillon, qui n'a pas été rendu.`,
};

const fr: typeof en = {
  summary: (verified, doubted, unread) =>
    `${countFr(verified, "résultat vérifié", "résultats vérifiés")}, ${countFr(doubted, "non vérifié")}, ${countFr(unread, "fichier non lu", "fichiers non lus")}.`,
  columns: {
    table: "Tableau",
    game: "Jeu",
    settings: "Réglages ou niveau",
    seed: "Graine",
    rank: "Rang",
    name: "Nom",
    score: "Score",
    result: "Résultat",
    moves: "Coups",
    verified: "Vérifié",
    assisted: "Aidé",
    sameMoves: "Mêmes coups",
    file: "Fichier",
    remarks: "Remarques",
    teleports: "Téléportations",
  },
  teleportsInShort: "Télép.",
  yes: "oui",
  no: "non",
  statuses: { won: "victoire", lost: "défaite", playing: "en cours" },
  notVerified: "non vérifié",
  notRead: "non lu",
  assisted: "aidé",
  sameMoves: (set) => `mêmes coups n° ${set}`,
  twins: (set, names) => `Mêmes coups n° ${set} : ${names}.`,
  otherTry: (file, name, outcome) =>
    `${file} est un autre essai de ${name} (${outcome}), et n'est pas classé.`,
  doubted: (file, why) => `${file} n'est pas vérifié : ${why}`,
  doubts: DOUBTS_FR,
  unreadHeading: "Fichiers non lus",
  unread: NOT_READ_FR,
  verifiedNote:
    "« Vérifié » veut dire que la graine et les coups donnent ce score. Cela ne dit pas qui a joué, en combien d'essais, ni avec quelle aide.",
  assistedNote: "« Aidé » veut dire que le fichier note un indice ou un coup annulé.",
  twinsNote:
    "Des coups identiques peuvent être une copie, ou simplement la meilleure façon de jouer.",
};

/** The words for a class's results. */
export const RESULT_WORDS: Translated<typeof en> = { en, fr };
