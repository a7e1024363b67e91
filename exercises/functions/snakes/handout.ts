import { explained, type Explained } from "../rule-function";
import { bounce, jump, landing, makeTile, nextPlayer, playTurn, winner } from "./functions";

/** What the descriptions rest on. */
export const SETTING = {
  en: "The tiles are numbered from 0 to last. The usual board ends at 99, but your functions must work on others. There are 1 to 6 players, numbered from 0, and positions is the list of their tiles. jumps is a dictionary of the snakes and ladders: {2: 22, 24: 4} has a ladder from 2 to 22 and a snake from 24 to 4.",
  fr: "Les cases sont numérotées de 0 à last. Le plateau habituel finit à 99, mais tes fonctions doivent marcher sur d'autres. Il y a de 1 à 6 joueurs, numérotés à partir de 0, et positions est la liste de leurs cases. jumps est le dictionnaire des serpents et des échelles : {2: 22, 24: 4} a une échelle de 2 à 22 et un serpent de 24 à 4.",
};

/** The functions, each with its rules. */
export const FUNCTIONS: readonly Explained[] = [
  explained(nextPlayer, { en: "Who plays next", fr: "Qui joue ensuite" }, [
    {
      en: "Return the number that follows player. players is how many there are.",
      fr: "Renvoie le numéro qui suit player. players est le nombre de joueurs.",
      examples: [[0, 3, 1]],
    },
    {
      en: "After the last player comes player 0.",
      fr: "Après le dernier joueur vient le joueur 0.",
      examples: [
        [2, 3, 0],
        [0, 1, 0],
      ],
    },
  ]),
  explained(makeTile, { en: "What a tile holds", fr: "Ce que contient une case" }, [
    {
      en: "Return a tuple: the tile's number, whether a snake or a ladder starts there, and where it leads.",
      fr: "Renvoie un tuple : le numéro de la case, si un serpent ou une échelle en part, et où cela mène.",
      examples: [[2, { 2: 22 }, [2, true, 22]]],
    },
    {
      en: "Where none starts, the destination is 0.",
      fr: "Si rien n'en part, la destination vaut 0.",
      examples: [[22, { 2: 22 }, [22, false, 0]]],
    },
    {
      en: "A snake can lead to tile 0.",
      fr: "Un serpent peut mener à la case 0.",
      examples: [[8, { 8: 0 }, [8, true, 0]]],
    },
  ]),
  explained(
    jump,
    { en: "Where a snake or a ladder leads", fr: "Où mène un serpent ou une échelle" },
    [
      {
        en: "Return the tile at the other end of the snake or ladder that starts on this one.",
        fr: "Renvoie la case où mène le serpent ou l'échelle qui part de celle-ci.",
        examples: [
          [2, { 2: 22 }, 22],
          [8, { 8: 0 }, 0],
        ],
      },
      {
        en: "Where none starts, the player stays on the tile.",
        fr: "Si rien n'en part, le joueur reste sur la case.",
        examples: [[22, { 2: 22 }, 22]],
      },
      {
        en: "Take one jump at most, even if another starts where it ends.",
        fr: "Il y a un saut au plus, même si un autre part de sa case d'arrivée.",
        examples: [[2, { 2: 9, 9: 4 }, 9]],
      },
    ],
  ),
  explained(bounce, { en: "Which tile a count reaches", fr: "Sur quelle case un total mène" }, [
    {
      en: "total is a player's tile plus their roll. Up to the last tile, return it as it is.",
      fr: "total est la case d'un joueur plus son dé. Jusqu'à la dernière case, renvoie-le tel quel.",
      examples: [
        [40, 99, 40],
        [99, 99, 99],
      ],
    },
    {
      en: "Past it, the player bounces back. One too many ends on the last tile, two too many on the tile before, and so on.",
      fr: "Au-delà, le joueur rebondit. Un point de trop mène à la dernière case, deux points de trop à la précédente, et ainsi de suite.",
      examples: [
        [100, 99, 99],
        [101, 99, 98],
        [24, 20, 17],
      ],
    },
  ]),
  explained(winner, { en: "Who has won", fr: "Qui a gagné" }, [
    {
      en: "Return the number of the player who is on the last tile. There is never more than one.",
      fr: "Renvoie le numéro du joueur qui est sur la dernière case. Il n'y en a jamais plus d'un.",
      examples: [
        [[40, 99, 7], 99, 1],
        [[20, 3], 20, 0],
      ],
    },
    {
      en: "If there is none, return None.",
      fr: "S'il n'y en a aucun, renvoie None.",
      examples: [[[98, 0], 99, null]],
    },
  ]),
  explained(landing, { en: "Where a roll lands", fr: "Où mène un lancer" }, [
    {
      en: "The player leaves tile, and goes forward by roll (1 to 6). Return the tile on which they end.",
      fr: "Le joueur part de tile et avance de roll cases (1 à 6). Renvoie la case où il finit.",
      examples: [[10, 4, {}, 99, 14]],
    },
    {
      en: "They take the snake or ladder of the tile that they reach, and no other.",
      fr: "Il prend le serpent ou l'échelle de la case atteinte, et aucun autre.",
      examples: [
        [10, 4, { 12: 50, 14: 34, 34: 5 }, 99, 34],
        [10, 4, { 10: 1 }, 99, 14],
      ],
    },
    {
      en: "Past the last tile they bounce back first, and then take the jump of that tile.",
      fr: "S'il dépasse la dernière case, il rebondit d'abord, puis prend le saut de la case atteinte.",
      examples: [[98, 4, { 97: 77 }, 99, 77]],
    },
  ]),
  explained(playTurn, { en: "A whole turn", fr: "Un tour entier" }, [
    {
      en: "player moves as landing says. Return a tuple: the list of everyone's tiles, and who plays next.",
      fr: "player se déplace comme le dit landing. Renvoie un tuple : la liste des cases de tous, et le joueur suivant.",
      examples: [[[0, 5], 0, 2, { 2: 22 }, 99, [[22, 5], 1]]],
    },
    {
      en: "Players can share a tile, and a 6 gives no extra turn.",
      fr: "Des joueurs peuvent partager une case, et un 6 ne fait pas rejouer.",
      examples: [[[9, 3], 1, 6, {}, 99, [[9, 9], 0]]],
    },
    {
      en: "A player who ends on the last tile has won, and the turn stays with them.",
      fr: "Un joueur qui finit sur la dernière case a gagné, et le tour lui reste.",
      examples: [[[96, 5], 0, 3, {}, 99, [[99, 5], 0]]],
    },
  ]),
];
