// Flashing is a teacher's tool, so its French says « vous ».
import type { HexProblem } from "../../device/hex";
import type { Language, Translated } from "../../../../common/language";
import { say, type Phrases } from "../../../../common/phrases";

const PROBLEMS: Translated<Phrases<HexProblem, "code">> = {
  en: {
    missing: ({ file }) => `There is no file ${file}. Check its name.`,
    notAFile: ({ file }) => `${file} is not a file. Name a .hex file, or a drive after --drive.`,
    tooLarge: ({ file, megabytes }) =>
      `${file} is too large for a micro:bit's hex: the limit is ${megabytes} MB.`,
    unreadable: ({ file }) => `${file} cannot be read. Copy it to a folder of your own.`,
    notAHex: ({ file }) =>
      `${file} holds no micro:bit program. Give the .hex file that its editor's Download button makes.`,
    cut: ({ file }) => `${file} is cut short, so no board was touched. Download or copy it again.`,
    badLine: ({ file, line }) =>
      `${file} is damaged at line ${line}, so no board was touched. Download or copy it again.`,
    linesMissing: ({ file }) =>
      `${file} has lost some of its lines, so no board was touched. Download or copy it again.`,
    inconsistent: ({ file }) =>
      `${file} is damaged: its lines do not make one program. No board was touched. Download or copy it again.`,
  },
  fr: {
    missing: ({ file }) => `Le fichier ${file} n'existe pas. Vérifiez son nom.`,
    notAFile: ({ file }) =>
      `${file} n'est pas un fichier. Indiquez un fichier .hex, ou un lecteur après --drive.`,
    tooLarge: ({ file, megabytes }) =>
      `${file} est trop gros pour un hex de micro:bit : la limite est de ${megabytes} Mo.`,
    unreadable: ({ file }) => `Impossible de lire ${file}. Copiez-le dans un de vos dossiers.`,
    notAHex: ({ file }) =>
      `${file} ne contient aucun programme micro:bit. Donnez le fichier .hex que crée le bouton Télécharger de son éditeur.`,
    cut: ({ file }) =>
      `${file} est tronqué : aucune carte n'a été modifiée. Téléchargez-le ou copiez-le à nouveau.`,
    badLine: ({ file, line }) =>
      `${file} est abîmé à la ligne ${line} : aucune carte n'a été modifiée. Téléchargez-le ou copiez-le à nouveau.`,
    linesMissing: ({ file }) =>
      `${file} a perdu des lignes : aucune carte n'a été modifiée. Téléchargez-le ou copiez-le à nouveau.`,
    inconsistent: ({ file }) =>
      `${file} est abîmé : ses lignes ne forment pas un programme. Aucune carte n'a été modifiée. Téléchargez-le ou copiez-le à nouveau.`,
  },
};

/** Why a file cannot be flashed, in one line that names the file, the cause and the remedy. */
export function hexProblem(problem: HexProblem, lang: Language): string {
  return say(PROBLEMS[lang], "code", problem);
}
