// Flashing is a teacher's tool, so its French says « vous ».
import type { Translated } from "../../../../common/language";

const en = {
  outAlone: "--out only writes a file. Leave out --drive and --all.",
  outWithFile: "--out only writes the memory game. Leave it out to flash your own file.",
  driveOrAll: "--drive names a board and --all takes every board. Give only one of them.",
  emptyPath: (option: string) => `${option} is empty. Give it a path.`,
  saved: (file: string) => `Wrote ${file}. Copy it to a MICROBIT drive, or drop it on MakeCode.`,
  fileExists: (file: string) =>
    `${file} already exists and was left as it is. Choose another name.`,
  cannotSave: (file: string, code: string) =>
    `Cannot write ${file} (${code}). Choose a folder that exists, has room and is yours to write in.`,

  noBoard:
    "No micro:bit found. Plug one in with a USB data cable (some only charge), wait for the MICROBIT drive and try again, or name it with --drive.",
  notMounted: (device: string) =>
    `A micro:bit is plugged in, but its drive is not mounted. Open it in the file manager, or run: udisksctl mount -b ${device}`,
  notABoard: (folder: string) =>
    `${folder} is not a micro:bit: it has no DETAILS.TXT written by a board. Give --drive the MICROBIT drive itself, or leave it out.`,
  otherBoard: (folder: string) =>
    `${folder} is another make of board, according to its DETAILS.TXT. Give --drive a MICROBIT drive.`,
  severalBoards: (folders: readonly string[]) =>
    `${folders.length} boards are plugged in (${folders.join(", ")}). Choose one with --drive, or flash them all with --all.`,
  maintenance: (board: string) =>
    `${board} is in MAINTENANCE mode, which takes no programs. Unplug it, then plug it in again without touching its reset button.`,

  earlierFailure: (board: string, why: string) =>
    `${board} has a FAIL.TXT from an earlier attempt: ${why}. Flashing it afresh.`,
  otherModel: (board: string, model: string) =>
    `This hex is for a ${model} only, so ${board} is unlikely to run it. Download it again from its editor to get one for both models.`,
  memoryGame: "the memory game",
  copyingTo: (what: string, board: string) => `Copying ${what} to ${board}. Leave it plugged in.`,
  copyingToAll: (what: string, count: number) =>
    `Copying ${what} to ${count} boards. Leave them plugged in.`,
  percent: (value: number) => `${value}%`,
  flashed: (board: string) => `${board} is flashed.`,
  unconfirmed: (board: string) => `Copied to ${board}, but the board did not confirm it.`,
  aboutTheGame: {
    flashed: "It shows D: press B, then A+B to play.",
    unconfirmed: "If it shows D, the game is on it.",
  },
  rejected: (board: string, why: string, remedy: string) =>
    `${board} refused the program: ${why}. ${remedy}`,
  full: (board: string) =>
    `The drive ${board} is full. Unplug the board and plug it in again, which empties its drive, then flash again.`,
  denied: (board: string, code: string) =>
    `Cannot write to ${board} (${code}). Check that this account may write to USB drives.`,
  unwritable: (board: string, code: string) =>
    `Cannot write to ${board} (${code}). Plug it in again, with another cable if it happens twice.`,
  allDone: (flashed: number, unconfirmed: number) =>
    `Boards flashed: ${flashed}.` +
    (unconfirmed ? ` Copied but not confirmed: ${unconfirmed}.` : ""),
  someFailed: (folders: readonly string[], total: number) =>
    `${folders.length} of ${total} boards were not flashed (${folders.join(", ")}). Follow the advice above, then flash again.`,

  quoted: (why: string, words: string) => `${why} ("${words}")`,
  failures: {
    timeout: {
      why: "the file stopped arriving before its end",
      remedy: "Plug the board straight into the computer, without a hub, and try again.",
    },
    garbled: {
      why: "the file was damaged on its way to the board",
      remedy: "Try again, with another cable or USB port if it happens twice.",
    },
    wrongFile: {
      why: "the board does not take the file for a program that it can run",
      remedy:
        "Download or build the program again; if that does not help, update the board's firmware.",
    },
    chip: {
      why: "the board could not write to its own memory",
      remedy: "Unplug it, take off its batteries and accessories, and try again.",
    },
    firmware: {
      why: "the board's USB firmware ran into a fault",
      remedy: "Plug it in again; if that does not help, update its firmware.",
    },
    unknown: {
      why: "the board gave no known reason",
      remedy: "Plug it in again and try once more.",
    },
  },
};

/** The sentences of `recre flash` in one language. */
export type FlashWords = typeof en;

const fr: FlashWords = {
  outAlone: "--out ne fait qu'écrire un fichier. Retirez --drive et --all.",
  outWithFile: "--out n'écrit que le jeu de mémoire. Retirez-le pour utiliser votre fichier.",
  driveOrAll:
    "--drive désigne une carte et --all les prend toutes. Gardez une seule des deux options.",
  emptyPath: (option) => `${option} est vide. Indiquez un chemin.`,
  saved: (file) =>
    `${file} est prêt. Copiez-le sur un lecteur MICROBIT ou déposez-le dans MakeCode.`,
  fileExists: (file) => `${file} existe déjà et n'a pas été modifié. Choisissez un autre nom.`,
  cannotSave: (file, code) =>
    `Impossible d'écrire ${file} (${code}). Choisissez un dossier qui existe, où il reste de la place et où vous avez le droit d'écrire.`,

  noBoard:
    "Aucune carte micro:bit trouvée. Branchez-en une avec un câble USB de données (certains ne font que charger), attendez le lecteur MICROBIT et réessayez, ou indiquez-le avec --drive.",
  notMounted: (device) =>
    `Une carte micro:bit est branchée, mais son lecteur n'est pas monté. Ouvrez-le dans le gestionnaire de fichiers ou lancez : udisksctl mount -b ${device}`,
  notABoard: (folder) =>
    `${folder} n'est pas une carte micro:bit : il y manque le DETAILS.TXT d'une carte. Donnez à --drive le lecteur MICROBIT lui-même, ou retirez cette option.`,
  otherBoard: (folder) =>
    `${folder} est une carte d'un autre modèle, d'après son DETAILS.TXT. Donnez à --drive un lecteur MICROBIT.`,
  severalBoards: (folders) =>
    `${folders.length} cartes sont branchées (${folders.join(", ")}). Choisissez-en une avec --drive, ou programmez-les toutes avec --all.`,
  maintenance: (board) =>
    `La carte ${board} est en mode MAINTENANCE et n'accepte aucun programme. Débranchez-la, puis rebranchez-la sans toucher au bouton reset.`,

  earlierFailure: (board, why) =>
    `La carte ${board} garde le FAIL.TXT d'un essai précédent : ${why}. Elle va être reprogrammée.`,
  otherModel: (board, model) =>
    `Ce hex n'est fait que pour une ${model} : la carte ${board} ne pourra sans doute pas l'exécuter. Téléchargez-le à nouveau depuis son éditeur pour qu'il convienne aux deux modèles.`,
  memoryGame: "le jeu de mémoire",
  copyingTo: (what, board) => `Récré copie ${what} sur ${board}. Laissez la carte branchée.`,
  copyingToAll: (what, count) => `Récré copie ${what} sur ${count} cartes. Laissez-les branchées.`,
  percent: (value) => `${value} %`,
  flashed: (board) => `La carte ${board} est programmée.`,
  unconfirmed: (board) => `Copie terminée sur ${board}, mais la carte ne l'a pas confirmée.`,
  aboutTheGame: {
    flashed: "Elle affiche D : appuyez sur B, puis sur A+B pour jouer.",
    unconfirmed: "Si elle affiche D, le jeu est installé.",
  },
  rejected: (board, why, remedy) => `La carte ${board} a refusé le programme : ${why}. ${remedy}`,
  full: (board) =>
    `Le lecteur ${board} est plein. Débranchez puis rebranchez la carte, ce qui vide son lecteur, et recommencez.`,
  denied: (board, code) =>
    `Impossible d'écrire sur ${board} (${code}). Vérifiez que ce compte a le droit d'écrire sur les lecteurs USB.`,
  unwritable: (board, code) =>
    `Impossible d'écrire sur ${board} (${code}). Rebranchez la carte, avec un autre câble si cela se reproduit.`,
  allDone: (flashed, unconfirmed) =>
    `Cartes programmées : ${flashed}.` +
    (unconfirmed ? ` Copies non confirmées : ${unconfirmed}.` : ""),
  someFailed: (folders, total) =>
    `Le programme manque sur ${folders.length} des ${total} cartes (${folders.join(", ")}). Suivez les conseils ci-dessus, puis recommencez.`,

  quoted: (why, words) => `${why} (« ${words} »)`,
  failures: {
    timeout: {
      why: "le transfert s'est arrêté avant la fin du fichier",
      remedy: "Branchez la carte directement sur l'ordinateur, sans hub, et réessayez.",
    },
    garbled: {
      why: "le fichier a été abîmé pendant le transfert",
      remedy: "Réessayez, avec un autre câble ou un autre port USB si cela se reproduit.",
    },
    wrongFile: {
      why: "la carte n'y reconnaît pas un programme fait pour elle",
      remedy:
        "Téléchargez ou compilez à nouveau le programme ; si cela ne suffit pas, mettez à jour le micrologiciel de la carte.",
    },
    chip: {
      why: "la carte n'a pas pu écrire dans sa propre mémoire",
      remedy: "Débranchez-la, retirez ses piles et ses accessoires, puis réessayez.",
    },
    firmware: {
      why: "le micrologiciel USB de la carte a rencontré une erreur",
      remedy: "Rebranchez-la ; si cela ne suffit pas, mettez à jour son micrologiciel.",
    },
    unknown: {
      why: "la carte ne donne pas de raison connue",
      remedy: "Rebranchez-la et réessayez.",
    },
  },
};

/** The sentences of `recre flash`. */
export const FLASH_WORDS: Translated<FlashWords> = { en, fr };
