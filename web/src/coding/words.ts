import type { Translated } from "../../../common/language";

const en = {
  editor: "Python program",
  leaving: "Tab indents. To leave the editor, press Escape and then Tab.",
  keys: { indent: "Indent", unindent: "Unindent", undo: "Undo", redo: "Redo" },
  phrases: {} as Record<string, string>,
  console: "Console",
  emptyConsole: "What your program prints appears here.",
  earlier: (count: number) => `${count} earlier lines are left out.`,
  line: (line: number) => `Line ${line}`,
};

const fr: typeof en = {
  editor: "Programme en Python",
  leaving: "Tab décale la ligne. Pour quitter l'éditeur, appuie sur Échap puis sur Tab.",
  keys: {
    indent: "Décaler à droite",
    unindent: "Décaler à gauche",
    undo: "Annuler",
    redo: "Rétablir",
  },
  phrases: {
    Completions: "Suggestions",
    "Selection deleted": "Sélection supprimée",
    "Control character": "Caractère invisible",
  },
  console: "Console",
  emptyConsole: "Ce que ton programme affiche apparaît ici.",
  earlier: (count) => `Les ${count} premières lignes ne sont pas montrées.`,
  line: (line) => `Ligne ${line}`,
};

/** What the Python editor and the console say. */
export const CODING_WORDS: Translated<typeof en> = { en, fr };
