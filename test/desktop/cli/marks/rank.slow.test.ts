import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expectRefusal, recre, scratch } from "../../../support/command";
import { WAIT_TO_DIE } from "../../../support/matches";
import { sampleClass, saveAfter } from "../../../support/saves";

describe("recre rank", () => {
  const home = scratch();
  mkdirSync(path.join(home, "6B"));
  const files = {
    ...sampleClass(),
    "6B/\x1b[2J.json": saveAfter("daleks", WAIT_TO_DIE, {}, "\x07"),
  };
  for (const [file, text] of Object.entries(files)) {
    if (process.platform !== "win32" || !file.includes("\x1b"))
      writeFileSync(path.join(home, file), text);
  }

  writeFileSync(path.join(home, "term.csv"), "Name,Mark\nAda,12\n");

  test("prints the tables and writes a CSV, which a second run replaces and does not read", () => {
    const first = recre("classer 6B --csv 6B/t.csv --lang fr", [], home);
    expect(first.out).toMatch(/ 3 +Chloé +10 +25 +\d+ +défaite, aidé\n/);
    expect(first.out).toMatch(/eve\.json n'est pas vérifié/);
    expect(first.out.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
    expect(first.out).not.toMatch(/.{81}/);
    const { unread } = JSON.parse(recre("rank 6B --csv 6B/t.csv --json", [], home).out);
    expect(unread.map(({ file }) => file)).toEqual(["6B/gus.json", "6B/notes.txt"]);
    expect(readFileSync(path.join(home, "6B/t.csv"), "utf8")).toMatch(/^\ufeffTable,Game,/);
  });

  test.each([
    ["rank nowhere", /no file or folder nowhere/],
    ["rank 6B --csv 6B/ada.json", /holds something else/],
    ["rank 6B --csv term.csv", /holds something else/],
  ])("%s is refused", (call, cause) => expectRefusal(recre(call, [], home), cause));
});
