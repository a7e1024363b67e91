// Why a level is refused. Pupils read these in the editor and teachers in a terminal, so the French
// addresses nobody.

import { excerpt } from "../../../common/format";
import type { Language, Translated } from "../../../common/language";
import { PLAY_WORDS } from "../messages/play";
import { badValue } from "../messages/settings";
import { say, type Phrases } from "../../../common/phrases";
import { isTrack, type Levels, type Tile } from "./level";
import type { LevelFault, LevelProblem } from "./problems";
import { CAPTIONS, GAME_KEY, headerLine, LEVEL_FORMAT, MAX_LEVEL_LENGTH } from "./text";

const en: Phrases<LevelFault, "code", Levels> = {
  noHeader: () => `A level is a plain text file that starts with the line "${headerLine("en")}".`,
  newer: ({ version }) =>
    `This asks for version ${version} of the level format, but this Récré reads version ${LEVEL_FORMAT.version}.`,
  tooLong: () => `A level has at most ${MAX_LEVEL_LENGTH} characters.`,
  otherGame: ({ word }, { game }) => `This level is for "${excerpt(word)}", not for ${game}.`,
  unknownKey: ({ word }, levels) =>
    `A level has no "${excerpt(word)}". It can have: ${keys(levels, "en")}.`,
  repeatedKey: ({ word }) => `"${excerpt(word)}" is given twice.`,
  badValue: ({ word, spec }) => badValue(word, spec, "en"),
  noMap: (_, levels) => `The map is missing. It is drawn with: ${legend(levels, "en")}.`,
  unknownSymbol: ({ word }, levels) =>
    `"${word}" is not a symbol of the map: ${legend(levels, "en")}. Other lines are "word: value", or start with //.`,
  blankCells: (_, { tiles }) =>
    `This row has several spaces together. An empty cell is written "${tiles[0].symbols}".`,
  unevenRow: ({ cells, expected }) =>
    `All rows must have the same length, but this one has length ${cells} and others ${expected}.`,
  badSize: ({ width, height }, levels) =>
    isTrack(levels)
      ? `The map's length is ${width}. It must be ${levels.width.min} to ${levels.width.max} cells.`
      : `The map is ${width} by ${height}. It must have ${levels.width.min} to ${levels.width.max} columns and ${levels.height.min} to ${levels.height.max} rows.`,
  tooFew: ({ tile }) => `The map has no ${named(tile, "en")}.`,
  tooMany: ({ tile }) => `One ${named(tile, "en")} too many: the most is ${tile.count?.max}.`,
  misplaced: ({ tile }) =>
    `The ${named(tile, "en")} must be on the map's ${tile.place} cell, and nowhere else.`,
  cannotWin: () => "This level cannot be won, however it is played.",
  tooBig: (_, { words }) => `This level is too big to solve. ${words.en.tooBig}`,
};

const fr: typeof en = {
  noHeader: () =>
    `Un niveau est un fichier en texte brut qui commence par la ligne « ${headerLine("fr")} ».`,
  newer: ({ version }) =>
    `Ce niveau demande la version ${version} du format, mais ce Récré lit la version ${LEVEL_FORMAT.version}.`,
  tooLong: () => `Un niveau a au plus ${MAX_LEVEL_LENGTH} caractères.`,
  otherGame: ({ word }, { game }) => `Ce niveau est pour « ${excerpt(word)} », pas pour ${game}.`,
  unknownKey: ({ word }, levels) =>
    `Un niveau n'a pas de « ${excerpt(word)} ». Il peut avoir : ${keys(levels, "fr")}.`,
  repeatedKey: ({ word }) => `« ${excerpt(word)} » figure deux fois.`,
  badValue: ({ word, spec }) => badValue(word, spec, "fr"),
  noMap: (_, levels) => `Il manque la carte. Elle se dessine avec : ${legend(levels, "fr")}.`,
  unknownSymbol: ({ word }, levels) =>
    `« ${word} » n'est pas un symbole de la carte : ${legend(levels, "fr")}. Les autres lignes s'écrivent « mot : valeur », ou commencent par //.`,
  blankCells: (_, { tiles }) =>
    `Cette rangée a plusieurs espaces de suite. Une case vide s'écrit « ${tiles[0].symbols} ».`,
  unevenRow: ({ cells, expected }) =>
    `Toutes les rangées doivent avoir la même longueur : ${cells} pour celle-ci, ${expected} pour d'autres.`,
  badSize: ({ width, height }, levels) =>
    isTrack(levels)
      ? `La carte est de longueur ${width}. Il faut de ${levels.width.min} à ${levels.width.max} cases.`
      : `La carte fait ${width} sur ${height}. Il faut de ${levels.width.min} à ${levels.width.max} colonnes et de ${levels.height.min} à ${levels.height.max} rangées.`,
  tooFew: ({ tile }) => `Il manque sur la carte : ${named(tile, "fr")}.`,
  tooMany: ({ tile }) =>
    `En trop sur la carte : ${named(tile, "fr")}. Le maximum est ${tile.count?.max}.`,
  misplaced: ({ tile }) =>
    `À mettre sur la ${tile.place === "first" ? "première" : "dernière"} case de la carte, et nulle part ailleurs : ${named(tile, "fr")}.`,
  cannotWin: () => "Ce niveau est impossible à gagner, quelle que soit la façon de jouer.",
  tooBig: (_, { words }) => `Ce niveau est trop grand pour être résolu. ${words.fr.tooBig}`,
};

const PHRASES: Translated<typeof en> = { en, fr };

/** Why a level is refused. With a `file`, the sentence starts with its name and the line. */
export function levelProblem(
  levels: Levels,
  problem: LevelProblem,
  lang: Language,
  file?: string,
): string {
  const { concerning, atLine } = PLAY_WORDS[lang];
  const sentence = say<LevelFault, "code", Levels>(PHRASES[lang], "code", problem, levels);
  if (file === undefined) return sentence;
  return concerning(problem.line === undefined ? file : atLine(file, problem.line), sentence);
}

function keys({ numbers }: Levels, lang: Language): string {
  const lines = [{ key: GAME_KEY }, ...Object.values(CAPTIONS), ...Object.values(numbers)];
  return lines.map(({ key }) => key[lang]).join(", ");
}

function legend({ tiles }: Levels, lang: Language): string {
  return tiles.map((tile) => named(tile, lang)).join(", ");
}

/** "Dalek (D)", "lot of crates (1-9)". */
function named({ name, symbols }: Tile, lang: Language): string {
  return `${name[lang]} (${symbols.replace(/(?<=.).+(?=.)/, "-")})`;
}
