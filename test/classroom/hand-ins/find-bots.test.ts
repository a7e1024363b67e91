import { findBots } from "../../../classroom/hand-ins/find-bots";
import { filesOf } from "../../support/files";
import { named } from "../../support/hand-ins";

test("a bot goes by its student, whatever its file is called", async () => {
  const paths = [
    "Ivy/bot.py",
    "Jo/Ivy.py",
    "Kim_3_assignsubmission_file/a.js",
    "Lou/a.py",
    "Lou/a (1).py",
  ];
  const files = filesOf(named(...paths, "Max/a.py", "Max/b.js", "Ned.docx"));
  const { bots, leftOut } = await findBots(files, 1);
  expect(bots.map(({ name, text }) => [name, text])).toEqual([
    ["Ivy", paths[0]],
    ["Jo", paths[1]],
    ["Kim", paths[2]],
    ["Lou", paths[4]],
  ]);
  expect(leftOut.map(({ reason }) => reason.en)).toEqual([
    expect.stringMatching(/^Lou\/a.py .* last version/),
    expect.stringMatching(/^Max handed in several/),
    expect.stringMatching(/^Ned: .*ask for/),
  ]);
});

test("each choice that is offered for a student with several programs makes that one play", async () => {
  const paths = ["Ada/bot.py", "Max/fast.py", "Max/safe.py", "Zoe/one/main.py", "Zoe/two/main.py"];
  const files = filesOf(named(...paths));
  const choices = (await findBots(files, 1)).leftOut.flatMap((one) => one.choices);
  expect(choices.map(({ name }) => name)).toEqual([
    "fast.py",
    "safe.py",
    "one/main.py",
    "two/main.py",
  ]);
  for (const { answer } of choices) {
    const { bots } = await findBots(files, 1, [answer]);
    expect(bots.map(({ text }) => text)).toEqual([paths[0], answer]);
  }
  const { bots, picked } = await findBots(files, 1, ["Max/safe", "nothing", "two"]);
  expect(bots.map(({ text }) => text)).toEqual([paths[0], paths[2], paths[4]]);
  expect(picked).toEqual(["Max/safe", "two"]);
});
