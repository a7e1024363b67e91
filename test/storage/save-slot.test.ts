import fc from "fast-check";
import { gameNamed } from "../../games/catalogue";
import { dealMatch, loadMatch } from "../../games/core/opening";
import { Session } from "../../games/core/session";
import { MapStore } from "../../games/core/storage/map-store";
import { listSavedGames, readSavedGame } from "../../games/core/storage/saved-games";
import { fuzzOptions } from "../support/fuzz";
import { valueOf } from "../support/rules";

const game = gameNamed("train");
const dealt = valueOf(dealMatch(game, { energy: 5000, lots: 1 }, "7"));

test("however two copies of a game take turns, the last position of each is kept", () => {
  const action = fc.tuple(fc.nat(1), fc.constantFrom("f1", "f2", "undo", "journal", "save"));
  const property = fc.property(
    fc.array(action, { maxLength: 12 }),
    fc.nat(1),
    (actions, firstToLeave) => {
      const home = new MapStore();
      const storage = { home, files: home };
      const read = (saved) => valueOf(readSavedGame(home, game.rules, saved));
      const original = new Session(game, { match: dealt.match.rewound() }, "en", storage);
      original.run("f3");
      original.slot.keep();
      const [saved] = listSavedGames(home, "train");
      const copies = [0, 1].map(
        () => new Session(game, loadMatch(game, read(saved), "en", saved.id), "en", storage),
      );

      for (const [copy, line] of actions) {
        if (line === "journal") copies[copy].slot.updateJournal();
        else copies[copy].run(line);
      }
      for (const copy of [firstToLeave, 1 - firstToLeave]) copies[copy].slot.keep();
      const kept = listSavedGames(home, "train").map((each) => read(each).moves);
      for (const { match } of copies) {
        // A copy that stayed where it was opened may be carried on by the other.
        const isUnplayed = match.moves.join() === original.match.moves.join();
        if (!isUnplayed) expect(kept).toContainEqual(match.moves);
      }
    },
  );
  fc.assert(property, fuzzOptions(150));
});
