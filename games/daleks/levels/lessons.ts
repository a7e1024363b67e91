import { rowsOf, type Levels } from "../../core/levels/level";

/** The first puzzles, which each teach one thing. */
export const LESSONS: Levels["shipped"] = [
  {
    name: "first-crash",
    par: 2,
    title: { en: "First crash", fr: "Premier choc" },
    idea: {
      en: "Daleks run straight at you. Wait, and watch them collide.",
      fr: "Les Daleks foncent droit sur toi. Attends, et regarde-les se percuter.",
    },
    numbers: { zappers: 0 },
    rows: rowsOf(`
      .D...D.
      .......
      .......
      .......
      ...@...
    `),
  },
  {
    name: "take-cover",
    par: 3,
    title: { en: "Take cover", fr: "À l'abri" },
    idea: {
      en: "A heap destroys any Dalek that runs into it. Get behind it.",
      fr: "La ferraille détruit les Daleks qui foncent dedans. Passe derrière.",
    },
    numbers: { zappers: 0 },
    rows: rowsOf(`
      .......
      .....@.
      D..#...
      .......
      .......
    `),
  },
  {
    name: "halfway",
    par: 2,
    title: { en: "Halfway", fr: "À mi-chemin" },
    idea: {
      en: "Waiting wins. Standing midway between their rows wins sooner.",
      fr: "Attendre suffit. Te placer pile entre leurs rangées va plus vite.",
    },
    numbers: { zappers: 0 },
    rows: rowsOf(`
      D......
      .....@.
      .......
      .......
      D......
    `),
  },
  {
    name: "zap",
    par: 3,
    title: { en: "Zap!", fr: "Zap !" },
    idea: {
      en: "A zap destroys every Dalek next to you. Let them gather first.",
      fr: "Le zappeur détruit tous les Daleks voisins. Laisse-les se regrouper.",
    },
    numbers: { zappers: 1 },
    rows: rowsOf(`
      ....D..
      .D.....
      .......
      .......
      ..D....
      ....@..
      .D.....
    `),
  },
  {
    name: "head-start",
    par: 3,
    title: { en: "Head start", fr: "Prends du champ" },
    idea: {
      en: "Two Daleks need room to meet. Give them some.",
      fr: "Il faut de la place à deux Daleks pour se rejoindre. Donne-leur-en.",
    },
    numbers: { zappers: 0 },
    rows: rowsOf(`
      .......
      ...D..D
      @......
      .......
      .......
      .......
    `),
  },
  {
    name: "recycling",
    par: 4,
    title: { en: "Recycling", fr: "Recyclage" },
    idea: {
      en: "Two Daleks make a heap. The heap takes care of the third.",
      fr: "Deux Daleks font un tas de ferraille. Le tas s'occupe du troisième.",
    },
    numbers: { zappers: 0 },
    rows: rowsOf(`
      .....D.
      .......
      .......
      .......
      .......
      .....@.
      .D.D...
    `),
  },
  {
    name: "in-a-hurry",
    par: 3,
    title: { en: "In a hurry", fr: "Pas le temps" },
    idea: {
      en: "Standing still takes six turns. You can do it in half.",
      fr: "Sans bouger, il faut six tours. Tu peux le faire en deux fois moins.",
    },
    numbers: { zappers: 0 },
    rows: rowsOf(`
      .........
      D....D...
      .......@.
      .....D...
      ...#.....
      .........
      .........
    `),
  },
  {
    name: "follow-me",
    par: 5,
    title: { en: "Follow me", fr: "Suis-moi" },
    idea: {
      en: "One Dalek, and a heap far away. Lead it all the way there.",
      fr: "Un seul Dalek, et un tas tout là-bas. Emmène-le jusqu'au bout.",
    },
    numbers: { zappers: 0 },
    rows: rowsOf(`
      .......
      ..#....
      .......
      .......
      .......
      ......@
      ...D...
    `),
  },
  {
    name: "charge",
    par: 5,
    title: { en: "Charge!", fr: "À l'assaut !" },
    idea: {
      en: "Running away is hopeless. The only cover is on their side.",
      fr: "Fuir ne sert à rien. Le seul abri est de leur côté.",
    },
    numbers: { zappers: 0 },
    rows: rowsOf(`
      ........D
      .......D.
      .@......D
      .........
      .........
      .....#...
      .........
    `),
  },
  {
    name: "side-step",
    par: 4,
    title: { en: "Side step", fr: "Pas de côté" },
    idea: {
      en: "The same scrap can shield you from three sides in turn.",
      fr: "La même ferraille peut te protéger de trois côtés, l'un après l'autre.",
    },
    numbers: { zappers: 0 },
    rows: rowsOf(`
      ...D.....
      .........
      .........
      .........
      .D##.@...
      .........
      ..D......
    `),
  },
];
