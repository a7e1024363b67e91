import { nameOf } from "../../../../microbit/board/bitmap";
import { KEYS } from "../../../../scripts/pseudo-terminal";
import { describeInTerminal, openTerminal, placeOf, press } from "../../../support/terminal";
import { everShown } from "../../../support/history";

const LIST = ["Heart", "Diamond", "Happy", "Square"];

/** What the 25 LEDs on a screen show, by name. */
function showing({ lines }) {
  const { x, y } = placeOf({ lines }, "(● ●)");
  const five = [0, 1, 2, 3, 4];
  const lit = (row, column) => lines[y + 2 + 2 * row]?.[x - 7 + 5 * column] === "█";
  return nameOf(
    five.map((row) => five.map((column) => (lit(row, column) ? "#" : ".")).join("")).join("\n"),
  );
}

/** The two pictures that came before the latest question mark. */
async function lastPictures(terminal) {
  const shown = await everShown(terminal, (lines) => showing({ lines }));
  const pictures = shown.slice(0, shown.lastIndexOf("?")).filter((name) => LIST.includes(name));
  return pictures.slice(-2);
}

describeInTerminal("the memory game on the full screen", () => {
  test("is won by watching the LEDs", async () => {
    const terminal = await openTerminal("memory --seed 7", "A+B select");
    await terminal.waitFor(() => showing(terminal) === "D");
    await press(terminal, KEYS.right, () => showing(terminal) === "S");
    terminal.type(" ");
    for (let round = 0; round < 2; round++) {
      await terminal.waitFor("find picture 1 of 2");
      const picks = await lastPictures(terminal);
      const [first, second] = picks.map((name) => `${"b".repeat(LIST.indexOf(name))}\r`);
      await press(terminal, first, "find picture 2 of 2");
      await press(terminal, second, /find picture 1 of 2|Congratulations!/);
    }
    expect(terminal.screen).toContain("Congratulations!");
  });

  test("exits after Bye, and leaves the board in the shell", async () => {
    const terminal = await openTerminal("memory", "A+B select");
    await terminal.waitFor(() => showing(terminal) === "D");
    await press(terminal, "a", () => showing(terminal) === "X");
    terminal.type(" ");
    expect(await terminal.exited).toBe(0);
    expect(terminal.emulator.buffer.active.type).toBe("normal");
    expect(terminal.screen).toMatch(/\(● ●\)[^]*Bye/);
  });

  test("from the menu, goes dark on X, and starts again on reset", async () => {
    const terminal = await openTerminal("--lang fr", "Donjon");
    await press(terminal, "1", "A+B valider");
    await terminal.waitFor(() => showing(terminal) === "D");
    await press(terminal, "a", () => showing(terminal) === "X");
    await press(terminal, " ", "La carte est arrêtée");
    const saidBye = (lines) => lines.join().includes("Bye (au revoir)");
    expect(await everShown(terminal, saidBye)).toContain(true);
    await press(terminal, "r", () => showing(terminal) === "D");
    await press(terminal, "q", "Donjon");
    terminal.type("q");
    expect(await terminal.exited).toBe(0);
  });
});
