import { nameOf } from "../../microbit/board/bitmap";
import { KEYS } from "../../scripts/pseudo-terminal";
import { describeInTerminal, openTerminal, placeOf, press } from "../support/terminal";

const LIST = ["Heart", "Diamond", "Happy", "Square"];

/** What the 25 LEDs on the screen show, by name. */
function showing(terminal) {
  const { x, y } = placeOf(terminal, "(● ●)");
  const five = [0, 1, 2, 3, 4];
  const lit = (row, column) => terminal.lines[y + 2 + 2 * row]?.[x - 7 + 5 * column] === "█";
  return nameOf(
    five.map((row) => five.map((column) => (lit(row, column) ? "#" : ".")).join("")).join("\n"),
  );
}

describeInTerminal("the memory game on the full screen", () => {
  test("is won by watching the LEDs", async () => {
    const terminal = await openTerminal("memory --seed 7", "A+B select");
    const see = (name) => () => showing(terminal) === name;
    await terminal.waitFor(see("D"));
    await press(terminal, KEYS.right, see("S"));
    terminal.type(" ");
    for (let round = 0; round < 2; round++) {
      await terminal.waitFor(see(""));
      const pictures = new Set<string>();
      await terminal.waitFor(() => pictures.add(showing(terminal)).has("?"));
      await terminal.waitFor(see("Heart"));
      const picks = [...pictures].filter((name) => LIST.includes(name));
      terminal.type(picks.map((name) => `${"b".repeat(LIST.indexOf(name))}\r`).join(""));
    }
    await terminal.waitFor("Congratulations!");
  });

  test("goes dark on X, and starts again on reset", async () => {
    const terminal = await openTerminal("memory --lang fr", "A+B valider");
    await press(terminal, "a", () => showing(terminal) === "X");
    await press(terminal, " ", "Bye (au revoir)");
    await press(terminal, "b", "La carte est arrêtée");
    await press(terminal, "r", () => showing(terminal) === "D");
    terminal.type("q");
    expect(await terminal.exited).toBe(0);
  });
});
