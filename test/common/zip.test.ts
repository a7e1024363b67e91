import fc from "fast-check";
import { strFromU8, strToU8, zipSync } from "fflate";
import { isZip, readZip } from "../../common/zip";
import { fuzzOptions } from "../support/fuzz";

const LIMITS = { files: 5, bytes: 10_000 };
const HEADER = Buffer.from("PK\x01\x02", "latin1");

const zip = (files: Record<string, string>, level: 0 | 6 = 6) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])),
      { level, mtime: "2020-01-01" },
    ),
  );

async function contents(bytes: Uint8Array) {
  const listed = await readZip(bytes, LIMITS);
  if (!listed.ok) return listed.error.code;
  return Object.fromEntries(
    await Promise.all(
      listed.value.map(async (entry) => {
        const content = await entry.read();
        return [entry.path, content.ok ? strFromU8(content.value) : content.error];
      }),
    ),
  );
}

test.each([0, 6] as const)("a zip packed at level %i gives back its files", async (level) => {
  const files = { "a/main.ts": "let x = 1\n".repeat(99), "Zoé.txt": "é", empty: "" };
  expect(isZip(zip(files, level))).toBe(true);
  expect(await contents(zip(files, level))).toEqual(files);
  expect(await contents(zip({}))).toEqual({});
});

test("folders and litter are dropped, and do not count", async () => {
  const litter = ["a/", "__MACOSX/a/._b", "a/.DS_Store", "a/._b", "Thumbs.db", "a/.git/HEAD"];
  const files = { ...Object.fromEntries(litter.map((name) => [name, ""])), "a/b": "kept" };
  expect(await contents(zip(files))).toEqual({ "a/b": "kept" });
});

test("an empty folder is listed on request", async () => {
  const listed = await readZip(zip({ "Ada/": "" }), LIMITS, { folders: true });
  expect(listed).toMatchObject({ value: [{ path: "Ada/", size: 0 }] });
});

test("paths lose their dots and backslashes", async () => {
  const files = { "../../a": "1", "/b//./c": "2", "d\\e": "3", "f/..g": "4" };
  expect(await contents(zip(files))).toEqual({ a: "1", "b/c": "2", "d/e": "3", "f/..g": "4" });
});

test("names are read as Windows and macOS write them", async () => {
  const renamed = (name: Buffer) => {
    const bytes = zip({ ["x".repeat(name.length)]: "" });
    name.copy(bytes, 30);
    name.copy(bytes, bytes.indexOf(HEADER) + 46);
    return contents(bytes);
  };
  expect(await renamed(Buffer.from([0x5a, 0x6f, 0x82]))).toEqual({ Zoé: "" });
  expect(await renamed(Buffer.from([0x4c, 0xd4, 0x56, 0xc6]))).toEqual({ LÈVã: "" });
  expect(await renamed(Buffer.from("Zoe\u0301"))).toEqual({ Zoé: "" });
});

test("a zip64 file is read", async () => {
  const written = // by `zip -fz`, which holds "hi" in a.txt
    "UEsDBC0AAAAAABc2ml2sKpPY//////////8FABQAYS50eHQBABAAAgAAAAAAAAACAAAAAAAAAGhpUEsBAh4DLQAAAAAAFzaaXawqk9gCAAAA/////wUADAAAAAAAAQAAAKSBAAAAAGEudHh0AQAIAAIAAAAAAAAAUEsGBiwAAAAAAAAAHgMtAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAD8AAAAAAAAAOQAAAAAAAABQSwYHAAAAAHgAAAAAAAAAAQAAAFBLBQYAAAAAAQABAD8AAAD/////AAA=";
  expect(await contents(Buffer.from(written, "base64"))).toEqual({ "a.txt": "hi" });
});

test("the limits hold before anything is unpacked", async () => {
  expect(await contents(zip({ a: "x".repeat(6000), b: "x".repeat(4001) }))).toBe("tooManyBytes");
  expect(await contents(zip({ a: "", b: "", c: "", d: "", e: "", f: "" }))).toBe("tooManyFiles");
});

test.each([
  ["a false size", 24, 9, "damaged"],
  ["a wrong checksum", 16, 9, "damaged"],
  ["a password", 8, 1, "encrypted"],
  ["another compression", 10, 14, "unsupported"],
])("%s costs only its own file", async (_, offset, value, code) => {
  const bytes = zip({ a: "x".repeat(5000), b: "whole" });
  bytes.writeUInt16LE(value, bytes.indexOf(HEADER) + offset);
  expect(await contents(bytes)).toEqual({ a: { code }, b: "whole" });
});

test("a cut zip is damaged, and a changed byte never changes a file unnoticed", async () => {
  const text = "basic.showNumber(1)\n".repeat(20);
  const whole = zip({ a: text });
  await fc.assert(
    fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(255), async (at, byte) => {
      expect(await contents(whole.subarray(0, at))).toBe("damaged");
      const read = await contents(whole.map((old, index) => (index === at ? byte : old)));
      const texts = typeof read === "string" ? [] : Object.values(read);
      expect(texts.filter((found) => typeof found === "string" && found !== text)).toEqual([]);
    }),
    fuzzOptions(60),
  );
});

test("a bomb that hides its size is stopped", async () => {
  const bytes = zip({ a: "x".repeat(5_000_000) });
  for (const at of [22, bytes.indexOf(HEADER) + 24]) bytes.writeUInt32LE(10, at);
  expect(await contents(bytes)).toEqual({ a: { code: "damaged" } });
});
