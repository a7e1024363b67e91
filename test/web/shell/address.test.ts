import fc from "fast-check";
import { makeAddress, parseAddress, withChecksum } from "../../../web/src/shell/address";
import { fuzzOptions } from "../../support/fuzz";

const LEVEL = "recre-level 1\n@ . . . D\n. . . . D\n. . . . .\n";

test.each([
  ["seed", withChecksum(makeAddress("daleks", { seed: "123456" }))],
  ["accented seed", withChecksum(makeAddress("daleks", { seed: "été 6B", rules: "risky" }))],
  ["level", makeAddress("daleks", { level: LEVEL })],
  ["file", makeAddress("snakes", { board: "b" }, { b: Buffer.from("3,17\n48,20\n50,71\n") })],
])("a link with a %s shows a cut, wherever it falls", (_, address) => {
  // A level is whole without its last line break.
  const whole = address.replace(/%0A$/, "");
  expect([address, whole].map((each) => parseAddress(each).isCut)).toEqual([false, false]);
  for (let end = address.indexOf("="); end < whole.length; end++) {
    expect([end, parseAddress(whole.slice(0, end)).isCut]).toEqual([end, true]);
  }
});

test("a link may gain a language or be escaped otherwise, but not gain a sentence's full stop", () => {
  const link = withChecksum("#/daleks?seed=a+b");
  // Links are kept for years, so this value must never change.
  expect(link).toBe("#/daleks?sum=in8r88&seed=a+b");
  const changed = [`${link}&lang=fr`, link.replace("+", "%20"), `${link}.`];
  expect(changed.map((each) => parseAddress(each).isCut)).toEqual([false, false, true]);
});

test("an address that is typed, or that has no option, needs no checksum", () => {
  expect(makeAddress("daleks", { seed: 7 })).toBe("#/daleks?seed=7");
  expect(parseAddress("#/daleks?seed=7").isCut).toBe(false);
  expect(withChecksum("#/exercise/dice")).toBe("#/exercise/dice");
});

test("any text is an address, which a checksum leaves as it is, however often it is added", () => {
  const piece = fc.oneof(fc.constantFrom(..."#/?&=%+\n", "%C3", "lang", "file:"), fc.string());
  const property = fc.property(fc.array(piece), (pieces) => {
    const read = (address) => {
      const { query, ...rest } = parseAddress(address);
      return { ...rest, query: [...query] };
    };
    const address = pieces.join("");
    expect(read(withChecksum(withChecksum(address)))).toEqual(read(address));
  });
  fc.assert(property, fuzzOptions(100));
});
