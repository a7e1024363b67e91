import fc from "fast-check";
import { MapStore } from "../../../games/core/storage/map-store";
import { Shelf } from "../../../web/src/storage/shelf";
import { fuzzOptions } from "../../support/fuzz";

const format = {
  make: (thing: string) => `v1 ${thing}`,
  parse: (text: string) => /^v1 (.*)/.exec(text)?.[1],
};
let store, shelf;
beforeEach(() => (shelf = new Shelf((store = new MapStore()), "things", format)));
afterEach(() => jest.useRealTimers());
const things = () => shelf.list().map(({ thing }) => thing);

test("a new version replaces the earlier one, and comes first", () => {
  jest.useFakeTimers();
  const [first] = ["a", "b"].map((thing) => shelf.keep(thing));
  jest.advanceTimersByTime(1);
  expect(shelf.keep("c", first).id).toBe(first.id);
  expect(things()).toEqual(["c", "b"]);
});

test("however three tabs take turns on one thing, the last version of each is kept", () => {
  const property = fc.property(fc.array(fc.nat(2), { minLength: 1 }), (turns) => {
    shelf = new Shelf(new MapStore(), "things", format);
    const tabs = Array(3).fill(shelf.keep("start"));
    for (const [i, tab] of turns.entries()) tabs[tab] = shelf.keep(`turn ${i}`, tabs[tab]);
    expect(things().sort()).toEqual([...new Set(turns)].map((tab) => tabs[tab].thing).sort());
  });
  fc.assert(property, fuzzOptions(50));
});

test("a tab removes only the version that it has seen, and another can still keep its own", () => {
  const seen = shelf.keep("a");
  const later = shelf.keep("b", seen);
  shelf.remove(seen);
  expect(things()).toEqual(["b"]);
  shelf.remove(later);
  expect(things()).toEqual([]);
  shelf.keep("c", later);
  expect(things()).toEqual(["c"]);
});

test("what cannot be read is neither listed nor touched", () => {
  store.write("things/newer.json", "v2 precious");
  shelf.keep("a", shelf.find("newer"));
  expect([things(), store.read("things/newer.json").value]).toEqual([["a"], "v2 precious"]);
});
