import { json, recre } from "../../../support/in-process";
import { botCommands, TRAIN_DEFAULTS, WAIT_TO_DIE } from "../../../support/matches";

describe.each([
  [
    "en",
    [/Game over: \d+ cosmic credits/, /You win!.*Score: 1000/, /Player \d wins in/, /Victory! Ada/],
  ],
  [
    "fr",
    [
      /Partie finie : \d+ crédits? cosmique/,
      /Gagné !.*Score : 1000/,
      /Le joueur \d gagne en/,
      /Victoire ! Ada/,
    ],
  ],
])("from the menu, in %s", (lang, endings) => {
  test("each game is played to its end, and the menu comes back", async () => {
    const { status, out, err } = await recre(`--seed 7 --lang ${lang}`, [
      ...["2", "", ...(await json("daleks --seed 7", WAIT_TO_DIE)).slice(1).map(() => "5")],
      ...["train", ...TRAIN_DEFAULTS, ...botCommands("train")],
      ...["4", "3", "1"],
      ...["Donjon", "n", "Ada", ...botCommands("dungeon")],
      ...["s", "q"],
    ]);
    expect({ status, err }).toEqual({ status: 0, err: "" });
    for (const ending of endings) expect(out).toMatch(ending);
    expect(out.match(/^Récré - /gm)).toHaveLength(6);
    expect(out).toMatch(/1\. +1000 /);
  });
});

test("the menu switches language, explains a wrong choice and resumes a game", async () => {
  const { out } = await recre("--seed 7", ["9", "2", "2", "5", "quit", "l", "6"]);
  expect(out).toContain('"9" is not a choice here');
  expect(out).toMatch(/6 {2}Reprendre : Daleks.*1 coup[^]*Partie chargée[^]*Encore sûres 2/);
});

describe("the train's questions", () => {
  test("take defaults, explain a wrong answer and ask it again", async () => {
    const { out } = await recre("train --seed 7", ["", "2", "zero", "0", " 3 ", "", "250", ""]);
    expect(out.match(/Lots of crates \[5\]:/g)).toHaveLength(3);
    expect(out).toContain('"zero" will not do: it must be a whole number from 1 to 98.');
    expect(out).toMatch(/250\/250[^]*the crane 2\.[^]*Crates: (\d at \d+, ){2}\d at \d+\./);
  });

  test("are not asked when an option has answered", async () => {
    const { out } = await recre("train --seed 7 --lots 2 --energy 300", TRAIN_DEFAULTS.slice(2));
    expect(out).not.toMatch(/Lots of crates|Most energy/);
    expect(out).toContain("300/300");
  });

  test("start again when the answers cannot go together", async () => {
    const { status, out } = await recre("train --seed 7", [
      "",
      "",
      "60",
      "60",
      "",
      "",
      ...TRAIN_DEFAULTS,
    ]);
    expect(out).toMatch(/need 120 cells[^]*Lots of crates[^]*Warehouse/);
    expect(status).toBe(0);
  });
});

test("a train line with a typing error points at it", async () => {
  const { out } = await recre("train --seed 7", [...TRAIN_DEFAULTS, "f3 lod 2"]);
  expect(out).toContain('  f3 lod 2\n     ^\n"lod" is not a command.');
});

describe("the dungeon", () => {
  test("opens with n or y, then asks the name", async () => {
    const { out } = await recre("dungeon --seed 7", ["x", " N ", "Ada", "0"]);
    expect(out).toMatch(/"x" is not a choice here: type n, y\.[^]*name[^]*Ada strikes for 100/);
  });

  test("shows both HP totals after anything that changes them", async () => {
    const { out } = await recre("dungeon --seed 7 --name Ada", ["0", "1", "drink full"]);
    const changes = out.split("\n").filter((line) => /strikes|hits|heals|drinks/.test(line));
    expect(changes).toHaveLength(5);
    for (const line of changes) expect(line).toMatch(/\[Ada \d+\/200, Nibbles 20\/120 HP\]$/);
  });

  test("ends on Game Over for a hero who only attacks, in either language", async () => {
    for (const lang of ["en", "fr"]) {
      expect(
        (await recre(`dungeon --seed 7 --name Ada --lang ${lang}`, Array(40).fill("0"))).out,
      ).toContain("Game Over");
    }
  });

  test("never lets a name's control characters through", async () => {
    const { out } = await recre("dungeon --seed 7", ["n", "A\x1b[31m\x07\u009b\u202eda", "0"]);
    expect(out).toContain("da strikes");
    expect(out).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  });
});

test("snakes narrates every roll of a whole game with no input", async () => {
  const rolls = (await json("snakes 3 --seed 7")).length - 1;
  expect((await recre("snakes 3 --seed 7")).out.match(/^Player \d rolls \d/gm)).toHaveLength(rolls);
});

test("with --play, people roll in turn, and there is no hint", async () => {
  const { out } = await recre("snakes 2 --play --seed 7", ["", "hint", "LANCER"]);
  expect(out).toMatch(/Player 0 to roll[^]*Player 1 to roll[^]*pure luck[^]*Player 1 rolls/);
});

test("letter case, accents, spaces, CRLF and the language make no difference", async () => {
  const tidy = await json("daleks --seed 7", ["9", "t", "undo", "4"]);
  expect(
    await json("daleks --seed 7", ["\ufeff Nord-Est\r", "TÉLÉPORTER  \r", "Annuler", "\touest"]),
  ).toEqual(tidy);
});

test.each(["daleks", "dungeon --name Ada", "snakes 2 --play"])("help explains %s", async (call) => {
  expect((await recre(call, ["help"])).out).toMatch(/^(help, )?quit +\w/m);
  expect((await recre(`${call} --lang fr`, ["aide"])).out).toMatch(/^(aide, )?quitter +\w/m);
});

test("--no-art says in words what the drawings show", async () => {
  const { out } = await recre("daleks --seed 7 --no-art");
  expect(out).toMatch(/Zappers 1\.[^]*Nearest Daleks: 1 east 5 north, 15 north/);
  for (const call of ["", "train --watch", "snakes 2", "dungeon --name Ada"]) {
    expect((await recre(`${call} --no-art`)).out).not.toMatch(/[\u2500-\u25ff]/);
  }
});
