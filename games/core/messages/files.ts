import { excerpt } from "../../../common/format";
import type { Language, Translated } from "../../../common/language";
import { say, type Phrases } from "../../../common/phrases";
import type { SaveProblem } from "../storage/save-format";
import type { ScoresProblem } from "../storage/scores";

const PROBLEMS: Translated<Phrases<SaveProblem | ScoresProblem, "code">> = {
  en: {
    missing: ({ file }) => `There is no file ${file}: check its name.`,
    noFolder: ({ file }) => `The folder for ${file} does not exist: choose another.`,
    notAFile: ({ file }) => `${file} is not a file: give a file's name.`,
    denied: ({ file }) => `Access to ${file} is denied, or it is read-only: choose another place.`,
    diskFull: ({ file }) => `The disk is too full for ${file}: free some space, or choose another.`,
    notUtf8: ({ file, isBinary }) =>
      isBinary
        ? `${file} is not plain text, but a picture, a document or the like: choose another file.`
        : `${file} is not UTF-8 text: if you edited it, save it again as UTF-8.`,
    tooLarge: ({ file, megabytes }) => `${file} is too large: the limit is ${megabytes} MB.`,
    fileError: ({ file, reason }) => `${file} cannot be used (${reason}): choose another name.`,
    notASave: ({ file }) => `${file} is not a Récré save: choose a game that Récré saved.`,
    truncated: ({ file }) =>
      `${file} is truncated or damaged (it is not whole JSON): use another copy.`,
    wouldReplace: ({ file }) =>
      `${file} exists and is not a save of the game that you are playing: choose another name, or delete that file first.`,
    newer: ({ file, version }) =>
      `${file} comes from a newer Récré (format version ${version}): update Récré.`,
    otherGame: ({ file, game }) =>
      `${file} is a save of another game, ${excerpt(game, 20)}: open it with that one.`,
    impossible: ({ file, field }) =>
      `${file} holds an impossible game (see "${field}"): correct it, or use another copy.`,
    damagedScores: ({ file }) => `${file} is damaged.`,
  },
  fr: {
    missing: ({ file }) => `Le fichier ${file} n'existe pas : vérifie son nom.`,
    noFolder: ({ file }) => `Le dossier de ${file} n'existe pas : choisis-en un autre.`,
    notAFile: ({ file }) => `${file} n'est pas un fichier : donne un nom de fichier.`,
    denied: ({ file }) =>
      `L'accès à ${file} est refusé, ou en lecture seule : choisis un autre endroit.`,
    diskFull: ({ file }) =>
      `Le disque est trop plein pour ${file} : fais de la place, ou choisis-en un autre.`,
    notUtf8: ({ file, isBinary }) =>
      isBinary
        ? `${file} n'est pas du texte brut, mais une image, un document ou autre : il faut un autre fichier.`
        : `${file} n'est pas du texte en UTF-8 : s'il a été modifié, il faut l'enregistrer en UTF-8.`,
    tooLarge: ({ file, megabytes }) => `${file} est trop gros : la limite est de ${megabytes} Mo.`,
    fileError: ({ file, reason }) => `${file} est inutilisable (${reason}) : choisis un autre nom.`,
    notASave: ({ file }) =>
      `${file} n'est pas une sauvegarde de Récré : choisis une partie sauvegardée par Récré.`,
    truncated: ({ file }) =>
      `${file} est tronqué ou abîmé (son JSON est incomplet) : prends une autre copie.`,
    wouldReplace: ({ file }) =>
      `${file} existe et n'est pas une sauvegarde de cette partie : choisis un autre nom, ou supprime d'abord ce fichier.`,
    newer: ({ file, version }) =>
      `${file} vient d'un Récré plus récent (format version ${version}) : mets Récré à jour.`,
    otherGame: ({ file, game }) =>
      `${file} est une sauvegarde d'un autre jeu, ${excerpt(game, 20)} : ouvre-la avec celui-là.`,
    impossible: ({ file, field }) =>
      `${file} contient une partie impossible (voir « ${field} ») : corrige-la, ou prends une autre copie.`,
    damagedScores: ({ file }) => `${file} est abîmé.`,
  },
};

/** A problem with a file, in one line that names the file, the cause and the remedy. */
export function fileProblem(problem: SaveProblem | ScoresProblem, lang: Language): string {
  return say(PROBLEMS[lang], "code", problem);
}
