import { explained, type Explained } from "../rule-function";
import {
  canLand,
  canStep,
  crash,
  daleksTurn,
  dalekStep,
  distance,
  neighbour,
  zap,
} from "./functions";

/** What the descriptions rest on. */
export const SETTING = {
  en: "A cell is a tuple (x, y). (0, 0) is the top left corner: x grows to the right, and y grows downwards. doctor is the Doctor's cell. daleks and heaps are lists of cells, for the Daleks and the scrap heaps. The lists of cells that you return may be in any order.",
  fr: "Une case est un tuple (x, y). (0, 0) est le coin en haut à gauche : x augmente vers la droite, et y vers le bas. doctor est la case du Docteur. daleks et heaps sont des listes de cases, celles des Daleks et des tas de ferraille. Les listes de cases que tu renvoies peuvent être dans n'importe quel ordre.",
};

/** The functions, each with its rules. */
export const FUNCTIONS: readonly Explained[] = [
  explained(distance, { en: "How far apart two cells are", fr: "La distance entre deux cases" }, [
    {
      en: "Return the fewest steps that lead from a to b, on an empty field.",
      fr: "Renvoie le plus petit nombre de pas qui mènent de a à b, sur un terrain vide.",
      examples: [
        [[1, 2], [4, 2], 3],
        [[4, 2], [4, 2], 0],
      ],
    },
    {
      en: "A diagonal step counts as one step.",
      fr: "Un pas en diagonale compte pour un seul pas.",
      examples: [[[5, 5], [3, 0], 5]],
    },
  ]),
  explained(neighbour, { en: "Where a key leads", fr: "Où mène une touche" }, [
    {
      en: "key is a number from 1 to 9, as on a keypad. Return the next cell in that direction: 8 is up, 2 down, 4 left and 6 right.",
      fr: "key est un nombre de 1 à 9, comme sur un pavé numérique. Renvoie la case voisine dans cette direction : 8 en haut, 2 en bas, 4 à gauche et 6 à droite.",
      examples: [
        [[5, 5], 8, [5, 4]],
        [[5, 5], 6, [6, 5]],
      ],
    },
    {
      en: "7 is up left, 9 up right, 1 down left and 3 down right. 5 stays in place.",
      fr: "7 va en haut à gauche, 9 en haut à droite, 1 en bas à gauche et 3 en bas à droite. 5 reste sur place.",
      examples: [
        [[5, 5], 1, [4, 6]],
        [[5, 5], 5, [5, 5]],
      ],
    },
    {
      en: "The cell may be off the field.",
      fr: "Cette case peut être hors du terrain.",
      examples: [[[0, 0], 7, [-1, -1]]],
    },
  ]),
  explained(dalekStep, { en: "Where a Dalek steps", fr: "Où va un Dalek" }, [
    {
      en: "Return the Dalek's next cell. Its x comes one nearer to the Doctor's, and so does its y.",
      fr: "Renvoie la prochaine case du Dalek. Son x se rapproche de 1 de celui du Docteur, et son y aussi.",
      examples: [
        [
          [0, 9],
          [7, 7],
          [1, 8],
        ],
      ],
    },
    {
      en: "An x or a y that is already the Doctor's stays as it is.",
      fr: "Un x ou un y déjà égal à celui du Docteur ne change pas.",
      examples: [
        [
          [7, 2],
          [7, 7],
          [7, 3],
        ],
        [
          [8, 7],
          [7, 7],
          [7, 7],
        ],
      ],
    },
  ]),
  explained(
    canStep,
    { en: "Whether the Doctor can step onto a cell", fr: "Si le Docteur peut aller sur une case" },
    [
      {
        en: "Return True if the cell is free, even if a Dalek is next to it.",
        fr: "Renvoie True si la case est libre, même si un Dalek est juste à côté.",
        examples: [[[29, 19], [[28, 19]], [], 30, 20, true]],
      },
      {
        en: "Return False if a Dalek or a heap is on it.",
        fr: "Renvoie False si un Dalek ou un tas s'y trouve.",
        examples: [
          [[3, 4], [[3, 4]], [], 30, 20, false],
          [[3, 4], [], [[3, 4]], 30, 20, false],
        ],
      },
      {
        en: "Return False if it is off the field, where x goes from 0 to width - 1, and y from 0 to height - 1.",
        fr: "Renvoie False si elle est hors du terrain, où x va de 0 à width - 1, et y de 0 à height - 1.",
        examples: [
          [[3, 20], [], [], 30, 20, false],
          [[-1, 4], [], [], 30, 20, false],
        ],
      },
    ],
  ),
  explained(
    canLand,
    {
      en: "Whether a teleport can land on a cell",
      fr: "Si une téléportation peut mener à une case",
    },
    [
      {
        en: "cell was drawn at random on the field. Return True if it is at a distance of 2 or more from every Dalek, and otherwise False.",
        fr: "cell a été tirée au hasard sur le terrain. Renvoie True si elle est à une distance d'au moins 2 de chaque Dalek, et False sinon.",
        examples: [
          [[2, 2], [9, 9], [[4, 2]], [], true],
          [
            [2, 2],
            [9, 9],
            [
              [7, 7],
              [3, 3],
            ],
            [],
            false,
          ],
        ],
      },
      {
        en: "But never land on a heap, or where the Doctor already is. Next to them is fine.",
        fr: "Mais on n'arrive jamais sur un tas, ni là où le Docteur est déjà. Juste à côté, c'est permis.",
        examples: [
          [[2, 2], [9, 9], [], [[2, 2]], false],
          [[9, 9], [9, 9], [], [], false],
          [[2, 2], [2, 1], [], [[2, 3]], true],
        ],
      },
    ],
  ),
  explained(zap, { en: "What the zapper destroys", fr: "Ce que détruit le zappeur" }, [
    {
      en: "The Daleks on the 8 cells around the Doctor vanish. Return a tuple: the list of the Daleks that are left, and the credits earned, which are 5 for each one destroyed.",
      fr: "Les Daleks des 8 cases qui entourent le Docteur disparaissent. Renvoie un tuple : la liste des Daleks qui restent, et les crédits gagnés, soit 5 par Dalek détruit.",
      examples: [
        [
          [5, 5],
          [
            [4, 4],
            [5, 6],
            [7, 5],
          ],
          [[[7, 5]], 10],
        ],
        [[5, 5], [[7, 5]], [[[7, 5]], 0]],
      ],
    },
  ]),
  explained(crash, { en: "Which Daleks crash", fr: "Quels Daleks s'écrasent" }, [
    {
      en: "The Daleks have just moved, so several may be on one cell. Return a tuple: the list of the Daleks that are left, and the list of all the heaps. A Dalek that is alone on its cell is left.",
      fr: "Les Daleks viennent de bouger : plusieurs peuvent donc être sur la même case. Renvoie un tuple : la liste des Daleks qui restent, et celle de tous les tas. Un Dalek seul sur sa case reste.",
      examples: [[[0, 0], [[2, 2]], [[5, 5]], [[[2, 2]], [[5, 5]]]]],
    },
    {
      en: "Two or more on one cell are all destroyed, and leave one heap.",
      fr: "Deux Daleks ou plus sur une même case sont tous détruits, et laissent un seul tas.",
      examples: [
        [
          [0, 0],
          [
            [2, 2],
            [3, 3],
            [2, 2],
          ],
          [],
          [[[3, 3]], [[2, 2]]],
        ],
      ],
    },
    {
      en: "Any on a heap are destroyed. The heap stays, and is listed once.",
      fr: "Ceux qui sont sur un tas sont détruits. Le tas reste, et ne figure qu'une fois dans la liste.",
      examples: [
        [
          [0, 0],
          [
            [5, 5],
            [5, 5],
          ],
          [[5, 5]],
          [[], [[5, 5]]],
        ],
      ],
    },
    {
      en: "Those on the Doctor's cell do not crash: every one of them stays in the list.",
      fr: "Ceux qui sont sur la case du Docteur ne s'écrasent pas : chacun d'eux reste dans la liste.",
      examples: [
        [
          [0, 0],
          [
            [0, 0],
            [0, 0],
          ],
          [],
          [
            [
              [0, 0],
              [0, 0],
            ],
            [],
          ],
        ],
      ],
    },
  ]),
  explained(daleksTurn, { en: "The Daleks' whole turn", fr: "Tout le tour des Daleks" }, [
    {
      en: "All the Daleks step at once, as dalek_step says. Only then do they crash, as crash says. Return a tuple: the Daleks that are left, all the heaps, the credits earned, and whether the Doctor is caught.",
      fr: "Tous les Daleks avancent en même temps, comme le dit dalek_step. Ensuite seulement ils s'écrasent, comme le dit crash. Renvoie un tuple : les Daleks qui restent, tous les tas, les crédits gagnés, et si le Docteur est pris.",
      examples: [
        [
          [0, 0],
          [
            [3, 0],
            [2, 0],
          ],
          [],
          [
            [
              [2, 0],
              [1, 0],
            ],
            [],
            0,
            false,
          ],
        ],
      ],
    },
    {
      en: "Each Dalek that is destroyed earns 5 credits.",
      fr: "Chaque Dalek détruit rapporte 5 crédits.",
      examples: [
        [
          [0, 1],
          [
            [4, 0],
            [4, 2],
          ],
          [],
          [[], [[3, 1]], 10, false],
        ],
      ],
    },
    {
      en: "The Doctor is caught if a Dalek ends on his cell. The crashes of that turn still earn their credits.",
      fr: "Le Docteur est pris si un Dalek finit sur sa case. Les collisions de ce tour rapportent quand même leurs crédits.",
      examples: [
        [
          [0, 0],
          [
            [1, 1],
            [5, 0],
          ],
          [[4, 0]],
          [[[0, 0]], [[4, 0]], 5, true],
        ],
      ],
    },
  ]),
];
