import type { PageEntry } from "../../shell/page";

/** A contest between a class's bots. The teacher's page leads to it. */
export const entry: PageEntry = {
  words: { en: { title: "Bot contest" }, fr: { title: "Concours de robots" } },
  load: () => import("./page"),
};
