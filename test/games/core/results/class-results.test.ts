import fc from "fast-check";
import { ownersOfSaves } from "../../../../classroom/hand-ins/owners";
import { gameNamed, GAMES } from "../../../../games/catalogue";
import { unpackZips } from "../../../../common/input-files";
import { Match } from "../../../../games/core/match";
import { classResults, examineFile } from "../../../../games/core/results/class-results";
import { Examiner } from "../../../../games/core/results/examine";
import { handInFile } from "../../../../games/core/results/hand-in";
import { resultsCsv, resultsJson } from "../../../../games/core/results/report";
import { makeSave } from "../../../../games/core/storage/save-format";
import { makeScores } from "../../../../games/core/storage/score-format";
import { filesOf, zipOf } from "../../../support/files";
import { fuzzOptions } from "../../../support/fuzz";
import { botCommands, newSession } from "../../../support/matches";
import { edited, sampleClass, saveAfter } from "../../../support/saves";

const examiner = new Examiner(GAMES);

async function resultsOf(files, by = examiner) {
  const examined = [];
  const unpacked = await unpackZips(filesOf(files));
  const owners = await ownersOfSaves(unpacked);
  for (const file of unpacked) {
    examined.push(await examineFile(file, (bytes) => by.examine(bytes), owners));
  }
  return classResults(examined, GAMES);
}

const rank = async (files, by?) =>
  JSON.parse(JSON.stringify(resultsJson(await resultsOf(files, by), "en")));
const only = async (content, by?) => (await rank({ "a.json": content }, by)).results[0];

const MOVES = botCommands("daleks", {}, "7", 30);
const HONEST = saveAfter("daleks", MOVES, { name: "Ada" });

describe("a class's results", () => {
  test("are ranked by their replay, with each mark and each unread file", async () => {
    const { results, tables, unread } = await rank({ "6B.zip": zipOf(sampleClass()) });
    const rows = results.map((r) => [r.rank, r.name, r.score, r.status, r.assisted, r.sameMoves]);
    expect(rows).toEqual([
      [1, "Ada", 35, "lost", false, 1],
      [1, "Bob", 35, "lost", false, 1],
      [3, "Chloé", 10, "lost", true, null],
      [4, "=Dan<b>", 0, "playing", false, null],
      [null, "Eve", null, null, false, null],
      [1, "Farid", 1000, "won", false, null],
    ]);
    expect(results.map(({ verified }) => verified)).toEqual([true, true, true, true, false, true]);
    expect(tables[0].sameMoves).toEqual([["6B.zip/6B/ada.json", "6B.zip/6B/bob.json"]]);
    expect(unread.map(({ code }) => code)).toEqual(["truncated", "notASave"]);
  });

  test("give each pupil one place, under their own name", async () => {
    const short = (name) => saveAfter("daleks", MOVES.slice(0, 3), { name });
    const { results } = await rank({
      "c/first.json": saveAfter("daleks", MOVES.slice(0, 2), { name: "Ada" }),
      "c/Ada-daleks-7.json": HONEST,
      "c/bob.json": HONEST,
      "c/Dan/Ada.json": short("Ada"),
      "c/Eve Roy_4_assignsubmission_file/a.json": short("x"),
      "c/Eve Roy_4_assignsubmission_file/b.json": saveAfter("daleks", MOVES, { name: "y" }),
      "c/6A/a.json": short("Fay"),
      "c/6A/b.json": short("Gus"),
    });
    expect(
      results
        .map(({ name, file, otherTries }) => [name, file.split("/").at(-1), otherTries.length])
        .sort(),
    ).toEqual([
      ["Ada", "Ada-daleks-7.json", 1],
      ["Ada", "bob.json", 0],
      ["Dan", "Ada.json", 0],
      ["Eve Roy", "b.json", 1],
      ["Fay (6A)", "a.json", 0],
      ["Gus (6A)", "b.json", 0],
    ]);
  });

  test("are grouped by game, settings and seed, but a level whatever its seed", async () => {
    const { results } = await rank({
      "a.json": saveAfter("daleks", ["t"], { name: "Ada" }, "é"),
      "b.json": saveAfter("daleks", ["t"], {}, "é".normalize("NFD")),
      "c.json": saveAfter("daleks", ["t"], {}, "8"),
      "d.json": saveAfter("daleks", ["t"], { rules: "risky" }, "é"),
      "e.json": saveAfter("dungeon", ["attack"], {}, "é"),
      "f.json": saveAfter("train", ["f1"], { level: "1" }, "1"),
      "g.json": saveAfter("train", ["f2"], { level: "1" }, "2"),
      "h.json": saveAfter("train", ["f1"], { level: "2" }, "1"),
    });
    const tables = [0, 1, 2, 3, 4, 5].map((table) =>
      results.flatMap((result) => (result.table === table ? result.name : [])),
    );
    expect(tables).toEqual([["Ada", "b"], ["f", "g"], ["c"], ["d"], ["h"], ["e"]]);
    expect(results.every(({ verified }) => verified)).toBe(true);
  });

  test("point out the same moves, however they are spelt or padded", async () => {
    const save = saveAfter("dungeon", ["attack", "heal", "0", "0", "0"]);
    const respelt = ["attaque", "inventory", "HEAL", "0", "0", "0"];
    const disguised = edited(save, (data) => (data.moves = respelt));
    const short = saveAfter("dungeon", ["0", "0", "0", "0"]);
    const { tables } = await rank({ a: save, b: disguised, c: short, d: short });
    expect(tables[0].sameMoves).toEqual([["a", "b"]]);
  });

  test("do not point out a level won at par, but do a detour that two have made", async () => {
    const moves = botCommands("train", { level: "3" });
    expect(moves.length).toBeGreaterThanOrEqual(5);
    const best = saveAfter("train", moves, { level: "3" });
    const detour = saveAfter("train", ["f1", "b1", ...moves], { level: "3" });
    const { tables } = await rank({ a: best, b: best, c: detour, d: detour });
    expect(tables[0].sameMoves).toEqual([["c", "d"]]);
  });

  test("give their settings in words, which a spreadsheet shows as they are", async () => {
    const results = await resultsOf({ a: saveAfter("daleks", ["t"], { rules: "risky" }) });
    expect(resultsCsv(results, "en")).toContain("\r\n1,Daleks,Rules: Risky,7,");
  });

  test("give a game of pure luck no rank, and no suspicion", async () => {
    const save = saveAfter("snakes", botCommands("snakes"));
    const { results } = await rank({ a: save, b: save });
    expect(results[0]).toMatchObject({ verified: true, rank: null, sameMoves: null });
  });

  test("put no formula in a spreadsheet, and leave no file out of it", async () => {
    const csv = resultsCsv(await resultsOf({ ...sampleClass(), "@x.txt": "x" }), "fr");
    expect(csv).toContain(";4;'=Dan<b>;0;en cours;");
    expect(csv).toContain(";;Eve;;non vérifié;");
    expect(csv).not.toMatch(/(^|;)"?[=+\-@]/m);
    expect(csv.trimEnd().split("\r\n")).toHaveLength(1 + 9);
  });
});

describe("a save", () => {
  test.each([
    ["a better score", (save) => (save.state.credits += 500), "otherEnd"],
    ["a score that no game gives", (save) => (save.state.credits = 999_999), "impossible"],
    ["other dice", (save) => save.random[0]++, "otherEnd"],
    ["a move less", (save) => save.moves.pop(), "otherEnd"],
    ["no moves", (save) => (save.moves = []), "otherEnd"],
    ["a word for a move", (save) => (save.moves[2] = "win"), "badMove"],
    ["an endless move", (save) => (save.moves[0] += " ".repeat(101)), "badMove"],
    ["another seed", (save) => (save.seed = "8"), expect.stringMatching(/badMove|otherEnd/)],
    ["no word on help", (save) => delete save.assisted, "impossible"],
  ])("with %s is listed as not verified, with no score", async (_, change, code) => {
    const result = await only(edited(HONEST, change));
    expect(result).toMatchObject({ name: "Ada", verified: false, score: null, rank: null });
    expect(result.problem.code).toEqual(code);
  });

  test("that was edited, loaded and played on is not verified either", async () => {
    const forged = JSON.parse(edited(HONEST, (save) => (save.state.credits += 500)));
    const match = Match.restore(gameNamed("daleks").rules, forged);
    match.playAll(["t"]);
    expect((await only(makeSave(match.toSave()))).problem.code).toBe("otherStart");
  });

  test("cannot raise its score by claiming another par", async () => {
    const won = saveAfter("train", botCommands("train"));
    expect(await only(won)).toMatchObject({ verified: true, score: 1000 });
    const forged = edited(won, (save) => (save.state.par.units *= 2));
    expect(await only(forged)).toMatchObject({ verified: false, score: null });
  });

  test("is shown as its moves really play, whatever it claims", () => {
    const forged = edited(HONEST, (save) => (save.state.credits = 999_999));
    expect(makeSave(examiner.gameToShow(Buffer.from(forged)))).toBe(HONEST);
  });

  test.each([
    ["a BOM and CRLF", `\ufeff${HONEST.replaceAll("\n", "\r\n")}`],
    ["UTF-16", Buffer.from(`\ufeff${HONEST}`, "utf16le")],
  ])("with %s gives the same result", async (_, content) => {
    expect(await only(content)).toEqual(await only(HONEST));
  });

  test("is given up once its replay has taken too much work", async () => {
    expect((await only(HONEST, new Examiner(GAMES, 20_000))).problem.code).toBe("tooLong");
  });

  test("never gives another score, whatever number in it is changed", () => {
    const honest = examiner.examine(Buffer.from(HONEST));
    const numbers = [...HONEST.matchAll(/(?<=: )\d+/g)];
    fc.assert(
      fc.property(fc.constantFrom(...numbers), fc.nat(40), ({ index, 0: old }, value) => {
        const text = HONEST.slice(0, index) + value + HONEST.slice(index + old.length);
        const found = examiner.examine(Buffer.from(text));
        if (found.ok && found.value.verdict.ok) expect(found).toEqual(honest);
      }),
      fuzzOptions(40),
    );
  });

  test("that is handed in bears the player's name, and is verified", async () => {
    const session = newSession("dungeon", {}, "a/b");
    session.run("attack");
    const { file, text } = handInFile(session.game, session.match, "../Zoé  K.");
    expect(file).toBe("Zoé-K-dungeon-a-b.json");
    expect(await only(text)).toMatchObject({ name: "../Zoé K.", verified: true });
  });
});

test.each([
  ["empty", "", "truncated"],
  ["a picture", Uint8Array.of(0x89, 0x50, 0x4e, 0x47), "notASave"],
  ["deeply nested", "[".repeat(50_000) + "]".repeat(50_000), "notASave"],
  ["a table of scores", makeScores([]), "scoresFile"],
  ["from a newer release", edited(HONEST, (save) => (save.version = 99)), "newer"],
  ["of an unknown game", edited(HONEST, (save) => (save.game = "chess")), "otherGame"],
  ["without its settings", edited(HONEST, (save) => (save.state = 3)), "impossible"],
  ["saved again in Latin-1", Buffer.from(HONEST.replace("Ada", "Zoé"), "latin1"), "notUtf8"],
  ["huge", new Uint8Array(17 * 2 ** 20), "tooLarge"],
])("a file that is %s is named, with the reason", async (_, content, code) => {
  const { results, unread } = await rank({ "x.json": content });
  expect(results).toEqual([]);
  expect(unread).toEqual([{ file: "x.json", code, message: expect.stringMatching(/^x\.json /) }]);
});
