import fs from "node:fs";
import path from "node:path";
import { readBoard } from "../../../desktop/src/device/board";
import { driveFolders, findBoards } from "../../../desktop/src/device/drives";
import { parseFailure } from "../../../desktop/src/device/failure";
import { details, drive, folderWith, scratch } from "./stand-ins";

async function found(platform, root) {
  const boards = await findBoards({ platform, root });
  return boards.map((board) => path.relative(root, board.folder).replaceAll(path.sep, "/"));
}

describe("finding boards", () => {
  test("on macOS, in the order of their numbers, and no other drive", async () => {
    const root = scratch();
    for (const name of ["MICROBIT 10", "MICROBIT", "MICROBIT 2"]) drive(`${root}/Volumes/${name}`);
    drive(`${root}/Volumes/DAPLINK`, { id: "0240aa" });
    folderWith(`${root}/Volumes/STICK`, { "DETAILS.TXT": "The details of the school trip" });
    expect(await found("darwin", root)).toEqual([
      "Volumes/MICROBIT",
      "Volumes/MICROBIT 2",
      "Volumes/MICROBIT 10",
    ]);
  });

  test.each([
    "media/ada/MICROBIT",
    "media/MICROBIT",
    "run/media/ada/MICROBIT1",
    "mnt/e",
    "mnt/chromeos/removable/MICROBIT",
  ])("on Linux, at /%s", async (folder) => {
    const root = scratch();
    drive(`${root}/${folder}`);
    expect(await found("linux", root)).toEqual([folder]);
  });

  test("on Linux, wherever a FAT drive is mounted, and each board once", async () => {
    const root = scratch();
    drive(`${root}/home/ada/my board`);
    drive(`${root}/media/ada/MICROBIT`);
    fs.symlinkSync(`${root}/media/ada/MICROBIT`, `${root}/media/usb`, "junction");
    folderWith(`${root}/proc`, {
      mounts:
        "/dev/sdb /home/ada/my\\040board vfat rw 0 0\n/dev/sdc /media/ada/MICROBIT vfat rw 0 0\n",
    });
    expect(await found("linux", root)).toEqual(["home/ada/my board", "media/ada/MICROBIT"]);
  });

  test("on Windows, the drive letters after C", async () => {
    const folders = await driveFolders({ platform: "win32", root: "/" });
    expect([folders[0], folders.at(-1), folders.length]).toEqual(["D:\\", "Z:\\", 23]);
  });

  test("a drive with no serial number counts only if something else says micro:bit", async () => {
    const root = scratch();
    const old = { "DETAILS.TXT": "DAPLink Firmware\r\nVersion: 0234\r\n" };
    folderWith(`${root}/Volumes/MBED`, old);
    folderWith(`${root}/Volumes/MICROBIT`, old);
    folderWith(`${root}/Volumes/NO NAME`, { ...old, "MICROBIT.HTM": "" });
    expect(await found("darwin", root)).toEqual(["Volumes/MICROBIT", "Volumes/NO NAME"]);
  });
});

describe("reading DETAILS.TXT", () => {
  test.each([
    [{ id: "9900aa" }, "microbit", "V1"],
    [{ id: "9901aa" }, "microbit", "V1"],
    [{ id: "9904aa" }, "microbit", "V2"],
    [{ id: "9906aa" }, "microbit", "V2"],
    [{ id: "9910aa" }, "microbit", undefined],
    [{ id: "0240aa" }, "other", undefined],
    [{ id: "0000aa", mode: "Bootloader" }, "maintenance", undefined],
  ])("%j is %s %s", async (fields, kind, model) => {
    expect(await readBoard(drive(scratch(), fields))).toMatchObject({ kind, model });
  });

  test.each([
    ["Version: 0234", false],
    ["Interface Version: 0240", false],
    ["Interface Version: 0241\r\nBootloader Version: 0234", true],
    ["Daplink Mode: Interface", false],
  ])("%j takes a file in pieces: %s", async (lines, takesPieces) => {
    const folder = folderWith(scratch(), { "DETAILS.TXT": `DAPLink Firmware\r\n${lines}\r\n` });
    expect(await readBoard(folder)).toMatchObject({ kind: "microbit", takesPieces });
  });

  test("names in lower case are read too", async () => {
    const folder = folderWith(scratch(), { "details.txt": details(), "fail.txt": "error: x" });
    expect(await readBoard(folder)).toMatchObject({ kind: "microbit", failure: "error: x" });
  });
});

describe("reading FAIL.TXT", () => {
  test.each([
    ["The transfer timed out.", "transient, user", "timeout"],
    [
      "The hex file cannot be decoded. Checksum calculation failure occurred.",
      "transient, user",
      "garbled",
    ],
    [
      "File sent out of order by PC. Target might not be programmed correctly.",
      "transient",
      "garbled",
    ],
    ["The starting address for the bootloader update is wrong.", "user", "wrongFile"],
    ["The interface firmware FAILED to reset/halt the target MCU", "target", "chip"],
    ["Flash algorithm write command FAILURE", "target", "chip"],
    ["In application programming write failed.", "interface", "firmware"],
    ["A sentence of some later firmware.", "target", "chip"],
  ])("%s", (words, type, cause) => {
    expect(parseFailure(`error: ${words}\r\ntype: ${type}\r\n`)).toEqual({ cause, words });
  });

  test("a bare sentence, and nothing at all", () => {
    const words = "The transfer timed out.";
    expect(parseFailure(`${words}\r\n`)).toEqual({ cause: "timeout", words });
    expect(parseFailure("")).toEqual({ cause: "unknown", words: "" });
  });
});
