import { SNAKES_WORDS } from "../../../../games/snakes";
import { snakes } from "../../../../games/snakes/rules";
import { animalsOf } from "../../../../games/snakes/rules/seats";
import { dealt, loadedDice, play, problemOf, valueOf } from "../../../support/rules";

const given = { players: 3, names: "Inès, ,Tom", animals: ",Renard" };

test("names are told, while the numbers stay in the events and the JSON", () => {
  const { state, events } = play(snakes, dealt(snakes, given).state, "roll", loadedDice(1));
  const plain = play(snakes, dealt(snakes, { players: 3 }).state, "roll", loadedDice(1));
  expect(SNAKES_WORDS.en.narrate(events, state)[0]).toMatch(/^Inès rolls 1 /);
  expect(SNAKES_WORDS.fr.describe(state).at(-1)).toMatch(/^Inès en \d+. Joueur 1 en 0. Tom en 0.$/);
  expect(events).toEqual(plain.events);
  expect(snakes.publish(state)).toEqual(snakes.publish(plain.state));
});

test("a save keeps the names and the animals, of which no two are the same", () => {
  const saved = JSON.parse(JSON.stringify(dealt(snakes, given).state));
  const { settings } = valueOf(snakes.restore(saved));
  expect(settings.names).toBe(given.names);
  expect(animalsOf(settings)).toEqual(["rabbit", "fox", "bear"]);
});

test.each([
  [{ names: "A,B,C" }, "tooManySeats", "C"],
  [{ names: `${"a".repeat(16)},${"b".repeat(17)}` }, "longName", "b".repeat(17)],
  [{ animals: "frog,dodo" }, "badAnimal", "dodo"],
  [{ animals: "frog,grenouille" }, "badAnimal", "grenouille"],
])("two players cannot have %j", (settings, code, value) => {
  expect(problemOf(snakes.checkSettings(settings))).toMatchObject({ code, value });
});
