import { MapStore } from "../../../../games/core/storage/map-store";
import { bestScore, keepScore } from "../../../../web/src/pages/memory/best";
import sample from "../../../fixtures/site/memory-best-1.json";

function holding(data) {
  const store = new MapStore();
  store.write("memory-best.json", JSON.stringify(data));
  return store;
}
const both = (store) => [false, true].map((isHard) => bestScore(store, isHard));

test("version 1 opens, and only a better score replaces one, at its own difficulty", () => {
  const store = holding(sample);
  keepScore(store, false, 3);
  expect(both(store)).toEqual([4, 6]);
  keepScore(store, true, 7);
  expect(both(store)).toEqual([4, 7]);
});

test("a damaged record starts again, and a newer one is left alone", () => {
  const [damaged, newer] = [holding("?"), holding({ ...sample, version: 2 })];
  for (const store of [damaged, newer]) keepScore(store, true, 0);
  expect(both(damaged)).toEqual([undefined, 0]);
  expect(newer.read("memory-best.json")).toEqual(
    holding({ ...sample, version: 2 }).read("memory-best.json"),
  );
});
