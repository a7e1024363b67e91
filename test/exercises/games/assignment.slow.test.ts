import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { json, recre, scratch } from "../../support/command";
import { BROKEN, CARRIER, DELIVERIES } from "../../support/game-programs";
import { ROOT } from "../../support/paths";

test("the command marks a class on a game exercise, finds a copy, and gives a starter that keeps its secrets", () => {
  const folder = scratch();
  const starter = path.join(folder, "Cy.py");
  expect(recre(["exercises", DELIVERIES, "--starter", starter]).status).toBe(0);
  expect(readFileSync(starter, "utf8")).toMatch(/^# Deliveries\n[^]*\nfrom recre import \*\n/);
  expect(readFileSync(starter, "utf8")).not.toMatch(/Hidden|7be04/);
  writeFileSync(path.join(folder, "Ada.py"), CARRIER);
  writeFileSync(path.join(folder, "Bob.py"), BROKEN);
  const copied = readFileSync(path.join(ROOT, "examples/bots/train/starter.py"), "utf8");
  writeFileSync(path.join(folder, "Dan.py"), copied);
  writeFileSync(path.join(folder, "Eve.py"), copied.replaceAll("line", "ligne"));

  const [report] = json(["check", folder, "--exercise", DELIVERIES]);
  const [ada, bob, cy] = report.submissions;
  expect(ada.criteria.map(({ verdict }) => verdict)).toEqual(["pass", "fail", "pass", "pass"]);
  expect([ada.mark, bob.mark, cy.mark]).toEqual([6, 0, 0]);
  expect(ada.criteria[1].reason).toMatch(/^Level 2: /);
  expect(bob.criteria[3].reason).toBe(
    "Game 1 of 3, line 3. NameError: name 'laod' is not defined.",
  );
  expect(cy.criteria[2].reason).toBe("Hidden siding. The program has ended, but the game has not.");
  expect(report.similar).toMatchObject([{ a: "Dan", b: "Eve" }]);
});
