import { recre } from "../../../support/command";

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

  test("has a help in both languages, and no drawing under --no-art", () => {
    expect(play(["help"])).toMatch(/^(help, )?quit +\w/m);
    expect(play(["b", "ab"])).not.toMatch(/[\u2500-\u25ff]/);
    const { out } = recre("memory --lang fr --ascii", ["aide"]);
    expect(out).toMatch(/^(aide, )?quitter +\w/m);
    expect(out).toMatch(/^[ -~\n]{100,}$/);
  });

  test("from the menu, stays dark after X until reset", () => {
    expect(recre("--no-art", ["memory", "a", "ab", "b", "reset"]).out).toMatch(
      /X\n> ab\nBye\nThe board has stopped.*\n> b\nThe board has stopped.*\n> reset\nD\n/,
    );
  });
});
