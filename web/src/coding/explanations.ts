/** What the usual errors mean. The first to match "Type: message" is the one, and $1 is what it caught. */
export const EXPLANATIONS: readonly (readonly [pattern: RegExp, en: string, fr: string])[] = [
  [
    /^SyntaxError: expected ':'/,
    "This line must end with a colon (:).",
    "Il manque les deux-points (:) à la fin de cette ligne.",
  ],
  [
    /'(.)' was never closed/,
    "A $1 is opened here, and never closed.",
    "Le signe $1 est ouvert ici, mais jamais refermé.",
  ],
  [
    /^SyntaxError: (?:unmatched|closing parenthesis) '(.)'/,
    "This $1 closes nothing. Brackets go in pairs.",
    "Ce signe $1 ne ferme rien. Parenthèses et crochets vont par paires.",
  ],
  [
    /^SyntaxError: unterminated/,
    "A text starts here, but its closing quote is missing.",
    "Un texte commence ici, mais il manque le guillemet qui le ferme.",
  ],
  [
    /Missing parentheses in call to 'print'/,
    'print needs brackets, as in print("Hello").',
    'print a besoin de parenthèses, comme dans print("Bonjour").',
  ],
  [
    /Maybe you meant '=='/,
    "To compare two things, write ==. A single = gives a variable its value.",
    "Pour comparer deux choses, écris ==. Un seul = donne sa valeur à une variable.",
  ],
  [
    /invalid character '(.+)'/,
    'Python cannot read the sign $1. Its quotes are the straight ones: ".',
    'Python ne sait pas lire le signe $1. Ses guillemets sont les droits : ".',
  ],
  [
    /invalid non-printable character/,
    "This line holds an invisible sign. Type it again.",
    "Cette ligne contient un signe invisible. Retape-la.",
  ],
  [
    /forgot a comma/,
    "A comma or a sign is missing between two things.",
    "Il manque une virgule ou un signe entre deux choses.",
  ],
  [
    /'return' outside function/,
    "return belongs in a function: move it to the right, under its def.",
    "return va dans une fonction : décale-le vers la droite, sous son def.",
  ],
  [
    /^SyntaxError/,
    "Python cannot read this line. Check its spelling, its brackets and its colon.",
    "Python n'arrive pas à lire cette ligne. Vérifie l'orthographe, les parenthèses et les deux-points.",
  ],
  [
    /expected an indented block.* line (\d+)/,
    "Line $1 ends with a colon, so the line under it must start further right. Use Tab.",
    "La ligne $1 finit par deux-points : celle du dessous doit être décalée vers la droite, avec Tab.",
  ],
  [
    /^IndentationError: unexpected indent/,
    "This line starts too far to the right. Remove the spaces before it.",
    "Cette ligne commence trop à droite. Enlève les espaces qui la précèdent.",
  ],
  [
    /^(Indentation|Tab)Error/,
    "This line is not lined up with those above. Use four spaces for each level.",
    "Cette ligne n'est pas alignée avec celles du dessus. Mets quatre espaces par niveau.",
  ],
  [
    /^NameError: name '(.+?)'/,
    "Python does not know $1. Give it a value, or define it, before this point. A text needs quotes.",
    "Python ne connaît pas $1. Il faut d'abord lui donner une valeur, ou le définir. Un texte va entre guillemets.",
  ],
  [
    /^UnboundLocalError.*'(.+?)'/,
    "In this function, $1 has no value yet. To change the $1 from outside, start the function with: global $1",
    "Dans cette fonction, $1 n'a pas encore de valeur. Pour changer la variable du dehors, commence la fonction par : global $1",
  ],
  [
    /^TypeError.*(?:'function'|of function)/,
    "A function is named here, but not called. Put () after its name.",
    "Une fonction est nommée ici, mais pas appelée. Mets () après son nom.",
  ],
  [
    /^TypeError.* is not callable/,
    "This is no function. Has a variable taken a function's name?",
    "Ceci n'est pas une fonction. Une variable a-t-elle pris le nom d'une fonction ?",
  ],
  [
    /^TypeError.*'NoneType'/,
    "A value here is None, which means nothing at all. Does a function lack its return?",
    "Une valeur vaut ici None, c'est-à-dire rien du tout. Manque-t-il un return dans une fonction ?",
  ],
  [
    /^TypeError.*(?:concatenate str|'(?:int|float)' and 'str'|'str' and '(?:int|float)')/,
    'A text and a number do not mix. To show both, write print("Score", 3).',
    'Un texte et un nombre ne se mélangent pas. Pour afficher les deux, écris print("Score", 3).',
  ],
  [
    /^TypeError.* is not iterable/,
    "for needs a list. To repeat 3 times, write range(3).",
    "for a besoin d'une liste. Pour répéter 3 fois, écris range(3).",
  ],
  [
    /^TypeError: 'float' object cannot/,
    "This needs a whole number. Divide with // to get one.",
    "Il faut ici un nombre entier. Divise avec // pour en obtenir un.",
  ],
  [
    /^TypeError: (\S+\(\)) (?:missing|takes) \d/,
    "$1 is not given the right number of values. Compare with its def.",
    "$1 ne reçoit pas le bon nombre de valeurs. Compare avec son def.",
  ],
  [/^TypeError: write it as (.+)/, "Write it as $1.", "Il faut écrire $1."],
  [/^TypeError: il faut écrire (.+)/, "Write it as $1.", "Il faut écrire $1."],
  [
    /^IndexError/,
    "The list has no item at this place. Is it empty, or shorter than you think?",
    "La liste n'a pas d'élément à cette place. Est-elle vide, ou plus courte que prévu ?",
  ],
  [
    /^KeyError: (.+)/,
    "The dictionary has no key $1. Print it to see those that it has.",
    "Le dictionnaire n'a pas de clé $1. Affiche-le pour voir celles qu'il a.",
  ],
  [
    /^AttributeError.* attribute '(.+?)'/,
    "What comes before the dot has no $1. Check the spelling.",
    "Ce qui précède le point n'a pas de $1. Vérifie l'orthographe.",
  ],
  [
    /^ValueError: invalid literal for int.*: (.+)/,
    "The text $1 is not a whole number.",
    "Le texte $1 n'est pas un nombre entier.",
  ],
  [/^ZeroDivisionError/, "Nothing can be divided by zero.", "On ne peut pas diviser par zéro."],
  [
    /^RecursionError/,
    "A function calls itself and never stops.",
    "Une fonction s'appelle elle-même sans jamais s'arrêter.",
  ],
  [
    /^ModuleNotFoundError.*'(.+?)'/,
    "There is no module $1 here. Check its spelling: only Python's own and recre can be imported.",
    "Il n'y a pas de module $1 ici. Vérifie son nom : on ne peut importer que recre et ceux de Python.",
  ],
  [/^EOFError/, "Nobody can answer input() here.", "Personne ne peut répondre à input() ici."],
  [
    /^MemoryError/,
    "The program has used up its memory. Does a list grow for ever?",
    "Le programme a épuisé sa mémoire. Une liste grandit-elle sans fin ?",
  ],
];
