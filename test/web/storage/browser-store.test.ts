import { gameNamed } from "../../../games/catalogue";
import { listSavedGames, readSavedGame } from "../../../games/core/storage/saved-games";
import { BrowserStore } from "../../../web/src/storage/browser-store";
import { makePreferences, parsePreferences } from "../../../web/src/storage/preference-format";
import sample from "../../fixtures/site/local-storage-1.json";

/** A browser's storage, in which the entries are the object's own properties. */
function localStorageWith(entries = {}) {
  const methods = {
    isFull: false,
    getItem: (key) => (Object.hasOwn(storage, key) ? storage[key] : null),
    removeItem: (key) => Reflect.deleteProperty(storage, key),
    setItem(key, value) {
      if (methods.isFull) throw new DOMException("full", "QuotaExceededError");
      storage[key] = value;
    },
  };
  const storage = Object.assign(Object.create(methods), entries);
  const tab = (troubles = []) =>
    new BrowserStore(
      () => storage,
      (trouble) => troubles.push(trouble),
    );
  return { storage, tab, fill: (isFull) => (methods.isFull = isFull) };
}

const textOf = (store, name) => store.read(name).value;

test("what the first version of the site stored still opens", () => {
  const store = localStorageWith(sample).tab();
  expect(parsePreferences(textOf(store, "preferences.json"))).toEqual({
    lang: "fr",
    theme: "dark",
    isMuted: true,
    explained: ["daleks"],
    name: "Ada",
  });
  const [kept] = listSavedGames(store, "daleks");
  expect(kept.modified).toEqual(new Date("2026-12-26T07:00:01Z"));
  expect(readSavedGame(store, gameNamed("daleks").rules, kept)).toMatchObject({
    value: { seed: "7", moves: ["6", "8"], state: { turns: 2 } },
  });
});

test("a damaged preference costs only itself", () => {
  const text = makePreferences({ lang: "de" as never, isMuted: true, explained: ["train"] });
  expect(parsePreferences(text)).toEqual({ isMuted: true, explained: ["train"] });
  expect(parsePreferences("{")).toEqual({ isMuted: false, explained: [] });
});

test("tabs see each other's writes, and another site's keys are left alone", () => {
  const { storage, tab } = localStorageWith({ "saves/theirs": "x" });
  const [one, two] = [tab(), tab()];
  one.write("saves/a", "12 first\nline");
  const { revision } = two.stamp("saves/a");
  expect(textOf(two, "saves/a")).toBe("12 first\nline");
  one.write("saves/a", "12 first\nline");
  expect(two.stamp("saves/a").revision).not.toBe(revision);
  two.rename("saves/a", "saves/b");
  expect(one.list("saves")).toEqual(["saves/b"]);
  one.remove("saves/b");
  expect(two.read("saves/b")).toMatchObject({ error: { code: "missing" } });
  expect({ ...storage }).toEqual({ "saves/theirs": "x" });
});

test("full storage keeps what it had, and the tab goes on from memory", () => {
  const { tab, fill } = localStorageWith();
  const troubles = [];
  const store = tab(troubles);
  store.write("a", "old");
  fill(true);
  expect(store.write("a", "new").ok).toBe(true);
  expect([textOf(store, "a"), textOf(tab(), "a"), troubles]).toEqual(["new", "old", ["full"]]);
  fill(false);
  store.write("a", "newer");
  expect([textOf(store, "a"), textOf(tab(), "a")]).toEqual(["newer", "newer"]);
});

test("a text held in memory never hides what another tab has stored since", () => {
  const { tab, fill } = localStorageWith();
  const store = tab();
  fill(true);
  store.write("scores.json", "held");
  fill(false);
  tab().write("scores.json", "stored");
  expect(textOf(store, "scores.json")).toBe("stored");
});

test("blocked storage is reported, and nothing throws", async () => {
  const troubles = [];
  const blocked = () => {
    throw new DOMException("no", "SecurityError");
  };
  const store = new BrowserStore(blocked, (trouble) => troubles.push(trouble));
  expect(store.list("saves")).toEqual([]);
  await store.withLock("saves/a", () => store.write("saves/a", "text"));
  expect([store.list("saves"), textOf(store, "saves/a")]).toEqual([["saves/a"], "text"]);
  expect(troubles).toEqual(["blocked"]);
});
