import { BLANK, inOneLanguage, nextHead } from "../../../exercises/drafts/draft";
import { explainLack } from "../../../exercises/drafts/lack-words";
import { fileOf, lacksOf, readBack } from "../../../exercises/drafts/lacks";
import { parseExercise } from "../../../exercises/format/read";
import { CLAP } from "../../../microbit/board/commands";
import { valueOf } from "../../support/rules";

const words = (text) => ({ en: text, fr: text });
const shows = (want, more = {}) => ({
  type: "comes",
  output: { type: "shows" },
  board: 0,
  wants: [want],
  ...more,
});
const ANY = { type: "anything" };
const check = (more) => ({ ...nextHead([], words("Name")), steps: [shows(ANY)], ...more });
const draft = (...checks) => ({ ...BLANK, title: words("T"), brief: words("B"), checks });
const said = (one, lang: "en" | "fr" = "en") => lacksOf(one).map((lack) => explainLack(lack, lang));

test("a blank draft lacks a title, a brief and a check", () => {
  expect(lacksOf(BLANK).map(({ code }) => code)).toEqual(["noTitle", "noBrief", "noChecks"]);
});

test.each([
  [{ says: words(" ") }, "Give this check a name."],
  [{ steps: [] }, "This check expects nothing"],
  [{ steps: [{ type: "repeat", times: 2, steps: [] }] }, "has no step yet"],
  [{ steps: [shows({ type: "text", text: "" })] }, "A text is empty."],
  [{ steps: [shows({ type: "text", text: "→" })] }, "the board has no letters for it"],
  [{ steps: [shows({ type: "number", min: 6, max: 1 })] }, "its smaller number"],
  [{ steps: [shows(ANY, { after: 2000, within: 1000 })] }, "An earliest time"],
  [{ steps: [shows(ANY, { lasts: { min: 2000, max: 1000 } })] }, "its shorter end"],
  [{ chance: { tries: [shows(ANY)], gives: { type: "all" } } }, "from 2 to 20 results"],
  [{ points: 0 }, "No check has any points."],
  [{ id: "" }, "A text is empty."],
])("%j is told with no word of a file", (more, sentence) => {
  const one = draft(check(more));
  expect(said(one)).toEqual([expect.stringContaining(sentence)]);
  expect([...said(one), ...said(one, "fr")].join()).not.toMatch(/Line \d|Ligne \d|shows:/);
});

test("a text in one language stands for both, and a check of the files names itself", () => {
  const one = { ...draft({ ...nextHead([]), asks: "readme" }), title: { en: "", fr: "Dé" } };
  expect(lacksOf(one)).toEqual([]);
  expect(valueOf(parseExercise(fileOf(one)))).toMatchObject({
    title: words("Dé"),
    checks: [{ says: { en: "A Readme explains it", fr: "Un Readme l'explique" } }],
  });
  expect(inOneLanguage({ ...one, brief: { en: "E", fr: "F" } }, "en")).toMatchObject({
    title: words("Dé"),
    brief: words("E"),
  });
});

test("a new check takes an id that none has", () => {
  expect(nextHead([check({ id: "check-2" })]).id).toBe("check-3");
});

test("a clap, and a text that looks like something else, are read back as they are", () => {
  const texts = ["12", "heart", "nothing", "1 to 6"].map((text) => shows({ type: "text", text }));
  const steps = [
    { type: "do", actions: CLAP.map((action) => ({ ...action, board: 1 })) },
    ...texts,
  ];
  expect(valueOf(readBack(check({ steps })))).toMatchObject({ steps });
});
