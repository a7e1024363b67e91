import { gameNamed } from "../../../games/catalogue";
import { dealMatch } from "../../../games/core/opening";
import { Session } from "../../../games/core/session";
import { parseSave } from "../../../games/core/storage/save-format";
import { valueOf } from "../../support/rules";

const [daleks, train] = [gameNamed("daleks"), gameNamed("train")];

afterEach(() => jest.restoreAllMocks());

test("a recorded move that is longer than any real one is no move", () => {
  const { match } = valueOf(dealMatch(train, {}, "7"));
  expect(match.moveOf("f 1".padEnd(100))).toEqual({ type: "forward", cells: 1 });
  expect(match.moveOf("f 1".padEnd(101))).toBeUndefined();
});

test("another program's JSON is refused without being parsed", () => {
  const parse = jest.spyOn(JSON, "parse");
  expect(parseSave("[[], []]", "a", [train.rules])).toMatchObject({ error: { code: "notASave" } });
  expect(parse).not.toHaveBeenCalled();
});

test.each([
  [{}, /random cell[^]*each wave/],
  [{ level: "zap" }, /no teleport[^]*if the level gives/],
])("the help of Daleks with %j tells what teleports and zappers it has", (given, help) => {
  const session = new Session(daleks, valueOf(dealMatch(daleks, given, "7")), "en");
  expect(session.run("help").fields.help).toMatch(help);
});
