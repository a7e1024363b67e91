import { rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expectRefusal, scratch } from "../../../support/command";
import { json, recre } from "../../../support/in-process";
import { describeInTerminal, openTerminal, press } from "../../../support/terminal";
import { PICTURE } from "../../../support/files";
import { levelOf, TRAIN } from "../../../support/levels";

test("a level in lines gives its title, idea and par, then its stars and the next one", async () => {
  const home = scratch();
  const { out } = await recre("train --level 1 --name Zoé", ["hint", "g4 l g10 u g0"], home);
  expect(out).toMatch(/^Robot train - Level 1: First delivery\nGo to the crates.*Par 31.8/s);
  expect(out).toContain("★★★ 3 stars out of 3. You matched par!\nNext: One trip (--level 2).");

  const { levels } = (await json("levels train", [], home))[0];
  expect(levels).toMatchObject(TRAIN.shipped.map(({ name, par }) => ({ name, par })));
  expect(levels.slice(0, 2)).toMatchObject([{ stars: 3, assisted: true }, { stars: 0 }]);
  const list = (await recre("niveaux train --lang fr --ascii", [], home)).out;
  expect(list).toMatch(/1\. Premiere livraison +first-delivery +Objectif 31,8 +\*\*\* \(aide\)\n/);
  expect(list).toContain("recre train --level 2");
  expect((await recre("scores", [], home)).out).toMatch(
    /\(Level 1: First delivery\)\n.*1000\* Zoé.*★★★/,
  );
});

test("a level from a file is resumed, loaded and replayed once that file is gone", async () => {
  const home = scratch();
  const file = path.join(home, "mon niveau.txt");
  writeFileSync(file, levelOf("titre: À moi", "D...D", ".....", ".....", "..@.."));
  await recre(["daleks", "--level", file], ["5", "save a.json", "quit"], home);
  rmSync(file);
  const { out } = await recre("daleks --resume", ["5"], home);
  expect(out).toMatch(/^Daleks - À moi\n.*★★★/s);
  const [opening, last] = await json("daleks --load a.json", ["5"], home);
  expect(opening.state).toMatchObject({ turns: 1, par: 2, level: { name: null, next: null } });
  expect(last).toMatchObject({ status: "won", score: 1000, state: { turns: 2, stars: 3 } });
  expect((await json(["replay", /recre replay "(.*)"/.exec(out)[1]], [], home)).at(-1).status).toBe(
    "won",
  );
  expectRefusal(await recre("daleks --load a.json --level 2", [], home), /--level/);
});

test("a wrong call gets one line", async () => {
  const home = scratch();
  writeFileSync(path.join(home, "a.txt"), levelOf("", "G.3.x.W"));
  expectRefusal(await recre("train --level a.txt --lang fr", [], home), /a\.txt, ligne 3 : « x »/);
  writeFileSync(path.join(home, "a.png"), PICTURE);
  expectRefusal(await recre("train --level a.png", [], home), /a\.png is not plain text/);
  expectRefusal(await recre("levels snakes"), /one of daleks, train/);
  expectRefusal(await recre("levels train --seed 7"), /--seed/);
});

describeInTerminal("levels on the full screen", () => {
  test("are chosen from the menu, and lead from one to the next", async () => {
    const terminal = await openTerminal("", "Levels");
    await press(terminal, "n", "0 of 60 stars");
    await press(terminal, "1", "Take cover");
    await press(terminal, "\r", /Level 1: First crash.*Daleks run straight at you.*Par +2/s);
    await press(terminal, "w", "n next level");
    await terminal.waitFor("★★★");
    await press(terminal, "n", "Level 2: Take cover");
  });
});

test("a seed that is given with a level is said to change nothing", async () => {
  expect((await recre("daleks --level 1 --seed 4")).out).toContain("a seed changes nothing");
  expect((await recre("daleks --level 1")).out).not.toContain("a seed changes nothing");
});

test("another level than that of a save is blamed on --level", async () => {
  const home = scratch();
  await recre("daleks --level 2", ["save a.json"], home);
  expectRefusal(await recre("daleks --load a.json --level 9", [], home), /--level differs/);
});
