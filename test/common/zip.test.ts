import fc from "fast-check";
import { strFromU8, strToU8, zipSync } from "fflate";
import { isZip, readZip } from "../../common/zip";

const LIMITS = { files: 5, bytes: 10_000 };
const HEADER = Buffer.from("PK\x01\x02", "latin1");

const zip = (files: Record<string, string>, level: 0 | 6 = 6) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])),
      { level, mtime: "2020-01-01" },
    ),
  );

function contents(bytes: Uint8Array) {
  const listed = readZip(bytes, LIMITS);
  if (!listed.ok) return listed.error.code;
  return Object.fromEntries(
    listed.value.map((entry) => {
      const content = entry.read();
      return [entry.path, content.ok ? strFromU8(content.value) : content.error];
    }),
  );
}

test.each([0, 6] as const)("a zip packed at level %i gives back its files", (level) => {
  const files = { "a/main.ts": "let x = 1\n".repeat(99), "Zoé.txt": "é", empty: "" };
  expect(isZip(zip(files, level))).toBe(true);
  expect(contents(zip(files, level))).toEqual(files);
  expect(contents(zip({}))).toEqual({});
});

test("folders and litter are dropped, and do not count", () => {
  const litter = ["a/", "__MACOSX/a/._b", "a/.DS_Store", "a/._b", "Thumbs.db", "a/.git/HEAD"];
  const files = { ...Object.fromEntries(litter.map((name) => [name, ""])), "a/b": "kept" };
  expect(contents(zip(files))).toEqual({ "a/b": "kept" });
});

test("an empty folder is listed on request", () => {
  const listed = readZip(zip({ "Ada/": "" }), LIMITS, { folders: true });
  expect(listed).toMatchObject({ value: [{ path: "Ada/", size: 0 }] });
});

test("paths lose their dots and backslashes", () => {
  const files = { "../../a": "1", "/b//./c": "2", "d\\e": "3", "f/..g": "4" };
  expect(contents(zip(files))).toEqual({ a: "1", "b/c": "2", "d/e": "3", "f/..g": "4" });
});

test("names are read as Windows and macOS write them", () => {
  const renamed = (name: Buffer) => {
    const bytes = zip({ ["x".repeat(name.length)]: "" });
    name.copy(bytes, bytes.indexOf(HEADER) + 46);
    return contents(bytes);
  };
  expect(renamed(Buffer.from([0x5a, 0x6f, 0x82]))).toEqual({ Zoé: "" });
  expect(renamed(Buffer.from("Zoe\u0301"))).toEqual({ Zoé: "" });
});

test("a zip64 file is read", () => {
  const written = // by `zip -fz`, which holds "hi" in a.txt
    "UEsDBC0AAAAAABc2ml2sKpPY//////////8FABQAYS50eHQBABAAAgAAAAAAAAACAAAAAAAAAGhpUEsBAh4DLQAAAAAAFzaaXawqk9gCAAAA/////wUADAAAAAAAAQAAAKSBAAAAAGEudHh0AQAIAAIAAAAAAAAAUEsGBiwAAAAAAAAAHgMtAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAD8AAAAAAAAAOQAAAAAAAABQSwYHAAAAAHgAAAAAAAAAAQAAAFBLBQYAAAAAAQABAD8AAAD/////AAA=";
  expect(contents(Buffer.from(written, "base64"))).toEqual({ "a.txt": "hi" });
});

test("the limits hold before anything is unpacked", () => {
  expect(contents(zip({ a: "x".repeat(6000), b: "x".repeat(4001) }))).toBe("tooManyBytes");
  expect(contents(zip({ a: "", b: "", c: "", d: "", e: "", f: "" }))).toBe("tooManyFiles");
});

test.each([
  ["a false size", 24, 9, "damaged"],
  ["a wrong checksum", 16, 9, "damaged"],
  ["a password", 8, 1, "encrypted"],
  ["another compression", 10, 14, "unsupported"],
])("%s costs only its own file", (_, offset, value, code) => {
  const bytes = zip({ a: "x".repeat(5000), b: "whole" });
  bytes.writeUInt16LE(value, bytes.indexOf(HEADER) + offset);
  expect(contents(bytes)).toEqual({ a: { code }, b: "whole" });
});

test("a cut zip is damaged, and a changed byte never changes a file unnoticed", () => {
  const text = "basic.showNumber(1)\n".repeat(20);
  const whole = zip({ a: text });
  fc.assert(
    fc.property(fc.nat(whole.length - 1), fc.nat(255), (at, byte) => {
      expect(contents(whole.subarray(0, at))).toBe("damaged");
      const read = contents(whole.map((old, index) => (index === at ? byte : old)));
      const texts = typeof read === "string" ? [] : Object.values(read);
      expect(texts.filter((found) => typeof found === "string" && found !== text)).toEqual([]);
    }),
    { seed: 1, numRuns: 300 },
  );
});
