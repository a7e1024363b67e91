// The page's sentences. They are HTML.
import type { Translated } from "../../games/core/language";

const en = {
  title: "The memory game",
  lead: "Watch the pictures, then find them again, in order.",
  needsScript: "The board needs JavaScript. The download below works without it.",
  previous: "previous",
  select: "select",
  next: "next",
  space: "Space",
  restart: "Restart",
  sound: "Sound",
  fullScreen: "Full screen",

  howToPlay: "How to play",
  start: "<b>Start.</b> Press B to go from <b>D</b> to <b>S</b>, then A+B to select it.",
  watch: "<b>Watch.</b> Each picture stays for two seconds.",
  pick: "<b>Pick.</b> After the <b>?</b>, go through the list with A and B, and select the pictures in order with A+B.",
  win: "<b>Win.</b> Finish every round. A right pick scores a point, and the second mistake ends the game.",
  menu: "The menu",
  difficulty: "difficulty",
  play: "start",
  exit: "exit",
  easy: "<b>E</b>, easy: 2 rounds of 2 pictures",
  hard: "<b>H</b>, hard: 3 rounds of 3",

  flashTitle: "Put it on a real micro:bit",
  download: "Download the game",
  onDisk:
    "You already have the game: it is <b>recre-memory.hex</b>, in the same folder as this page.",
  downloadNote: "One file for V1 and V2 boards.",
  plugIn: "Plug the board in with a USB cable. A drive named <b>MICROBIT</b> appears.",
  copy: "Drag <b>recre-memory.hex</b> onto that drive. The yellow light blinks while it is copied.",
  done: "When the board shows <b>D</b>, it is ready. It keeps the game when you unplug it.",
  trouble:
    "No drive? Try another cable: some only charge. A drive named MAINTENANCE? Plug the board in again without touching its reset button.",

  codeTitle: "See how it is made",
  edit: 'To change the game, drop the same file on the <a href="https://makecode.microbit.org/">MakeCode editor</a>. It opens as these Blocks.',
  blocks: "Blocks",
  fullSize: "Open at full size",
  blocksAlt: "The whole game as MakeCode Blocks. The Python listing is the same program as text.",
  python: "Python",
  pythonNote: "The same program, in MakeCode’s Python",

  credit: "The board is Microsoft MakeCode’s own simulator. This page works with no network.",
  licences: "Licences",
};

/** The sentences of the page in one language. */
export type PageText = typeof en;

const fr: PageText = {
  title: "Le jeu de mémoire",
  lead: "Regardez les images, puis retrouvez-les dans l’ordre.",
  needsScript: "La carte a besoin de JavaScript. Le téléchargement ci-dessous fonctionne sans.",
  previous: "précédent",
  select: "valider",
  next: "suivant",
  space: "Espace",
  restart: "Redémarrer",
  sound: "Son",
  fullScreen: "Plein écran",

  howToPlay: "Comment jouer",
  start:
    "<b>Lancez.</b> Appuyez sur B pour passer de <b>D</b> à <b>S</b>, puis sur A+B pour valider.",
  watch: "<b>Regardez.</b> Chaque image reste affichée deux secondes.",
  pick: "<b>Choisissez.</b> Après le <b>?</b>, parcourez la liste avec A et B, et validez les images dans l’ordre avec A+B.",
  win: "<b>Gagnez.</b> Terminez toutes les manches. Une bonne réponse vaut un point ; à la deuxième erreur, c’est perdu.",
  menu: "Le menu",
  difficulty: "difficulté",
  play: "jouer",
  exit: "quitter",
  easy: "<b>E</b>, facile : 2 manches de 2 images",
  hard: "<b>H</b>, difficile : 3 manches de 3",

  flashTitle: "Jouer sur une vraie carte micro:bit",
  download: "Télécharger le jeu",
  onDisk:
    "Vous avez déjà le jeu : c’est <b>recre-memory.hex</b>, dans le même dossier que cette page.",
  downloadNote: "Un seul fichier pour les cartes V1 et V2.",
  plugIn: "Branchez la carte avec un câble USB. Un lecteur nommé <b>MICROBIT</b> apparaît.",
  copy: "Glissez <b>recre-memory.hex</b> sur ce lecteur. Le voyant jaune clignote pendant la copie.",
  done: "Quand la carte affiche <b>D</b>, elle est prête. Elle garde le jeu une fois débranchée.",
  trouble:
    "Pas de lecteur ? Essayez un autre câble : certains ne font que charger. Le lecteur s’appelle MAINTENANCE ? Rebranchez la carte sans toucher au bouton reset.",

  codeTitle: "Voir comment il est fait",
  edit: 'Pour modifier le jeu, déposez ce même fichier dans l’<a href="https://makecode.microbit.org/">éditeur MakeCode</a>. Vous y retrouverez ces blocs.',
  blocks: "Blocs",
  fullSize: "Ouvrir en grand",
  blocksAlt: "Tout le jeu en blocs MakeCode. Le code Python est le même programme, en texte.",
  python: "Python",
  pythonNote: "Le même programme, dans le Python de MakeCode",

  credit: "La carte est le simulateur de Microsoft MakeCode. Cette page fonctionne sans réseau.",
  licences: "Licences",
};

/** The sentences of the page. */
export const PAGE_TEXT: Translated<PageText> = { en, fr };
