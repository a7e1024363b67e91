import { functionsOf, nameIn } from "../../../bots/functions";
import { checkArguments } from "../../../bots/functions/arguments";
import { isAction } from "../../../bots/functions/game-function";
import { refereeOf } from "../../support/bots";

const described = (game, name) => functionsOf(game).find((each) => each.name === name);

/** A game's functions, as a program has them. */
function open(game, given = {}) {
  const { referee } = refereeOf(game, given);
  const entries = functionsOf(game).map((each) => {
    const sight = () => ({ state: referee.match.state }) as never;
    const call = (...args) =>
      isAction(each) ? referee.answer(each.command(args)) : each.read(sight(), args);
    return [each.name, call];
  });
  return { ...Object.fromEntries(entries), referee };
}

test.each(["train", "daleks", "dungeon"])("in %s, each action is a move of the game", (game) => {
  const { referee } = refereeOf(game);
  for (const each of functionsOf(game)) {
    const marks = (each.parameters ?? []).map(({ name }) => `{${name}}`);
    for (const label of Object.values(each.label))
      expect(label.match(/{\w+}/g) ?? []).toEqual(marks);
    if (!isAction(each) || each.name === "play") continue;
    const { takes, isOptional } = each.parameters?.[0] ?? { takes: [], isOptional: true };
    const values = typeof takes === "string" ? [2] : takes.map(({ value }) => value);
    for (const value of [...values, ...(isOptional ? [undefined] : [])]) {
      expect(referee.readsAsMove(each.command([value]))).toBe(true);
    }
  }
});

test("the train's sensors follow a delivery", () => {
  const t = open("train", { settings: { lots: 1, chargers: 0, energy: 900, length: 50 } });
  const [cell] = t.lots();
  const crates = t.crates_at(cell);
  expect([t.at_garage(), t.at_lot(), t.crates_left(), t.warehouse()]).toEqual([
    true,
    false,
    crates,
    49,
  ]);
  t.go_to(cell);
  expect([t.position(), t.at_lot(), t.energy()]).toEqual([cell, true, 900 - cell]);
  t.load();
  expect([t.cargo(), t.room(), t.lots(), t.crates_left()]).toEqual([crates, 20 - crates, [], 0]);
  const left = t.energy() - t.cost_to(49);
  t.go_to(49);
  expect(t.energy()).toBeCloseTo(left);
  expect([t.at_warehouse(), t.at_charger(), t.unload(), t.load()]).toEqual([
    true,
    false,
    true,
    false,
  ]);
});

test("the sensors of Daleks foresee what a step does", () => {
  for (let seed = 0; seed < 20; seed++) {
    for (const way of ["north", "south-east"]) {
      const d = open("daleks", { seed: `${seed}`, settings: { width: 9, height: 9, wave: 3 } });
      d.hold();
      expect([d.in_danger(), d.nearest_dalek()]).toEqual([true, 1]);
      const [isSafe, crashes, daleks] = [d.is_safe(way), d.crashes_after(way), d.daleks_left()];
      expect(d.safe_directions().includes(way)).toBe(isSafe);
      expect(d.step(way) && !d.referee.isOver).toBe(isSafe);
      if (crashes < daleks) expect(d.daleks()).toHaveLength(daleks - crashes);
    }
  }
});

test("the dungeon's sensors follow a fight", () => {
  const d = open("dungeon");
  expect([d.hp(), d.enemy_hp(), d.can_heal(), d.is_boss()]).toEqual([200, 120, false, false]);
  d.drink("defence");
  d.attack();
  expect([d.enemy_hp(), d.can_heal(), d.potions("defence"), d.turn()]).toEqual([20, true, 2, 2]);
});

test.each([
  ["daleks", "step", ["Nord-Est"], {}, ["north-east"]],
  ["train", "forward", [], { cells: 3 }, [3]],
  ["train", "forward", [], {}, [undefined]],
  ["train", "forward", ["3"], {}, 'forward() needs a whole number for cells, not "3"'],
  ["train", "go_to", [null], {}, "go_to() needs a whole number for cell, not None"],
  ["train", "go_to", [], {}, "write it as go_to(cell)"],
  ["train", "go_to", [1], { cell: 2 }, "write it as go_to(cell)"],
  ["dungeon", "attack", [1], {}, "write it as attack()"],
])("in %s, %s(%j, %j) gives %j", (game, name, args, named, expected) => {
  const checked = checkArguments(described(game, name), { args, named }, "python", "en");
  expect("value" in checked ? checked.value : checked.error.message).toEqual(expected);
});

test("JavaScript has its own way of writing names", () => {
  expect(nameIn("javascript", described("train", "go_to"))).toBe("goTo");
});
