import { levelHeading } from "../../../../games/core/levels/words";
import { DALEKS, TRAIN } from "../../../support/levels";

describe.each([DALEKS, TRAIN])("a level of $game that was started from one of ours", (levels) => {
  const ours = levels.shipped[2];
  const changed = (title, idea) => ({
    rows: [],
    numbers: {},
    title: { ...ours.title, ...title },
    idea: { ...ours.idea, ...idea },
  });

  test.each([
    ["en", "fr"],
    ["fr", "en"],
  ] as const)("and rewritten in %s has none of our words in %s", (written, read) => {
    const heading = (title, idea) => levelHeading(levels, changed(title, idea), read);
    expect(heading({ [written]: "Mine" }, {})).toEqual(["Mine"]);
    expect(heading({ [written]: "Mine" }, { [written]: "Run" })).toEqual(["Mine", "Run"]);
    expect(heading({}, { [written]: "Run" })).toEqual([ours.title[read], "Run"]);
    expect(heading({}, {})).toEqual([ours.title[read], ours.idea[read]]);
  });

  test("keeps its author's own translation", () => {
    const level = changed({ en: "Mine", fr: "À moi" }, { en: "Run", fr: "Cours" });
    expect(levelHeading(levels, level, "fr")).toEqual(["À moi", "Cours"]);
  });
});
