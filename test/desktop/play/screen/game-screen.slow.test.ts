import { describeInTerminal, openTerminal, press } from "../../../support/terminal";

const pasted = (text) => `\x1b[200~${text}\x1b[201~`;

describeInTerminal("a paste on the full screen", () => {
  test("moves nothing, but goes into a typed line", async () => {
    const terminal = await openTerminal("daleks --seed 7", "q quit");
    expect(terminal.emulator.modes.bracketedPasteMode).toBe(true);
    await press(terminal, `${pasted("tt refer 123")}u`, "There is no move to undo.");
    await press(terminal, `:${pasted("teleport\n")}`, ": teleport");
    await press(terminal, "\r", /Teleports +1/);
    await terminal.interrupt();
    expect(terminal.emulator.modes.bracketedPasteMode).toBe(false);
  });

  test("is run whole up to 64 KB, and refused past that", async () => {
    const terminal = await openTerminal("daleks --seed 7", "q quit");
    const line = (bytes) => `:${pasted("t".padStart(bytes))}\r`;
    await press(terminal, line(64 * 1024), /Teleports +1/);
    await press(terminal, line(64 * 1024 + 1), /Teleports +1[^]*longer than 64 KB/);
  });
});
