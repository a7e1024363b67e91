import { decodeExactly, decodeText } from "../../common/text";

const TEXT = "Zoé \ufffd";

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16 LE", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["UTF-16 BE", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
])("%s is read whole, even with U+FFFD in it", (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
  expect(decodeExactly(bytes, "a.json")).toEqual({ ok: true, value: TEXT });
});

test("an accent in Windows-1252 is marked as lost, or refused", () => {
  const bytes = Buffer.from("Zoé!", "latin1");
  expect(decodeText(bytes)).toBe("Zo\ufffd!");
  expect(decodeExactly(bytes, "a.json")).toEqual({
    ok: false,
    error: { code: "notUtf8", file: "a.json", isBinary: false },
  });
});
