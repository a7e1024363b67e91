// On the real Python, as the explanations rest on its very words.

import { functionsOf } from "../../../bots/functions";
import { openSandbox } from "../../../desktop/src/study/sandbox-host";
import { DIST } from "../../../scripts/build-cli";
import { explainError, forgottenCalls } from "../../../web/src/coding/errors";
import { jobOf, python } from "../../support/bots";

const sandbox = openSandbox(1, DIST);
afterAll(() => sandbox.close());

const ours = functionsOf("daleks").map(({ name }) => name);
const job = jobOf("daleks");

test.each([
  ["while playing()\n  wait()", 2, "end with a colon"],
  ["print((1)", 2, "A ( is opened here"],
  ["wait())", 2, "This ) closes nothing"],
  ['print("a)', 2, "closing quote"],
  ['print "a"', 2, "print needs brackets"],
  ["if score() = 1: pass", 2, "write =="],
  ["print(“a”)", 2, "the sign “"],
  ["print(1 2)", 2, "A comma"],
  ["return", 2, "belongs in a function"],
  ["repeat 3:", 2, "cannot read this line"],
  ["if True:\nwait()", 3, "Line 2 ends with a colon"],
  ["  wait()", 2, "too far to the right"],
  ["if True:\n    wait()\n  wait()", 4, "not lined up"],
  ["wiat()", 2, "Did you mean wait?"],
  ["Teleporte()", 2, "Did you mean teleport?"],
  ["while true: pass", 2, "Did you mean True?"],
  ["count = 1\nprint(coun)", 3, "Did you mean count?"],
  ["step(nord)", 2, "A text needs quotes"],
  ["go()\ndef go(): pass", 2, "before this point"],
  ["del wait\nwait()", 3, "from recre import *"],
  ["n = 0\ndef f():\n  n += 1\nf()", 4, "global n"],
  ["if zappers > 0: pass", 2, "Put () after its name"],
  ["score = score()\nscore()", 3, "taken a function's name"],
  ["def f(): pass\nf() + 1", 3, "lack its return"],
  ['print("a" + 1)', 2, "do not mix"],
  ["for i in 3: pass", 2, "range(3)"],
  ["range(4 / 2)", 2, "whole number"],
  ["def f(a): pass\nf()", 3, "f() is not given"],
  ["step()", 2, "Write it as step(direction)."],
  ["heaps()[0]", 2, "no item at this place"],
  ['state()["x"]', 2, "no key 'x'"],
  ["heaps().add(1)", 2, "has no add"],
  ['int("a")', 2, "'a' is not a whole number"],
  ["1 / 0", 2, "by zero"],
  ["def f(): f()\nf()", 2, "calls itself"],
  ["import numpy", 2, "no module numpy"],
  ["wait()\ninput()", 3, "input()"],
])("%j is explained at line %d", async (code, line, meaning) => {
  const program = python("from recre import *", code);
  const { error } = await sandbox.play(program, job);
  const [en, fr] = (["en", "fr"] as const).map((lang) =>
    explainError(error, { ...program, ours }, lang),
  );
  expect([error.line, en]).toEqual([line, expect.stringContaining(meaning)]);
  expect(fr).not.toBe(en);
});

test("a function that is named and not called is pointed at, but not a variable or a text", () => {
  const source =
    'wait\nwhile not in_danger:\n  zap()\nscore = 1\nif score:\n  mine\ndef mine(): """\nwait\n"""';
  expect(forgottenCalls({ source, ours }, "en").map(({ line }) => line)).toEqual([1, 2, 6]);
});
