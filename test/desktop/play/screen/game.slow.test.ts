import { writeFileSync } from "node:fs";
import path from "node:path";
import { KEYS } from "../../../../scripts/pseudo-terminal";
import { json, recre, scratch } from "../../../support/command";
import { botCommands } from "../../../support/matches";
import { saveAfter } from "../../../support/saves";
import { describeInTerminal, openTerminal, placeOf, press } from "../../../support/terminal";
import { everShown } from "../../../support/history";

/** Leaves the result of a game that has ended, once its keys are offered. */
async function leaveResult(terminal) {
  await terminal.waitFor("r play again");
  terminal.type(KEYS.enter);
}

describeInTerminal("Daleks on the full screen", () => {
  const STEPS = [
    [-2, -1],
    [0, -1],
    [2, -1],
    [-2, 0],
    [2, 0],
    [-2, 1],
    [0, 1],
    [2, 1],
  ];

  const LAYOUTS = {
    keypad: [..."78946123"],
    withoutNumLock: [
      "\x1b[H",
      KEYS.up,
      "\x1b[5~",
      KEYS.left,
      KEYS.right,
      "\x1b[F",
      KEYS.down,
      "\x1b[6~",
    ],
    laptop: ["e", KEYS.up, "R", KEYS.left, KEYS.right, "d", KEYS.down, "f"],
    azertyDigits: [...`è_ç'-&é"`],
  };

  test("steps in eight directions with each layout of keys", async () => {
    const terminal = await openTerminal("daleks --seed 7", "q quit");
    const { x, y } = placeOf(terminal, "@");
    for (const keys of Object.values(LAYOUTS)) {
      for (const [i, [dx, dy]] of STEPS.entries()) {
        await press(terminal, keys[i], () => terminal.lines[y + dy][x + dx] === "@");
        await press(terminal, "u", () => terminal.lines[y][x] === "@");
      }
    }
    await terminal.waitFor("Undone: 3 (south-east).");
  });

  test("shows a zap, a hint, a refusal and the help", async () => {
    const terminal = await openTerminal("daleks --seed 7", /Wave +1[^]*Credits +0[^]*Zappers +1/);
    await press(terminal, "z", "No Dalek is next to you");
    await press(terminal, "w", /×.*│/);
    await press(terminal, "z", /Zappers +0[^]*Zap! 1 Dalek vaporised/);
    expect(terminal.output).toContain("\x1b[0;30;43m*");
    await press(terminal, "h", "Hint: ");
    await press(terminal, "?", "You are the Doctor");
    await press(terminal, KEYS.enter, "q quit");
  });

  test("takes a typed command after a colon", async () => {
    const home = scratch();
    const terminal = await openTerminal("daleks --seed 7", "q quit", { home });
    await press(terminal, "t:save mine.json\r", "Saved in mine.json");
    expect(json("daleks --load mine.json", [], home)[0].state.teleports).toBe(1);
  });

  test("names the rules in force at the end of the help", async () => {
    const terminal = await openTerminal("daleks --seed 7 --rules bsd", "Δ", { rows: 50 });
    await press(terminal, "?", /BSD robots \(no zapper/);
  });

  test("exits at its end, and leaves the last field in the shell", async () => {
    const terminal = await openTerminal("daleks --seed 7", "q quit", { rows: 40 });
    terminal.type("5".repeat(60));
    expect(await terminal.exited).toBe(0);
    expect(terminal.emulator.buffer.active.type).toBe("normal");
    expect(terminal.screen).toMatch(/ X [^]*Exterminate![^]*Game over: \d+ cosmic credits/);
  });
});

describeInTerminal("the train on the full screen", () => {
  async function openTrain() {
    const terminal = await openTerminal("train --seed 7 --length 100", "Energy for one cell");
    await press(terminal, "x\r", '"x" will not do');
    await press(terminal, "\r".repeat(6), "100/100");
    return terminal;
  }

  test("tells what orders will cost before Enter, then is seen to travel", async () => {
    const terminal = await openTrain();
    await press(terminal, "f12 b2", "Costs 14; ends on cell 10 with 86 energy.");
    await press(terminal, " g99", "That would break down!");
    await press(terminal, `${KEYS.backspace.repeat(4)}\r`, /Cell 10[^]*86\/100/);
    const cells = await everShown(terminal, (lines) => /Cell (\d+)/.exec(lines[0])?.[1]);
    expect(cells).toEqual(expect.arrayContaining(["3", "7", "12"]));
    await press(terminal, KEYS.up, "> f12 b2");
  });

  test("puts a mistyped line back to be mended", async () => {
    const terminal = await openTrain();
    await press(terminal, "f2 xf3\r", '"xf" is not a command');
    await press(terminal, "\x1b[3~\r", /Cell 5[^]*95\/100/);
  });

  test("is won by typing ahead, since a key ends any animation", async () => {
    const terminal = await openTrain();
    terminal.type(`${botCommands("train", { length: 100 }).join("\r")}\r `);
    expect(await terminal.exited).toBe(0);
    expect(terminal.screen).toMatch(/You win!.*Score: 1000/);
  });
});

describeInTerminal("snakes on the full screen", () => {
  test("plays itself, and a key skips to the same end as line play", async () => {
    const terminal = await openTerminal("snakes 3 --seed 7", "Player 0 rolls");
    terminal.type("x");
    expect(await terminal.exited).toBe(0);
    expect(terminal.screen).toContain(/Player \d wins.*/.exec(recre("snakes 3 --seed 7").out)[0]);
  });

  test("with --play waits for each roll", async () => {
    const terminal = await openTerminal("snakes 2 --seed 7 --play", "► (0) tile 0");
    await press(terminal, " ", "► (1) tile 0");
    await press(terminal, "\r", /Turn 2[^]*Player 1 rolls/);
  });
});

describeInTerminal("the dungeon on the full screen", () => {
  test("asks n or y and a name, then plays with single keys and a list of potions", async () => {
    const terminal = await openTerminal("dungeon --seed 7 --lang fr", "Nouvelle partie");
    await press(terminal, "nZoé\r", /Zoé.*Grignote le Rat[^]*200\/200 PV.*120\/120 PV/);
    await press(terminal, "à", " 20/120 PV");
    await press(terminal, "&", "Soin (dans 3 tours)");
    await press(terminal, `l${KEYS.down}`, /► 2 {2}défense/);
    await press(terminal, "\r", /Bouclier[^]*défense ×2/);
    await press(terminal, "i3", "Attaque (150)");
    await press(terminal, "0", "Palier 2/12");
  });

  test("--watch lets the bot play, with pause and step", async () => {
    const terminal = await openTerminal("dungeon --seed 7 --watch", "Bot: ");
    await press(terminal, " ", "Space go on");
    await press(terminal, KEYS.right.repeat(8), /Tier [3-9]/);
    terminal.type("q");
    expect(await terminal.exited).toBe(0);
  });
});

describeInTerminal("a replay", () => {
  test("pauses, steps both ways and runs to its end", async () => {
    const home = scratch();
    json("daleks --seed 7", [...Array(40).fill("t"), "save a.json"], home);
    const terminal = await openTerminal("replay a.json", "Space pause", { home });
    await press(terminal, ` ${KEYS.left.repeat(40)}`, /Teleports +0[^]*Space go on/);
    await press(terminal, KEYS.right.repeat(3), /Teleports +3[^]*move 3 of 40/);
    await press(terminal, KEYS.left, /Teleports +2/);
    await press(terminal, "\r", "The recording ends here");
    expect(await terminal.exited).toBe(0);
  });
});

describeInTerminal("the menu on the full screen", () => {
  test("keeps a result on screen through hasty keys, and shows no score of 0", async () => {
    const terminal = await openTerminal("--seed 7", "Dungeon");
    await press(terminal, `21${"5".repeat(60)}\rq`, / X [^]*Game over: 0 /);
    await leaveResult(terminal);
    await terminal.waitFor(/2 {2}Daleks {20}[^]*Game over: 0 /);
  });

  test("stays on the result, and deals again on r", async () => {
    const terminal = await openTerminal("--seed 7", "Dungeon");
    await press(terminal, `21${"5".repeat(60)}`, /r play again[^]*Game over/);
    await press(terminal, "r", /Seed 7[^]*q quit/);
  });

  test("asks who plays again after a friend's save, and only once", async () => {
    const home = scratch();
    writeFileSync(path.join(home, "ada.json"), saveAfter("dungeon", ["0"], { name: "Ada" }));
    const terminal = await openTerminal("--seed 7", "Dungeon", { home });
    await press(terminal, `5yada.json\r${"0".repeat(40)}`, /Ada[^]*r play again/);
    await press(terminal, "r", "[Camille]");
    await press(terminal, `Bob\r${"0".repeat(40)}`, /Bob[^]*r play again/);
    await press(terminal, "r", /Bob[^]*q quit/);
    const [{ scores }] = json("scores", [], home);
    expect(scores.map(({ name }) => name).sort()).toEqual(["Ada", "Bob"]);
  });

  test("comes back after a game, with its score and the games to resume", async () => {
    const terminal = await openTerminal(
      "--seed 7",
      /Memory[^]*Daleks[^]*train[^]*Snakes[^]*Dungeon/,
    );
    await press(terminal, `${KEYS.down}\r`, "Risky");
    await press(terminal, `1wz${"5".repeat(60)}`, "Game over");
    await leaveResult(terminal);
    await terminal.waitFor(/2 {2}Daleks +\d+ /);
    await press(terminal, "5nAda\r0q", /Resume: Dungeon[^]*Your game is kept/);
    await press(terminal, "6", /Ada.*Nibbles[^]*Game loaded/);
    await press(terminal, "qs", "Daleks (usual settings)");
    await press(terminal, "\rl", "Meilleurs scores");
    terminal.type("q");
    expect(await terminal.exited).toBe(0);
  });
});
