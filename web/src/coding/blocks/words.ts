import type { Translated } from "../../../../common/language";

const en = {
  workspace: "Blocks",
  start: "when I press Run",
  item: "item %1 of %2",
  itemHelp: "As in Python, the first item is number 0.",
  random: "a random item of %1",
  hello: "Hello",
  groups: {
    actions: "Actions",
    sensors: "Sensors",
    loops: "Loops",
    conditions: "Conditions",
    numbers: "Numbers",
    lists: "Lists",
    variables: "Variables",
    functions: "Functions",
  },
  undo: "Undo",
  remove: "Delete the chosen block",
  zoomIn: "Larger blocks",
  zoomOut: "Smaller blocks",
  keys: "T: blocks · Arrows: go around · Enter: take, place or edit · M: move · Delete · Esc · Ctrl+Enter: menu",
  /** In place of Blockly's own. */
  blockly: {
    PROCEDURES_DEFNORETURN_TITLE: "function",
    PROCEDURES_DEFRETURN_TITLE: "function",
  } as Record<string, string>,
};

const fr: typeof en = {
  workspace: "Blocs",
  start: "quand je lance le programme",
  item: "élément %1 de %2",
  itemHelp: "Comme en Python, le premier élément a le numéro 0.",
  random: "un élément au hasard de %1",
  hello: "Bonjour",
  groups: {
    actions: "Actions",
    sensors: "Capteurs",
    loops: "Boucles",
    conditions: "Conditions",
    numbers: "Nombres",
    lists: "Listes",
    variables: "Variables",
    functions: "Fonctions",
  },
  undo: "Annuler",
  remove: "Supprimer le bloc choisi",
  zoomIn: "Agrandir les blocs",
  zoomOut: "Réduire les blocs",
  keys: "T : blocs · Flèches : parcourir · Entrée : prendre, poser ou modifier · M : déplacer · Suppr · Échap · Ctrl+Entrée : menu",
  blockly: {
    PROCEDURES_DEFNORETURN_TITLE: "fonction",
    PROCEDURES_DEFRETURN_TITLE: "fonction",
    CONTROLS_WHILEUNTIL_OPERATOR_UNTIL: "répéter jusqu'à",
    CONTROLS_FOREACH_TITLE: "pour chaque %1 dans %2",
    CONTROLS_IF_MSG_THEN: "alors",
    VARIABLES_SET: "mettre %1 à %2",
    MATH_CHANGE_TITLE: "augmenter %1 de %2",
    COPY_SHORTCUT: "Copier",
    CUT_SHORTCUT: "Couper",
    PASTE_SHORTCUT: "Coller",
    MOVE_BLOCK: "Déplacer le bloc",
    EDIT_BLOCK_CONTENTS: "Modifier le contenu du bloc",
  },
};

/** What the editor of blocks says. */
export const BLOCK_WORDS: Translated<typeof en> = { en, fr };
