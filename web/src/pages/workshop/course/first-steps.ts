import { numberSocket, typeOfFunction } from "../../../coding/blocks/saved";
import { layouts, type Step } from "./step";

/** Sequences, loops, sensors and conditions. */
export const FIRST_STEPS: readonly Step[] = [
  {
    name: "first-delivery",
    game: "train",
    games: layouts([], "G..3...W"),
    goal: { wins: true, isStrict: true },
    tools: ["forward", "back", "load", "unload"],
    starter: [
      { type: typeOfFunction("forward"), inputs: { cells: numberSocket(3) } },
      { type: typeOfFunction("load", true) },
    ],
    title: { en: "First delivery", fr: "Première livraison" },
    topic: { en: "Sequence", fr: "Séquence" },
    brief: {
      en: "Take the crates to the warehouse, then bring the train back to the garage. The program is begun: run it, then finish it.",
      fr: "Porte les caisses à l'entrepôt, puis ramène le train au garage. Le programme est commencé : lance-le, puis termine-le.",
    },
    lesson: {
      en: "A program is a list of instructions. The computer follows them in order, from the top.",
      fr: "Un programme est une suite d'instructions. L'ordinateur les suit dans l'ordre, de haut en bas.",
    },
    example: "forward(2)\nunload()\nback(1)",
    inPython: {
      en: "Write one on each line, with its brackets, even empty ones.",
      fr: "Écris-en une par ligne, avec ses parenthèses, même vides.",
    },
    hint: {
      en: "Three instructions are missing. Count the cells from the crates to the warehouse, then from the warehouse to the garage.",
      fr: "Il manque trois instructions. Compte les cases des caisses à l'entrepôt, puis de l'entrepôt au garage.",
    },
  },
  {
    name: "hide",
    game: "daleks",
    games: layouts([], "......@. ........ D...#... ........ ........"),
    goal: { wins: true, isStrict: true },
    tools: ["step", "wait"],
    title: { en: "Hide!", fr: "Cache-toi !" },
    topic: { en: "Sequence", fr: "Séquence" },
    brief: {
      en: "After each of your moves, the Dalek takes one step straight at you. Hide behind the scrap heap, and wait for the crash.",
      fr: "Après chacun de tes coups, le Dalek fait un pas droit vers toi. Cache-toi derrière la ferraille, et attends le choc.",
    },
    lesson: {
      en: "A program seldom works the first time. Press Step to run one instruction at a time, and see where it goes wrong. North is up.",
      fr: "Un programme marche rarement du premier coup. Avec Pas à pas, tu vois à quelle instruction il se trompe. Le nord est en haut.",
    },
    example: 'step("north")\nstep("south-east")\nwait()',
    hint: {
      en: "Go south, down to the heap's row. Then wait, once for each step that the Dalek still has to take.",
      fr: "Descends vers le sud, jusqu'à la rangée de la ferraille. Puis attends, une fois pour chaque pas qu'il reste au Dalek.",
    },
  },
  {
    name: "again",
    game: "train",
    games: layouts([], "G.1.1.1.1.1.1..W"),
    goal: { wins: true, isStrict: true, maxInstructions: 6 },
    tools: ["forward", "back", "load", "unload", "repeat"],
    title: { en: "Again and again", fr: "Encore et encore" },
    topic: { en: "Loop", fr: "Boucle" },
    brief: {
      en: "Six crates, one on every other cell. Deliver them all and come home, without writing the same thing six times.",
      fr: "Six caisses, une toutes les deux cases. Livre-les et rentre au garage, sans écrire six fois la même chose.",
    },
    lesson: {
      en: "A loop repeats the instructions that are inside it. Those that come after it run once, when it is over.",
      fr: "Une boucle répète les instructions placées à l'intérieur. Celles d'après ne servent qu'une fois, quand elle est finie.",
    },
    example: "for _ in range(3):\n    forward(1)\nback(3)",
    inPython: {
      en: "What is inside starts further right. Shift+Tab comes back out.",
      fr: "L'intérieur est décalé vers la droite. Maj+Tab en fait ressortir.",
    },
    hint: {
      en: "What does the train do for one crate? Put those two instructions in a loop that turns six times.",
      fr: "Que fait le train pour une caisse ? Mets ces deux instructions dans une boucle qui tourne six fois.",
    },
  },
  {
    name: "shuttle",
    game: "train",
    games: layouts(["capacity: 2", "energy: 120"], "G...8..W"),
    goal: { wins: true, isStrict: true, maxInstructions: 6 },
    tools: ["go_to", "load", "unload", "repeat"],
    title: { en: "The shuttle", fr: "La navette" },
    topic: { en: "Loop", fr: "Boucle" },
    brief: {
      en: "There are 8 crates, and the wagon holds only 2. Deliver them all, then come home.",
      fr: "Il y a 8 caisses, et le wagon n'en prend que 2. Livre-les toutes, puis rentre au garage.",
    },
    lesson: {
      en: "A loop can hold a whole trip. The train also has a new instruction, which goes to a cell by its number. The garage is cell 0.",
      fr: "Une boucle peut contenir tout un voyage. Le train sait aussi aller à une case d'après son numéro. Le garage est la case 0.",
    },
    example: "for _ in range(2):\n    go_to(5)\n    go_to(0)",
    hint: {
      en: "One trip takes four instructions: go to the crates, load, go to the warehouse, unload. How many trips are needed?",
      fr: "Un voyage, c'est quatre instructions : aller aux caisses, charger, aller à l'entrepôt, décharger. Combien en faut-il ?",
    },
  },
  {
    name: "fog",
    game: "train",
    games: layouts([], "G..4......W", "G......2..W", "G....5....W"),
    goal: { wins: true, isStrict: true },
    tools: ["forward", "go_to", "load", "unload", "at_lot", "until"],
    title: { en: "In the fog", fr: "Dans le brouillard" },
    topic: { en: "Sensor", fr: "Capteur" },
    brief: {
      en: "Three tracks, and the crates are never in the same place. Counting cells is no use: the train must find them by itself.",
      fr: "Trois voies, et les caisses ne sont jamais au même endroit. Inutile de compter les cases : le train doit les trouver tout seul.",
    },
    lesson: {
      en: "A sensor answers a question, such as: is the train on a lot of crates? A loop can repeat until the answer is yes.",
      fr: "Un capteur répond à une question : le train est-il sur un lot de caisses ? Une boucle peut tourner jusqu'à ce que la réponse soit oui.",
    },
    example: "while not at_garage():\n    back(1)",
    inPython: {
      en: "Python says: while not.",
      fr: "En Python, on écrit while not : « tant que ce n'est pas ».",
    },
    hint: {
      en: "Go forward one cell at a time, until the train is on a lot. Load after the loop. The warehouse is always cell 10.",
      fr: "Avance d'une case à la fois, jusqu'à être sur un lot. Charge après la boucle. L'entrepôt est toujours à la case 10.",
    },
  },
  {
    name: "pick-up",
    game: "train",
    games: layouts([], "G.2..1.3..W", "G1..22...1.3.W", "G....4.1W"),
    goal: { wins: true, isStrict: true },
    tools: ["forward", "go_to", "load", "unload", "at_lot", "at_warehouse", "until", "if"],
    title: { en: "Leave none behind", fr: "N'en oublie aucune" },
    topic: { en: "Condition", fr: "Condition" },
    brief: {
      en: "There are crates here and there. Pick them all up on the way to the warehouse, but never load on an empty cell.",
      fr: "Il y a des caisses çà et là. Ramasse-les toutes en allant à l'entrepôt, sans jamais charger sur une case vide.",
    },
    lesson: {
      en: "A condition asks a question, and runs what is inside it only if the answer is yes. It can go inside a loop.",
      fr: "Une condition pose une question, et n'exécute ce qu'elle contient que si la réponse est oui. Elle peut aller dans une boucle.",
    },
    example: "if at_warehouse():\n    unload()",
    inPython: {
      en: "Its inside then starts further right again.",
      fr: "En Python, c'est if, et son intérieur se décale encore.",
    },
    hint: {
      en: "Until the train is at the warehouse: go forward one cell, and if it is on a lot, load.",
      fr: "Jusqu'à ce que le train soit à l'entrepôt : avance d'une case, et s'il est sur un lot, charge.",
    },
  },
];
