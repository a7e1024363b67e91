import { existsSync, mkdirSync, utimesSync } from "node:fs";
import path from "node:path";
import { lock } from "../../../desktop/src/storage/lock";
import { scratch } from "../../support/command";

afterEach(() => jest.restoreAllMocks());

test("a lock dated in the future is taken over once it has stood still for five seconds", async () => {
  const file = path.join(scratch(), "scores.json");
  const nextYear = Date.now() / 1000 + 365 * 86_400;
  mkdirSync(`${file}.lock`);
  utimesSync(`${file}.lock`, nextYear, nextYear);
  let now = 0;
  jest.spyOn(performance, "now").mockImplementation(() => (now += 1000));

  const release = await lock(file);
  expect(now).toBeGreaterThan(5000);
  await release();
  expect(existsSync(`${file}.lock`)).toBe(false);
});
