import { explained, type Explained } from "../rule-function";
import { afterOrder, cellCost, cratesToLoad, destination } from "./functions";
import { journeyCost, readOrders, travel, unload } from "./functions";

/** What the descriptions rest on. */
export const SETTING = {
  en: "The track has length cells. Cell 0 is the garage, and the last one, length - 1, is the warehouse. load is the number of crates aboard, and capacity the most that the train holds. lots is a dictionary of the crates on the ground: {12: 3} has 3 crates on cell 12, and a cell with none is not in it. Energy can have decimals, and you may round it to two of them. The tiny errors of floats are never held against you.",
  fr: "La voie compte length cases. La case 0 est le garage, et la dernière, length - 1, l'entrepôt. load est le nombre de caisses à bord, et capacity le maximum que le train peut porter. lots est le dictionnaire des caisses au sol : {12: 3} a 3 caisses sur la case 12, et une case sans caisse n'y figure pas. L'énergie peut avoir des décimales, et tu peux l'arrondir à deux chiffres après la virgule. Les toutes petites erreurs des nombres à virgule ne te sont jamais comptées.",
};

/** The functions, each with its rules. */
export const FUNCTIONS: readonly Explained[] = [
  explained(cellCost, { en: "What one cell costs", fr: "Ce que coûte une case" }, [
    {
      en: "Return the energy that it takes to move by one cell. Empty, that is move_cost.",
      fr: "Renvoie l'énergie qu'il faut pour avancer d'une case. À vide, c'est move_cost.",
      examples: [[0, 20, 3, 3]],
    },
    {
      en: "Full, it is twice as much. In between, it grows in proportion to the load.",
      fr: "À pleine charge, c'est le double. Entre les deux, le coût augmente en proportion de la charge.",
      examples: [
        [20, 20, 3, 6],
        [10, 20, 3, 4.5],
        [1, 20, 1, 1.05],
      ],
    },
  ]),
  explained(journeyCost, { en: "What a journey costs", fr: "Ce que coûte un trajet" }, [
    {
      en: "Return the energy that it takes to go from cell start to cell end. Each move by one cell costs as cell_cost says.",
      fr: "Renvoie l'énergie qu'il faut pour aller de la case start à la case end. Chaque déplacement d'une case coûte ce que dit cell_cost.",
      examples: [
        [2, 5, 10, 20, 1, 4.5],
        [7, 7, 10, 20, 1, 0],
      ],
    },
    {
      en: "Going back costs as much as going forward.",
      fr: "Reculer coûte autant qu'avancer.",
      examples: [[5, 2, 10, 20, 1, 4.5]],
    },
  ]),
  explained(destination, { en: "Where an order leads", fr: "Où mène un ordre" }, [
    {
      en: 'Return the cell that the order aims at. "f" goes forward by number cells, "b" goes back, and "g" goes to cell number.',
      fr: 'Renvoie la case que vise l\'ordre. "f" avance de number cases, "b" recule, et "g" va à la case number.',
      examples: [
        [10, "f", 3, 50, 13],
        [10, "b", 10, 50, 0],
        [10, "g", 49, 50, 49],
      ],
    },
    {
      en: "If that cell is off the track, return None.",
      fr: "Si cette case est hors de la voie, renvoie None.",
      examples: [
        [10, "b", 11, 50, null],
        [10, "f", 40, 50, null],
      ],
    },
    {
      en: "If the train is already there, return None too.",
      fr: "Si le train y est déjà, renvoie aussi None.",
      examples: [[10, "g", 10, 50, null]],
    },
  ]),
  explained(
    cratesToLoad,
    { en: "How many crates the crane lifts", fr: "Combien de caisses la grue soulève" },
    [
      {
        en: "lying crates are on the train's cell. If wanted is None, return as many as there is room for.",
        fr: "Il y a lying caisses sur la case du train. Si wanted vaut None, renvoie le nombre de celles qui tiennent à bord.",
        examples: [
          [null, 5, 0, 20, 5],
          [null, 5, 18, 20, 2],
          [null, 5, 20, 20, 0],
        ],
      },
      {
        en: "If wanted is a number, return it.",
        fr: "Si wanted est un nombre, renvoie ce nombre.",
        examples: [[3, 5, 17, 20, 3]],
      },
      {
        en: "But if there are not that many, or if they do not all fit, the order is refused: return 0.",
        fr: "Mais s'il n'y en a pas autant, ou si elles ne tiennent pas toutes, l'ordre est refusé : renvoie 0.",
        examples: [
          [6, 5, 0, 20, 0],
          [3, 5, 18, 20, 0],
        ],
      },
    ],
  ),
  explained(unload, { en: "Where unloaded crates go", fr: "Où vont les caisses déchargées" }, [
    {
      en: "The train sets down crates crates (1 or more) on its cell. Return a tuple: the lots, and how many of these crates are delivered.",
      fr: "Le train dépose crates caisses (1 ou plus) sur sa case. Renvoie un tuple : les lots, et combien de ces caisses sont livrées.",
      examples: [[2, 7, { 12: 3 }, 50, [{ 7: 2, 12: 3 }, 0]]],
    },
    {
      en: "They join any that already lie there, with no limit. The garage is a cell like any other.",
      fr: "Elles s'ajoutent sans limite à celles qui s'y trouvent. Le garage est une case comme une autre.",
      examples: [[9, 0, { 0: 3 }, 50, [{ 0: 12 }, 0]]],
    },
    {
      en: "In the warehouse they are delivered, and make no lot.",
      fr: "À l'entrepôt, elles sont livrées, et ne forment pas de lot.",
      examples: [[2, 49, { 12: 3 }, 50, [{ 12: 3 }, 2]]],
    },
  ]),
  explained(
    afterOrder,
    { en: "How the game stands after an order", fr: "Où en est la partie après un ordre" },
    [
      {
        en: 'The first of these rules that applies decides. Return "won" if the train is in the garage, with no crate aboard and none on the ground.',
        fr: 'La première de ces règles qui s\'applique décide. Renvoie "won" si le train est au garage, sans aucune caisse à bord ni au sol.',
        examples: [[0, 0, 0, {}, [20], false, "won"]],
      },
      {
        en: 'Return "recharge" if its cell is in chargers, the list of the charging points.',
        fr: 'Renvoie "recharge" si sa case est dans chargers, la liste des points de recharge.',
        examples: [[20, 0, 3, {}, [20], true, "recharge"]],
      },
      {
        en: 'Return "lost" if its energy is 0, or if cut_short is True: the order needed more energy than was left.',
        fr: "Renvoie \"lost\" si son énergie vaut 0, ou si cut_short vaut True : l'ordre demandait plus d'énergie qu'il n'en restait.",
        examples: [
          [9, 0, 3, {}, [20], false, "lost"],
          [9, 0.5, 3, {}, [20], true, "lost"],
        ],
      },
      {
        en: 'Otherwise return "playing".',
        fr: 'Sinon, renvoie "playing".',
        examples: [[0, 0.5, 0, { 12: 3 }, [20], false, "playing"]],
      },
    ],
  ),
  explained(travel, { en: "How far the train gets", fr: "Jusqu'où va le train" }, [
    {
      en: "The train leaves cell start for cell end, forward or back. Return a tuple: the cell on which it stops, and the energy that is left.",
      fr: "Le train quitte la case start pour la case end, en avant ou en arrière. Renvoie un tuple : la case où il s'arrête, et l'énergie qui reste.",
      examples: [[2, 5, 10, 10, 20, 1, [5, 5.5]]],
    },
    {
      en: "It may spend all of its energy. With a cost such as 1.05, floats can miss that it has just enough, so that case is marked only with costs such as 1.25 or 1.5, which floats hold exactly.",
      fr: "Il peut dépenser toute son énergie. Avec un coût comme 1.05, les nombres à virgule peuvent faire croire qu'il lui en manque un rien : ce cas n'est donc noté qu'avec des coûts comme 1.25 ou 1.5, qu'ils représentent exactement.",
      examples: [[5, 2, 4.5, 10, 20, 1, [2, 0]]],
    },
    {
      en: "With too little, it stops on the last cell that it can pay for in full, and keeps the rest.",
      fr: "S'il en manque, il s'arrête sur la dernière case qu'il peut payer en entier, et garde le reste.",
      examples: [
        [9, 0, 4, 10, 20, 1, [7, 1]],
        [0, 9, 1, 10, 20, 1, [0, 1]],
      ],
    },
  ]),
  explained(readOrders, { en: "The orders in a typed line", fr: "Les ordres d'une ligne tapée" }, [
    {
      en: "An order is one of the letters f, b, g, l and u, with a whole number right after it. Spaces separate the orders. Return a list, with a tuple (letter, number) for each, in order.",
      fr: "Un ordre est l'une des lettres f, b, g, l et u, suivie sans espace d'un nombre entier. Des espaces séparent les ordres. Renvoie une liste, avec un tuple (lettre, nombre) pour chacun, dans l'ordre.",
      examples: [
        [
          "f12 l3",
          [
            ["f", 12],
            ["l", 3],
          ],
        ],
        ["", []],
      ],
    },
    {
      en: "With no number, f and b get 1, and l and u get None.",
      fr: "Sans nombre, f et b reçoivent 1, et l et u reçoivent None.",
      examples: [
        [
          "b u",
          [
            ["b", 1],
            ["u", null],
          ],
        ],
      ],
    },
    {
      en: "Capitals and extra spaces make no difference. Return small letters.",
      fr: "Les majuscules et les espaces en trop ne changent rien. Renvoie des minuscules.",
      examples: [
        [
          " G0  U2",
          [
            ["g", 0],
            ["u", 2],
          ],
        ],
      ],
    },
    {
      en: "If any word is no order, return None for the whole line. g needs its number, and only g can take 0.",
      fr: "Si un seul mot n'est pas un ordre, renvoie None pour toute la ligne. g exige son nombre, et seul g accepte 0.",
      examples: [
        ["f2 x", null],
        ["b2x", null],
        ["g", null],
        ["f0", null],
      ],
    },
  ]),
];
