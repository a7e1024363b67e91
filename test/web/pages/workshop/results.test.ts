import { readFileSync } from "node:fs";
import path from "node:path";
import { MapStore } from "../../../../games/core/storage/map-store";
import { keepResult, readResults } from "../../../../web/src/pages/workshop/results";
import { FIXTURES } from "../../../support/paths";

function storeWith(text) {
  const store = new MapStore();
  store.write("workshop.json", text);
  return store;
}

test("version 1 opens, the best stars stay, and the mean is the last", () => {
  const store = storeWith(readFileSync(path.join(FIXTURES, "workshop", "results-1.json"), "utf8"));
  keepResult(store, "train?level=two-lots", { isDone: true, stars: 1 });
  keepResult(store, "daleks", { isDone: false, mean: 0 });
  expect(readResults(store)).toEqual({
    "course/hide": { isDone: true },
    "train?level=two-lots": { isDone: true, stars: 2 },
    daleks: { isDone: true, mean: 0 },
  });
});

test("a newer version is left alone", () => {
  const store = storeWith('{"version":2}');
  keepResult(store, "daleks", { mean: 1 });
  expect(store.read("workshop.json")).toMatchObject({ value: '{"version":2}' });
});
