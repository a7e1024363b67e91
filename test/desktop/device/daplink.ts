// A model of how DAPLink, a micro:bit's USB firmware, takes a file. It sees only what is flushed.
import fs from "node:fs";
import path from "node:path";
import { END } from "./hexes";

afterEach(() => jest.restoreAllMocks());

/** The prototype of the files that `fs.promises.open` gives, whose methods a test can watch. */
export async function openFiles() {
  const file = await fs.promises.open(__filename);
  await file.close();
  return Object.getPrototypeOf(file);
}

/**
 * Makes a folder act as a board's drive. Firmware 0234 takes the first size that it sees as the
 * file's whole size; later firmware reads on to the last record. Both then restart the drive.
 */
export async function actAsDrive(folder: string, firmware: number) {
  const board = { program: "the old program", flushes: 0 };
  jest.spyOn(await openFiles(), "sync").mockImplementation(async () => {
    board.flushes += 1;
    const name = fs.readdirSync(folder).find((name) => name.endsWith(".HEX"));
    if (!name) return;
    const arrived = fs.readFileSync(path.join(folder, name), "utf8");
    const isWhole = arrived.endsWith(END);
    if (firmware > 234 && !isWhole) return;
    board.program = isWhole ? arrived : "erased";
    fs.rmSync(path.join(folder, name));
  });
  return board;
}
