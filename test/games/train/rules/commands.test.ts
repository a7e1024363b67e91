import fc from "fast-check";
import { DUNGEON_WORDS } from "../../../../games/dungeon";
import { deal, dungeon, snakes, train } from "../../../../games/library";
import { SNAKES_WORDS } from "../../../../games/snakes";
import { TRAIN_WORDS } from "../../../../games/train";
import { fuzzOptions } from "../../../support/fuzz";
import { dealt, problemOf, valueOf } from "../../../support/rules";

const read = (line) => valueOf(train.parseMoves(line)).map(train.formatMove).join(", ");

const SAID = {
  "f 3":
    "forward 3 cells|go forward by three squares|move 3 steps ahead|drive 3 forward|Avance de 3 cases.|avance de trois pas|va en avant de 3|roule 3 cases vers l'avant",
  "f 1": "forward a cell|go forward|avance d'une case|avance d’1 case|avance d une case",
  "b 2": "go back 2|back up two cells|go 2 cells back|recule de deux cases|marche arrière 2",
  "b 17": "recule de dix-sept cases|reverse seventeen",
  "g 12":
    "go to cell 12|go cell number 12|drive to 12|go back to 12|return to 12|va à la case 12|avance jusqu'à la case numéro 12|va sur la case douze",
  "g 0":
    "go home|back home|go back to the garage|return|rentre|rentre au garage|retourne à la maison|recule jusqu’au départ|retourne au dépôt|rentre au depot|go back to the depot|get back to base|rentre chez toi|retour au point de départ",
  "g warehouse":
    "go to the warehouse|g warehouse|forward to warehouse|va à l'entrepôt|va a l entrepot|avance jusqu'à l’entrepôt|go to the end of the line|va au bout de la voie",
  l: "load all|load everything|pick up all the crates|take them all|charge tout|charge toutes les caisses|prends-les|ramasse le lot",
  "l 1": "load a crate|load the crate|charge une caisse",
  "l 3": "load 3 crates|pick up all three boxes|charge les 3 caisses",
  u: "unload all|drop off the load|deliver|décharge tout|livre les caisses|Deliver your load|unload all the load|dépose la charge|décharge toute ta charge|Livre ton chargement",
  "f 1, f 1":
    "f1 then f1|f1 and then f1!|first f1, next f1, thanks|avance 1 puis avance 1|d'abord a1 et ensuite a1|S'il te plaît, avance. Avance, merci",
  // A letter that is also an article or a direction is still an order.
  "l, f 3": "l a 3|charge a3",
  "f 1, f 1, l": "f a l",
  "g 3, b 1": "go 3 back",
  "l, l": "load load",
  "u, l": "unload load|dépose charge",
  "u, g warehouse": "décharge puis à l'entrepôt",
};

describe("the train takes orders as people say them", () => {
  test.each(Object.entries(SAID))("%s", (orders, lines) => {
    for (const line of lines.split("|")) expect([line, read(line)]).toEqual([line, orders]);
  });

  test.each([
    ["go 3 cells", "missingNumber", "go"],
    ["move 3", "missingNumber", "move"],
    ["go to the moon", "missingNumber", "go"],
    ["forward twenty one", "unknownCommand", "one"],
    ["avance de vingt-deux cases", "unknownCommand", "de"],
    ["forward 3 crates", "unknownCommand", "crates"],
    ["load 3 cells", "unknownCommand", "cells"],
    ["unload at the warehouse", "unknownCommand", "at"],
    ["décharge à l'entrepôt", "unknownCommand", "à"],
    ["livre tout a l'entrepot", "unknownCommand", "a"],
    ["prends tout a la case 12", "unknownCommand", "a"],
    ["CHARGE A\u0300 12", "unknownCommand", "A\u0300"],
    ["avance de 3 à 5", "unknownCommand", "à"],
    ["avance a 3 cases", "missingNumber", "avance"],
    ["va au dépôt", "missingNumber", "va"],
    ["reviens 3", "unknownCommand", "3"],
    ["charge d'une caisse", "unknownCommand", "d'"],
    ["avance de 0 case", "badNumber", "0"],
    ["go to cell 2.5", "badNumber", "2.5"],
    ["f .5", "badNumber", ".5"],
  ])("%s is refused, not guessed at", (line, code, word) => {
    expect(problemOf(train.parseMoves(line))).toEqual({ code, word, at: line.indexOf(word) });
  });

  test.each([
    ["en", "unload at the warehouse"],
    ["fr", "décharge à l'entrepôt"],
  ])("a place after the crane's order is answered in %s with a line that works", (lang, line) => {
    const advice = TRAIN_WORDS[lang].typing(problemOf(train.parseMoves(line)));
    expect(read(advice.split(":")[1])).toBe("g warehouse, u");
    expect(TRAIN_WORDS[lang].typing(problemOf(train.parseMoves("dance")))).toBeUndefined();
  });

  test("orders mean the same alone and joined by a linking word", () => {
    const order = fc.constantFrom(...Object.values(SAID).flatMap((lines) => lines.split("|")));
    const link = fc.constantFrom(" then ", " puis ", " et ", ", ", ". ");
    const property = fc.property(fc.array(order), link, (orders, word) => {
      expect(read(orders.join(word))).toBe(orders.map(read).join(", "));
    });
    fc.assert(property, fuzzOptions(100));
  });

  test.each([50, 73])("the warehouse is the last cell of a track of %i", (length) => {
    const { state } = valueOf(deal(train, valueOf(train.checkSettings({ length })), "7"));
    const [order] = valueOf(train.parseMoves("go to the warehouse"));
    expect(valueOf(train.apply(state, order, undefined)).state.position).toBe(length - 1);
    for (const words of Object.values(TRAIN_WORDS)) {
      expect(valueOf(train.parseMoves(words.move(order)))).toEqual([order]);
    }
  });
});

describe("the dungeon", () => {
  test.each(["d 9", "boire complete", "drink water", "b0"])(
    "names its potions after %s",
    (line) => {
      const error = problemOf(dungeon.parseMoves(line));
      expect(error).toMatchObject({ code: "unknownCommand", at: 0 });
      expect(DUNGEON_WORDS.en.typing(error)).toContain(
        "1 full, 2 defence, 3 strength, 4 reset, 5 surprise",
      );
      expect(DUNGEON_WORDS.fr.typing(error)).toContain(
        "1 vie, 2 défense, 3 force, 4 reset, 5 surprise",
      );
    },
  );

  test("leaves other mistakes to the common message", () => {
    expect(DUNGEON_WORDS.en.typing(problemOf(dungeon.parseMoves("dance")))).toBeUndefined();
  });

  test.each(["drink the attack potion", "drink an attack potion", "bois la potion d'attaque"])(
    "takes %s",
    (line) => {
      expect(valueOf(dungeon.parseMoves(line))).toEqual([{ type: "drink", potion: "attack" }]);
    },
  );
});

test("an overshoot in snakes says from where", () => {
  const { state } = dealt(snakes, { players: 1 });
  const events = [
    { type: "roll", player: 0, value: 4 },
    { type: "bounce", player: 0, from: 98, to: 97 },
  ] as const;
  expect(SNAKES_WORDS.en.narrate(events, state)).toEqual([
    "Player 0 rolls 4, overshoots from 98 and bounces back to 97.",
  ]);
  expect(SNAKES_WORDS.fr.narrate(events, state)).toEqual([
    "Le joueur 0 fait 4, part de 98, dépasse l'arrivée et rebondit en 97.",
  ]);
});
