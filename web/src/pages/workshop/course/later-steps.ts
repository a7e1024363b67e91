import { layouts, type Step } from "./step";

const DRIVING = ["forward", "go_to", "load", "unload", "at_lot", "warehouse", "repeat", "until"];

/** Choices, variables, functions and lists, then a whole bot. */
export const LATER_STEPS: readonly Step[] = [
  {
    name: "nerves",
    game: "daleks",
    games: layouts(
      ["zappers: 3"],
      "..D...... ......... ......... ......... ......... ..D.@.D..",
      "......... .......D. ..DD..... ......... ......... @........",
      "....D.... ..D...... ......... @........ .......D. .........",
    ),
    goal: { wins: true, isStrict: true },
    tools: ["wait", "zap", "in_danger", "playing", "while", "else"],
    title: { en: "Hold your nerve", fr: "Garde ton sang-froid" },
    topic: { en: "If, else", fr: "Si, sinon" },
    brief: {
      en: "The zapper only destroys the Daleks right next to you. Stand still, and zap each time that you are in danger.",
      fr: "Le zappeur ne détruit que les Daleks juste à côté de toi. Reste sur place, et zappe chaque fois que tu es en danger.",
    },
    lesson: {
      en: "A condition can choose between two things: one if the answer is yes, or else the other. A loop makes that choice again at every turn.",
      fr: "Une condition peut choisir entre deux choses : l'une si la réponse est oui, sinon l'autre. Une boucle refait ce choix à chaque tour.",
    },
    example:
      'while playing():\n    if is_safe("east"):\n        step("east")\n    else:\n        step("west")',
    hint: {
      en: "While the game goes on: if you are in danger, zap, or else wait.",
      fr: "Tant que la partie continue : si tu es en danger, zappe, sinon attends.",
    },
  },
  {
    name: "remember",
    game: "train",
    games: layouts(["capacity: 3", "energy: 150"], "G....7..W", "G......9...W", "G..8...W"),
    goal: { wins: true, isStrict: true, uses: "variable" },
    tools: [...DRIVING, "position", "print", "variables"],
    title: { en: "Remember the spot", fr: "Retiens l'endroit" },
    topic: { en: "Variable", fr: "Variable" },
    brief: {
      en: "This lot takes three trips. Find it once, remember its cell, and go straight back to it each time.",
      fr: "Il faut trois voyages pour ce lot. Trouve-le une fois, retiens sa case, et retournes-y directement à chaque voyage.",
    },
    lesson: {
      en: "A variable is a box with a name. Put a value in it, and use its name later to get the value back. Print it to see what it holds.",
      fr: "Une variable est une boîte qui porte un nom. Ranges-y une valeur : son nom te la redonnera plus tard. Affiche-la pour voir ce qu'elle contient.",
    },
    example: "home = position()\nprint(home)\nforward(4)\ngo_to(home)",
    hint: {
      en: "Once on the lot, put the train's cell in a variable. Then repeat 3 times: load, go to the warehouse, unload, and go to the cell in the variable.",
      fr: "Une fois sur le lot, range la case du train dans une variable. Puis répète 3 fois : charger, aller à l'entrepôt, décharger, aller à la case de la variable.",
    },
  },
  {
    name: "new-words",
    game: "train",
    games: layouts(["capacity: 6"], "G.3..3...5..W", "G...2.4..6..W", "G..5....1.4.W"),
    goal: { wins: true, isStrict: true, uses: "function" },
    tools: [...DRIVING, "functions"],
    title: { en: "Teach it a new word", fr: "Apprends-lui un mot" },
    topic: { en: "Function", fr: "Fonction" },
    brief: {
      en: "The wagon holds the first two lots, but not the third. The plan is: fetch, fetch, deliver, fetch, deliver. Teach the train those two words.",
      fr: "Le wagon peut prendre les deux premiers lots, mais pas le troisième. Le plan : chercher, chercher, livrer, chercher, livrer. Apprends ces deux mots au train.",
    },
    lesson: {
      en: "A function gives a name to a few instructions. Defining it does nothing yet: it runs each time that the program calls its name.",
      fr: "Une fonction donne un nom à quelques instructions. La définir ne fait encore rien : elle s'exécute chaque fois que le programme l'appelle.",
    },
    example: "def dance():\n    forward(1)\n    go_to(0)\n\ndance()\ndance()",
    hint: {
      en: "To fetch: go forward until the train is on a lot, then load. To deliver: go to the warehouse, unload, and go to cell 0.",
      fr: "Chercher : avancer jusqu'à être sur un lot, puis charger. Livrer : aller à l'entrepôt, décharger, puis aller à la case 0.",
    },
  },
  {
    name: "the-round",
    game: "train",
    games: layouts(["capacity: 4", "energy: 180"], "G..4..3..W", "G.3...4.3.4.W", "G...4.3.4..W"),
    goal: { wins: true, isStrict: true, maxInstructions: 6 },
    tools: ["go_to", "load", "unload", "warehouse", "lots", "for", "variables"],
    title: { en: "The delivery round", fr: "La tournée" },
    topic: { en: "List", fr: "Liste" },
    brief: {
      en: "No more searching: the train has been given the list of the lots' cells. Deliver them one lot at a time, then come home.",
      fr: "Fini de chercher : le train a reçu la liste des cases des lots. Livre-les un lot à la fois, puis rentre au garage.",
    },
    lesson: {
      en: "A list holds several values, such as [3, 6]. A loop can go through it: at each turn, its variable holds the next value.",
      fr: "Une liste contient plusieurs valeurs, comme [3, 6]. Une boucle peut la parcourir : à chaque tour, sa variable prend la valeur suivante.",
    },
    example: "print(lots())\nfor cell in [2, 5, 1]:\n    go_to(cell)",
    hint: {
      en: "For each item in the cells of the lots: go to the cell in the loop's variable, load, go to the warehouse, unload.",
      fr: "Pour chaque élément des cases des lots : va à la case qui est dans la variable de la boucle, charge, va à l'entrepôt, décharge.",
    },
  },
  {
    name: "look-ahead",
    game: "daleks",
    games: layouts(
      [],
      ".D.D.... ........ ........ ..D.D... .D.....# ....@...",
      "........ ..#..... D..@.D.. D.....D. ..D..... ........",
      ".D...... ........ ....D.D. ...D.... ........ ..D..@#.",
    ),
    goal: { wins: true, isStrict: true },
    tools: [
      "step",
      "safe_directions",
      "crashes_after",
      "playing",
      "while",
      "for",
      "if",
      "compare",
      "variables",
    ],
    title: { en: "Look before you leap", fr: "Un coup d'avance" },
    topic: { en: "Searching a list", fr: "Chercher dans une liste" },
    brief: {
      en: "Here, at every turn, one of the safe steps makes Daleks crash. Find it, take it, and start again.",
      fr: "Ici, à chaque tour, l'un des pas sans danger détruit des Daleks. Trouve-le, fais-le, et recommence.",
    },
    lesson: {
      en: "To search a list, go through it, test each item, and keep the right one in a variable. Use it after the loop.",
      fr: "Pour chercher dans une liste, parcours-la, teste chaque élément, et garde le bon dans une variable. Utilise-la après la boucle.",
    },
    example: "for n in [2, 9, 4]:\n    if n > 5:\n        big = n\nprint(big)",
    hint: {
      en: "While the game goes on: for each safe direction, if the crashes after that step are more than 0, keep it in a variable. After that loop, take the step.",
      fr: "Tant que la partie continue : pour chaque direction sans danger, si ce pas détruit plus de 0 Dalek, garde-la dans une variable. Après cette boucle, fais le pas.",
    },
  },
  {
    name: "your-bot",
    game: "daleks",
    games: { count: 20 },
    goal: { mean: 500 },
    title: { en: "Your own bot", fr: "Ton propre robot" },
    topic: { en: "All together", fr: "Tout ensemble" },
    brief: {
      en: "Real games, wave after wave. Write a bot that stays alive, then press Try 20 games.",
      fr: "De vraies parties, vague après vague. Écris un robot qui reste en vie, puis appuie sur Essayer 20 parties.",
    },
    lesson: {
      en: "Start with something simple, and measure it. Watch its worst game, mend one thing, and measure again. Safe teleports are few: save them.",
      fr: "Commence par quelque chose de simple, et mesure-le. Regarde sa pire partie, corrige une chose, et mesure encore. Les téléportations sûres sont rares : économise-les.",
    },
    example: "ways = safe_directions()\nif len(ways) > 0:\n    print(ways[0])",
    hint: {
      en: "While the game goes on: if the list of safe directions is empty, teleport, or else step to its item 0. To do better, zap, and choose the step that destroys most.",
      fr: "Tant que la partie continue : si la liste des directions sans danger est vide, téléporte-toi, sinon fais le pas de son élément 0. Pour faire mieux, zappe, et choisis le pas qui détruit le plus.",
    },
  },
];
