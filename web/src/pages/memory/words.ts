import type { Translated } from "../../../../common/language";

const en = {
  uses: { A: "previous", B: "next", AB: "select" },
  howTo: [
    ["Start.", "Press B to go from D to S, then A+B to select it."],
    ["Watch.", "Some pictures appear, one after the other. Remember their order."],
    ["Pick.", "After the ?, go through the list with A and B, and select each picture with A+B."],
    ["Win.", "Finish every round. A right pick scores a point. A second mistake ends the game."],
  ],
  hard: "To play on Hard, select D, then H.",
  skip: "Any button skips a scrolling message.",
  both: "A and B together also make A+B.",
  welcome: "Welcome back!",
  unfinished: "A game of Memory is unfinished on this device. It waits where it was left.",
  lost: "This version of the site cannot go on with the game that was kept. Here is a new one.",
  solution: "Solution",
  flashTitle: "Put it on a real micro:bit",
  hex: "Download the game (.hex)",
  notices: "Licences of the .hex",
  flashSteps: [
    "Plug the board in, a V1 or a V2, with a USB cable. A drive named MICROBIT appears.",
    "Drag recre-memory.hex onto that drive. The yellow light blinks while it is copied.",
    "When the board shows D, it is ready. It keeps the game when you unplug it.",
  ],
  flashTrouble:
    "No drive? Try another cable: some only charge. A drive named MAINTENANCE? Plug the board in again without touching its reset button.",
  codeTitle: "See how it is made",
  edit: "To change the game, drop the .hex on the editor at makecode.microbit.org.",
  inEnglish: "",
  blocks: "Blocks",
  python: "Python",
  typescript: "TypeScript",
  readme: "Readme",
  download: (file: string) => `Download ${file}`,
  fullSize: "Full size",
  blocksAlt: "The whole game as MakeCode Blocks. The Python is the same program as text.",
};

const fr: typeof en = {
  uses: { A: "précédent", B: "suivant", AB: "valider" },
  howTo: [
    ["Lance.", "Appuie sur B pour passer de D à S, puis sur A+B pour valider."],
    ["Observe.", "Des images apparaissent, l'une après l'autre. Retiens leur ordre."],
    ["Choisis.", "Après le ?, parcours la liste avec A et B, et valide chaque image avec A+B."],
    [
      "Gagne.",
      "Termine toutes les manches. Une bonne réponse vaut un point. À la deuxième erreur, c'est perdu.",
    ],
  ],
  hard: "Pour jouer en difficile, valide D, puis H.",
  skip: "N'importe quel bouton passe un message qui défile.",
  both: "A et B ensemble font aussi A+B.",
  welcome: "Te revoilà !",
  unfinished:
    "Une partie de Mémoire est en cours sur cet appareil. Elle t'attend là où elle en était.",
  lost: "Cette version du site ne peut pas reprendre la partie gardée. En voici une nouvelle.",
  solution: "Solution",
  flashTitle: "Jouer sur une vraie carte micro:bit",
  hex: "Télécharger le jeu (.hex)",
  notices: "Licences du .hex",
  flashSteps: [
    "Branche la carte, V1 ou V2, avec un câble USB. Un lecteur nommé MICROBIT apparaît.",
    "Glisse recre-memory.hex sur ce lecteur. Le voyant jaune clignote pendant la copie.",
    "Quand la carte affiche D, elle est prête. Elle garde le jeu une fois débranchée.",
  ],
  flashTrouble:
    "Pas de lecteur ? Essaie un autre câble : certains ne font que charger. Le lecteur s'appelle MAINTENANCE ? Rebranche la carte sans toucher à son bouton de redémarrage.",
  codeTitle: "Voir comment il est fait",
  edit: "Pour modifier le jeu, dépose le .hex dans l'éditeur, sur makecode.microbit.org.",
  inEnglish:
    "Le programme est écrit en anglais : ses noms, ses commentaires et l'image de ses blocs. Le bouton Explications le présente en français.",
  blocks: "Blocs",
  python: "Python",
  typescript: "TypeScript",
  readme: "Explications",
  download: (file) => `Télécharger ${file}`,
  fullSize: "Taille réelle",
  blocksAlt: "Tout le jeu en blocs MakeCode. Le code Python est le même programme, en texte.",
};

/** The words of the memory game's page, besides its legend. */
export const MEMORY_WORDS: Translated<typeof en> = { en, fr };
