import { Watched } from "./watched";
import { BrowserStore, type StorageTrouble } from "./browser-store";

/** The first trouble that the browser's storage gave. Only that one is told. */
export const storageTrouble = new Watched<StorageTrouble | undefined>(undefined);

/** Everything that the site keeps: saved games, scores and preferences. */
export const store = new BrowserStore(
  () => localStorage,
  (trouble) => {
    if (!storageTrouble.value) storageTrouble.set(trouble);
  },
);
