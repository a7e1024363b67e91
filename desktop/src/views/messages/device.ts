import type { Translated } from "../../../../games/core/language";

const en = {
  notBuilt: (file: string) => `${file} is missing. Run "npm run build" to make it.`,

  outAlone: "--out only writes a file. Leave out --drive and --all.",
  driveOrAll: "--drive names one board and --all takes every board. Give only one of them.",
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
  copyingTo: (board: string) => `Copying the memory game to ${board}. Leave it plugged in.`,
  copyingToAll: (count: number) =>
    `Copying the memory game to ${count} boards. Leave them plugged in.`,
  percent: (value: number) => `${value}%`,
  flashed: (board: string) => `${board} is flashed. It shows D: press B, then A+B to play.`,
  unconfirmed: (board: string) =>
    `Copied to ${board}, but the board did not confirm it. If it shows D, the game is on it.`,
  rejected: (board: string, why: string, remedy: string) =>
    `${board} refused the game: ${why}. ${remedy}`,
  unwritable: (board: string, code: string) =>
    `Cannot write to ${board} (${code}). Plug it in again, and check that this account may write to USB drives.`,
  allDone: (flashed: number, unconfirmed: number) =>
    `Boards flashed: ${flashed}.` +
    (unconfirmed ? ` Copied but not confirmed: ${unconfirmed}.` : ""),
  someFailed: (folders: readonly string[], total: number) =>
    `${folders.length} of ${total} boards did not get the game (${folders.join(", ")}). Follow the advice above, then flash again.`,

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
      remedy: "Build the game again; if that does not help, update the board's firmware.",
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

  badPort: "--port must be a whole number from 0 to 65535.",
  portBusy: (port: number) => `Port ${port} is not free, so another one is used.`,
  serving: (url: string) => `The micro:bit simulator is at ${url}\nPress Ctrl+C to stop it.`,
  noBrowser: "No browser could be opened. Copy the address above into one.",
};

/** The sentences of `recre flash` and `recre simulator` in one language. */
export type DeviceMessages = typeof en;

const fr: DeviceMessages = {
  notBuilt: (file) => `${file} est introuvable. Lancez « npm run build » pour le créer.`,

  outAlone: "--out ne fait qu'écrire un fichier. Retirez --drive et --all.",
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
  copyingTo: (board) => `Copie du jeu de mémoire sur ${board}. Laissez la carte branchée.`,
  copyingToAll: (count) => `Copie du jeu de mémoire sur ${count} cartes. Laissez-les branchées.`,
  percent: (value) => `${value} %`,
  flashed: (board) =>
    `La carte ${board} est programmée. Elle affiche D : appuyez sur B, puis sur A+B pour jouer.`,
  unconfirmed: (board) =>
    `Copie terminée sur ${board}, mais la carte ne l'a pas confirmée. Si elle affiche D, le jeu est installé.`,
  rejected: (board, why, remedy) => `La carte ${board} a refusé le jeu : ${why}. ${remedy}`,
  unwritable: (board, code) =>
    `Impossible d'écrire sur ${board} (${code}). Rebranchez la carte et vérifiez que ce compte a le droit d'écrire sur les lecteurs USB.`,
  allDone: (flashed, unconfirmed) =>
    `Cartes programmées : ${flashed}.` +
    (unconfirmed ? ` Copies non confirmées : ${unconfirmed}.` : ""),
  someFailed: (folders, total) =>
    `Le jeu manque sur ${folders.length} des ${total} cartes (${folders.join(", ")}). Suivez les conseils ci-dessus, puis recommencez.`,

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
        "Recompilez le jeu ; si cela ne suffit pas, mettez à jour le micrologiciel de la carte.",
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

  badPort: "--port doit être un nombre entier de 0 à 65535.",
  portBusy: (port) => `Le port ${port} n'est pas libre : un autre est utilisé.`,
  serving: (url) =>
    `Le simulateur micro:bit est à l'adresse ${url}\nAppuyez sur Ctrl+C pour l'arrêter.`,
  noBrowser: "Aucun navigateur n'a pu être ouvert. Copiez l'adresse ci-dessus dans le vôtre.",
};

/** The sentences of `recre flash` and `recre simulator`. */
export const DEVICE_MESSAGES: Translated<DeviceMessages> = { en, fr };
