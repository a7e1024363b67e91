import { existsSync } from "node:fs";
import path from "node:path";
import { PseudoTerminal } from "../../scripts/pseudo-terminal";
import { posixTest, scratch } from "./command";
import { describeInTerminal } from "./terminal";

describeInTerminal("the terminal of the tests", () => {
  posixTest("loses nothing of a program that ends while the test is busy", async () => {
    const cwd = scratch();
    const text = "é".repeat(3000);
    const script = `printf ${text}; exec touch done <&- >&- 2>&-`;
    const terminal = await PseudoTerminal.start(["-c", script], { program: "sh", cwd });
    // Only Linux lets a program write that much before any of it is read.
    while (process.platform === "linux" && !existsSync(path.join(cwd, "done")));
    expect(await terminal.exited).toBe(0);
    expect(terminal.output).toBe(text);
  });
});
