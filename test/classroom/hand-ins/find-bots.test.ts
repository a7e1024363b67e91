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
  const files = filesOf(named(...paths, "Max/a.py", "Max/a.js", "Ned.docx"));
  const { bots, leftOut } = await findBots(files, 1, "en");
  expect(bots.map(({ name, text }) => [name, text])).toEqual([
    ["Ivy", paths[0]],
    ["Jo", paths[1]],
    ["Kim", paths[2]],
    ["Lou", paths[4]],
  ]);
  expect(leftOut.map(({ reason }) => reason)).toEqual([
    expect.stringMatching(/^Lou\/a.py .* last version/),
    expect.stringMatching(/^Max handed in several/),
    expect.stringMatching(/^Ned: .*ask for/),
  ]);
});
