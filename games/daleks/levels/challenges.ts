import { rowsOf, type Levels } from "../../core/levels/level";

/** The later puzzles, which put the lessons together. */
export const CHALLENGES: Levels["shipped"] = [
  {
    name: "all-at-once",
    par: 4,
    title: { en: "All at once", fr: "Tous d'un coup" },
    idea: {
      en: "Many ways win. The fastest scraps all six on the same turn.",
      fr: "On peut gagner de bien des façons. La plus rapide détruit les six d'un coup.",
    },
    numbers: { zappers: 0 },
    rows: rowsOf(`
      ...........
      .....#.....
      ...........
      D.......@..
      D..........
      ...D.......
      .D......DD.
    `),
  },
  {
    name: "corridor",
    par: 6,
    title: { en: "The corridor", fr: "Le couloir" },
    idea: {
      en: "Three rows, one heap, Daleks on both sides. Keep circling.",
      fr: "Trois rangées, un tas, des Daleks des deux côtés. Tourne autour.",
    },
    numbers: { zappers: 0 },
    rows: rowsOf(`
      .....D#......
      ........@....
      D...D.....D..
    `),
  },
  {
    name: "mirror",
    par: 6,
    title: { en: "The mirror", fr: "Le miroir" },
    idea: {
      en: "Left or right is all the same. Pick a side and dig in.",
      fr: "Gauche ou droite, c'est pareil. Choisis un côté et retranche-toi.",
    },
    numbers: { zappers: 0 },
    rows: rowsOf(`
      .........
      .#.....#.
      .........
      ....@....
      D.......D
      ..D...D..
      .D.....D.
    `),
  },
  {
    name: "not-yet",
    par: 6,
    title: { en: "Not yet", fr: "Pas encore" },
    idea: {
      en: "You could zap right now. You will need that zapper more later.",
      fr: "Tu pourrais zapper tout de suite. Mais il te servira plus à la fin.",
    },
    numbers: { zappers: 1 },
    rows: rowsOf(`
      .......D.
      .........
      .........
      DD.......
      #.@......
      ........D
      ....D....
    `),
  },
  {
    name: "surrounded",
    par: 6,
    title: { en: "Surrounded", fr: "Encerclé" },
    idea: {
      en: "Eight Daleks and no heap. Find the gap, and build your own cover.",
      fr: "Huit Daleks, aucun tas. Trouve la brèche, et fabrique ton abri.",
    },
    numbers: { zappers: 0 },
    rows: rowsOf(`
      .....D...
      .....D..D
      .........
      .......D.
      ....@....
      .D.......
      .........
      D..D.....
      ...D.....
    `),
  },
  {
    name: "scrapyard",
    par: 7,
    title: { en: "The scrapyard", fr: "La casse" },
    idea: {
      en: "Heaps everywhere, and they block your way as well as theirs.",
      fr: "Des tas partout, qui te barrent la route autant qu'à eux.",
    },
    numbers: { zappers: 0 },
    rows: rowsOf(`
      ...#...@.#.
      .#D.....##.
      ..........#
      .....#....#
      .......#.#.
      D.#........
      ..#...#..#D
    `),
  },
  {
    name: "roundabout",
    par: 7,
    title: { en: "The roundabout", fr: "Le rond-point" },
    idea: {
      en: "Every safe step can win, but par takes you right round the scrap.",
      fr: "Tout pas sûr peut gagner, mais l'objectif fait le tour de la ferraille.",
    },
    numbers: { zappers: 0 },
    rows: rowsOf(`
      .........DD
      D..........
      .........@.
      ........#..
      ...........
      ...........
      ...........
      ...........
      ....D......
    `),
  },
  {
    name: "double-zap",
    par: 7,
    title: { en: "Double zap", fr: "Double zap" },
    idea: {
      en: "Two zappers for eight Daleks. Go where the crowd will be.",
      fr: "Deux zappeurs pour huit Daleks. Va là où la foule se formera.",
    },
    numbers: { zappers: 2 },
    rows: rowsOf(`
      .....D.....
      D..........
      D..........
      ......D...D
      D..@.......
      .........D.
      .......D...
    `),
  },
  {
    name: "tightrope",
    par: 9,
    title: { en: "The tightrope", fr: "Sur le fil" },
    idea: {
      en: "Twelve Daleks, no zapper, and no room for a wrong step.",
      fr: "Douze Daleks, pas de zappeur, et pas droit au faux pas.",
    },
    numbers: { zappers: 0 },
    rows: rowsOf(`
      .....D.......
      .........D...
      ..D...D......
      ..........D..
      .............
      ...........D.
      ..........D..
      .......@..D.D
      ...DD.......D
    `),
  },
  {
    name: "last-stand",
    par: 12,
    title: { en: "The last stand", fr: "Le dernier carré" },
    idea: {
      en: "Fourteen Daleks and one zapper. Build a fort, and hold it.",
      fr: "Quatorze Daleks, un seul zappeur. Bâtis un fort, et tiens bon.",
    },
    numbers: { zappers: 1 },
    rows: rowsOf(`
      ............D.D
      .@.............
      #.....DD......D
      .D.............
      .......D..#....
      .....D.........
      .......D.....D.
      .........D....D
      .......DD......
    `),
  },
];
