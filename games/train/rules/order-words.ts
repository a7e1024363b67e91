// The words that orders are made of, in both languages, without capitals or accents.

const list = (phrases: string): string[] => phrases.split(/,\s+/);

/** The verbs. "drive" goes either way, and "return" goes to the garage unless told where. */
export const VERBS = {
  forward: list(`f, forward, forwards, advance, a, avance, avancer, avancez, marche avant`),
  back: list(`b, back, backward, backwards, back up, reverse, r, recule, reculer, reculez,
    marche arriere, fais marche arriere`),
  go: list("g, go, goto, v, va, aller, allez"),
  drive: list("move, drive, run, roll, head, travel, roule, rouler, roulez"),
  return:
    list(`return, come back, get back, rentre, rentrer, rentrez, retourne, retourner, retournez,
    retour, reviens, revenir, revenez`),
  load: list(`l, load, load up, pick up, take, collect, c, charge, charger, chargez, charge-les,
    ramasse, ramasser, ramassez, ramasse-les, prends, prend, prendre, prenez, prends-les`),
  unload: list(`u, unload, drop, drop off, put down, set down, deliver, d, decharge, decharger,
    dechargez, decharge-les, depose, deposer, deposez, depose-les, pose, poser, posez, livre,
    livrer, livrez, livre-les`),
};

/** What says which way to go, after "go" or after a distance. */
export const WAYS = {
  forward: list("forward, forwards, ahead, en avant, vers l' avant"),
  back: list("back, backward, backwards, en arriere, vers l' arriere"),
};

/** The cells that have a name. */
export const PLACES = {
  garage: list(
    "garage, home, start, starting point, base, maison, chez toi, depart, point de depart",
  ),
  warehouse: list(`warehouse, end, end of the line, end of the track, l entrepot, entrepot, bout,
    bout de la voie`),
};

/** A depot houses trains or goods. Only the one that the train goes back to is surely the garage. */
export const DEPOT = list("depot");

/** What stands before a cell: "go to 12", "recule jusqu'à 12". */
export const TO = list("to, up to, until, a, au, en, sur, vers, jusqu' a, jusqu' au, jusqu' en");

/** Where "a" can only be "à" typed without its accent, and not the order to go forward. */
export const AT_THE = list("a l', a la, a l entrepot");

/** What stands before a distance: "avance de 3". */
export const BY = list("by, for, de, d'");

/** The articles that say nothing of a number. */
export const THE = list("the, my, your, le, la, les, l', ton, ta, tes, mon, ma, mes");

/** What a distance is counted in, which also names a cell: "3 cells", "cell 3". */
export const CELLS = list(`cell, cells, square, squares, space, spaces, step, steps, tile, tiles,
  position, case, cases, pas, cellule, cellules`);

/** What stands between "cell" and its number. */
export const NUMBERED = list("number, numero");

/** What the crane lifts. */
export const CARGO = {
  one: list("crate, box, caisse"),
  many: list("crates, boxes, lot, cargo, caisses, colis, chargement, cargaison"),
};

/** What asks the crane for as many crates as it can lift. */
export const ALL = list(`all, all of, all of them, everything, every crate, them, them all, it,
  it all, max, maximum, tout, tous, toute, toutes, le maximum`);

/** The crates aboard. Without the article, each of these nouns is the order to load. */
export const THE_LOAD = list("the load, my load, your load, la charge, ma charge, ta charge");

/** "A cell" and "a crate" count one, though "a" alone is the French order to go forward. */
export const A = list("a, d un, d une");

/** The numbers that can be spelt out. */
export const NUMBERS: Readonly<Record<string, string[]>> = Object.fromEntries(
  list(`one un une, two deux, three trois, four quatre, five cinq, six, seven sept, eight huit,
    nine neuf, ten dix, eleven onze, twelve douze, thirteen treize, fourteen quatorze,
    fifteen quinze, sixteen seize, seventeen dix-sept, eighteen dix-huit, nineteen dix-neuf,
    twenty vingt`).map((names, i) => [i + 1, names.split(" ")]),
);

/** What can stand between two orders, and changes nothing. */
export const BETWEEN = [
  ...[",", ";", ".", "!", "?"],
  ...list(`then, and, first, next, now, after that, finally, please, thanks, thank you, can you,
    could you, puis, et, d' abord, ensuite, apres, maintenant, enfin, stp, svp, s' il te plait,
    s' il vous plait, merci, peux-tu`),
];
