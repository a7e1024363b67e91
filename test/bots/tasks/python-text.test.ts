import fc from "fast-check";
import { bareLines, countInstructions } from "../../../bots/tasks/python-text";
import { fuzzOptions } from "../../support/fuzz";

const PIECES = ['"', "'", '"""', "'''", "\\", "#", ";", "\n", "\r\n", " ", "x = 1", "load()"];
const sources = fc.array(fc.constantFrom(...PIECES), { maxLength: 30 }).map((all) => all.join(""));

test("any text keeps its lines, and loses its comments", () => {
  fc.assert(
    fc.property(sources, (source) => {
      expect(bareLines(source)).toHaveLength(source.split("\n").length);
      expect(bareLines(source).join()).not.toContain("#");
      expect(countInstructions(`# a; b\n${source}`)).toBe(countInstructions(source));
    }),
    fuzzOptions(200),
  );
});
