// On Windows, a rename fails for as long as an antivirus or a sync client holds the file.

import { readdirSync } from "node:fs";
import { FileStore } from "../../../desktop/src/storage/file-store";
import { scratch } from "../../support/command";

const mockFaults: string[] = [];
jest.mock("node:fs", () => {
  const real = jest.requireActual("node:fs");
  const renameSync = (from, to) => {
    const code = mockFaults.shift();
    if (code) throw Object.assign(new Error(code), { code });
    real.renameSync(from, to);
  };
  return { ...real, renameSync };
});

test.each(["EPERM", "EBUSY", "EACCES"])("a rename that fails with %s is tried again", (code) => {
  const store = new FileStore(scratch());
  mockFaults.push(code, code, code);
  expect(store.write("a.json", "new").ok).toBe(true);
  mockFaults.push(code);
  expect(store.rename("a.json", "b.json").ok).toBe(true);
  expect([store.read("b.json"), mockFaults]).toEqual([{ ok: true, value: "new" }, []]);
});

test("another fault is reported at once, and leaves the old file and no draft", () => {
  const folder = scratch();
  const store = new FileStore(folder);
  store.write("a.json", "old");
  mockFaults.push("EIO");
  expect(store.write("a.json", "new")).toMatchObject({
    error: { code: "fileError", reason: "EIO" },
  });
  expect([store.read("a.json"), readdirSync(folder)]).toEqual([
    { ok: true, value: "old" },
    ["a.json"],
  ]);
});
