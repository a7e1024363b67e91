import { daleks, dungeon, snakes, train } from "../../games/library";
import { problemOf, valueOf } from "../support/rules";

/** The moves of a line, in their usual spelling. */
function read(game, line: string): string {
  return valueOf(game.parseMoves(line)).map(game.formatMove).join(", ");
}

describe("one command", () => {
  test.each([
    [daleks, "7", "NW|no|north-west|Nord Ouest|n-o"],
    [daleks, "8", "n|north|nord|up|haut"],
    [daleks, "9", "ne|northeast|nord-est"],
    [daleks, "4", "w|o|west|ouest|left|gauche"],
    [daleks, "5", ".|wait|attendre"],
    [daleks, "6", "e|east|est|right|droite"],
    [daleks, "1", "sw|so|south west|sud-ouest"],
    [daleks, "2", "s|south|sud|down|bas"],
    [daleks, "3", "se|southeast|sud-est"],
    [daleks, "t", "T|teleport|Téléporter|te\u0301le\u0301porteur"],
    [daleks, "z", "zap|  ZAPPEUR \r"],
    [daleks, "hold", "HOLD|tenir"],
    [snakes, "roll", "|r|Lancer"],
    [dungeon, "0", "attack|Attaque"],
    [dungeon, "1", "heal|soin"],
    [dungeon, "2", "support|soutien"],
    [dungeon, "l", "i|inventory|inventaire|drink|boire"],
    [dungeon, "drink full", "d 1|d1|boire soin|bois la potion de soin"],
    [dungeon, "drink defence", "d 2|drink  defense|BOIRE Défense|drink defence potion"],
    [dungeon, "drink attack", "d 3|drink strength|boire force|b attaque|boire potion d'attaque"],
    [dungeon, "drink reset", "d 4|boire recharge"],
    [dungeon, "drink surprise", "d 5|boire potion surprise"],
  ])(
    "is read in either language, whatever the case, accents and spaces: %#",
    (game, usual, all) => {
      for (const line of [usual, ...all.split("|")]) expect(read(game, line)).toBe(usual);
    },
  );

  test.each([
    [daleks, "0"],
    [daleks, "s e"],
    [daleks, "constructor"],
    [snakes, "6"],
    [dungeon, "3"],
    [dungeon, "d 6"],
    [dungeon, "dfull"],
  ])("that is unknown is pointed at: %#", (game, word) => {
    expect(problemOf(game.parseMoves(`  ${word} `))).toEqual({
      code: "unknownCommand",
      word,
      at: 2,
    });
  });

  test("is no move at all when the line is blank", () => {
    expect([daleks, train, dungeon].map((game) => read(game, " \r"))).toEqual(["", "", ""]);
  });
});

describe("a line of train orders", () => {
  test.each([
    ["f12 l, avance 3; U", "f 12, l, f 3, u"],
    ["f b", "f 1, b 1"],
    ["g0 l2u1", "g 0, l 2, u 1"],
    ["forward 2 back 1 go 7 load 3 unload", "f 2, b 1, g 7, l 3, u"],
    ["a2 r1 v7 c3 d", "f 2, b 1, g 7, l 3, u"],
    ["Avance de 2, RECULE, va à 7, charge, décharge 1", "f 2, b 1, g 7, l, u 1"],
    ["go to 7 forward by 2", "g 7, f 2"],
    ["avance à 12; back to 0", "g 12, g 0"],
    ["l a 3 u a 2", "l, f 3, u, f 2"],
    ["a, a 3", "f 1, f 3"],
    ["a a l", "f 1, f 1, l"],
    [`f ${"9".repeat(400)}`, `f ${Number.MAX_SAFE_INTEGER}`],
  ])("holds any number of them: %#", (line, orders) => {
    expect(read(train, line)).toBe(orders);
  });

  test.each([
    ["f3 lod u", "unknownCommand", "lod", 3],
    ["f 3 4", "unknownCommand", "4", 4],
    ["f, 5", "unknownCommand", "5", 3],
    ["f 2,5", "unknownCommand", "5", 4],
    ["f to", "unknownCommand", "to", 2],
    ["l go", "missingNumber", "go", 2],
    ["va de 3", "missingNumber", "va", 0],
    ["f -3", "badNumber", "-3", 2],
    ["f 1.5", "badNumber", "1.5", 2],
    ["l0", "badNumber", "0", 1],
  ])("with a typing error runs nothing and points at it: %s", (line, code, word, at) => {
    expect(problemOf(train.parseMoves(line))).toEqual({ code, word, at });
  });
});
