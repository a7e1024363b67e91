import { json, recre, start } from "../../../support/command";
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
  test("each game is played to its end, and the menu comes back", () => {
    const { status, out, err } = recre(`--seed 7 --lang ${lang}`, [
      ...[
        "2",
        "",
        ...json("daleks --seed 7", WAIT_TO_DIE)
          .slice(1)
          .map(() => "5"),
      ],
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

test("the menu switches language, explains a wrong choice and resumes a game", () => {
  const { out } = recre("--seed 7", ["9", "2", "2", "5", "quit", "l", "6"]);
  expect(out).toContain('"9" is not a choice here');
  expect(out).toMatch(/6 {2}Reprendre : Daleks.*1 coup[^]*Partie chargée[^]*Encore sûres 2/);
});

describe("the train's questions", () => {
  test("take defaults, explain a wrong answer and ask it again", () => {
    const { out } = recre("train --seed 7", ["", "2", "zero", "0", " 3 ", "", "250", ""]);
    expect(out.match(/Lots of crates \[5\]:/g)).toHaveLength(3);
    expect(out).toContain('"zero" will not do: it must be a whole number from 1 to 98.');
    expect(out).toMatch(/250\/250[^]*the crane 2\.[^]*Crates: (\d at \d+, ){2}\d at \d+\./);
  });

  test("are not asked when an option has answered", () => {
    const { out } = recre("train --seed 7 --lots 2 --energy 300", TRAIN_DEFAULTS.slice(2));
    expect(out).not.toMatch(/Lots of crates|Most energy/);
    expect(out).toContain("300/300");
  });

  test("start again when the answers cannot go together", () => {
    const { status, out } = recre("train --seed 7", [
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

test("a train line with a typing error points at it", () => {
  const { out } = recre("train --seed 7", [...TRAIN_DEFAULTS, "f3 lod 2"]);
  expect(out).toContain('  f3 lod 2\n     ^\n"lod" is not a command.');
});

describe("the dungeon", () => {
  test("opens with n or y, then asks the name", () => {
    const { out } = recre("dungeon --seed 7", ["x", " N ", "Ada", "0"]);
    expect(out).toMatch(/"x" is not a choice here: type n, y\.[^]*name[^]*Ada strikes for 100/);
  });

  test("shows both HP totals after anything that changes them", () => {
    const { out } = recre("dungeon --seed 7 --name Ada", ["0", "1", "drink full"]);
    const changes = out.split("\n").filter((line) => /strikes|hits|heals|drinks/.test(line));
    expect(changes).toHaveLength(5);
    for (const line of changes) expect(line).toMatch(/\[Ada \d+\/200, Nibbles 20\/120 HP\]$/);
  });

  test("ends on Game Over for a hero who only attacks, in either language", () => {
    for (const lang of ["en", "fr"]) {
      expect(
        recre(`dungeon --seed 7 --name Ada --lang ${lang}`, Array(40).fill("0")).out,
      ).toContain("Game Over");
    }
  });

  test("never lets a name's control characters through", () => {
    const { out } = recre("dungeon --seed 7", ["n", "A\x1b[31m\x07\u009b\u202eda", "0"]);
    expect(out).toContain("da strikes");
    expect(out).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  });
});

test("snakes narrates every roll of a whole game with no input", () => {
  const rolls = json("snakes 3 --seed 7").length - 1;
  expect(recre("snakes 3 --seed 7").out.match(/^Player \d rolls \d/gm)).toHaveLength(rolls);
});

test("with --play, people roll in turn, and there is no hint", () => {
  const { out } = recre("snakes 2 --play --seed 7", ["", "hint", "LANCER"]);
  expect(out).toMatch(/Player 0 to roll[^]*Player 1 to roll[^]*pure luck[^]*Player 1 rolls/);
});

test("letter case, accents, spaces, CRLF and the language make no difference", () => {
  const tidy = json("daleks --seed 7", ["9", "t", "undo", "4"]);
  expect(
    json("daleks --seed 7", ["\ufeff Nord-Est\r", "TÉLÉPORTER  \r", "Annuler", "\touest"]),
  ).toEqual(tidy);
});

test.each(["daleks", "dungeon --name Ada", "snakes 2 --play", "memory"])(
  "help explains %s",
  (call) => {
    expect(recre(call, ["help"]).out).toMatch(/^(help, )?quit +\w/m);
    expect(recre(`${call} --lang fr`, ["aide"]).out).toMatch(/^(aide, )?quitter +\w/m);
  },
);

test("--no-art says in words what the drawings show", () => {
  const { out } = recre("daleks --seed 7 --no-art");
  expect(out).toMatch(/Zappers 1\.[^]*Nearest Daleks: 1 east 5 north, 15 north/);
  for (const call of ["", "train --watch", "snakes 2", "dungeon --name Ada", "memory"]) {
    expect(recre(`${call} --no-art`).out).not.toMatch(/[\u2500-\u25ff]/);
  }
});

describe("the memory game in lines", () => {
  const LIST = ["heart", "diamond", "happy", "square"];
  const play = (presses) => recre("memory --seed 7 --no-art", presses).out;
  const picks = (out) => {
    const [, ...pictures] = [...out.matchAll(/^(\w+)\n(\w+)\n\?$/gm)].at(-1);
    return pictures.flatMap((picture) => [...Array(LIST.indexOf(picture)).fill("b"), "ab"]);
  };

  test("can be won by reading it", () => {
    const presses = ["B", "a+b"];
    for (let round = 0; round < 2; round++) presses.push(...picks(play(presses)));
    expect(play(presses)).toMatch(/Congratulations!\n4\nS\n/);
    expect(play([...presses, "b", "ab", "reset"])).toMatch(/> ab\nBye\nYou win! Score: 4.\n$/);
  });

  test("from the menu, stays dark after X until reset", () => {
    expect(recre("--no-art", ["memory", "a", "ab", "b", "reset"]).out).toMatch(
      /X\n> ab\nBye\nThe board has stopped.*\n> b\nThe board has stopped.*\n> reset\nD\n/,
    );
  });
});

test.each(["daleks --watch", "snakes 6 --json", "daleks --json", "--help"])(
  "%s ends quietly when its reader leaves",
  async (call) => {
    const { child, seen, ended } = start(call);
    child.stdout.destroy();
    child.stdin.write("5\n5\n");
    expect(await ended).toBe(0);
    expect(seen.err).toBe("");
  },
);
