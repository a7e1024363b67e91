// Folders that stand in for a computer and its micro:bit drives.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const made: string[] = [];
afterEach(() => made.splice(0).forEach((folder) => fs.rmSync(folder, { recursive: true })));

/** An empty folder that is removed after the test. */
export function scratch() {
  made.push(fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "recre-device-"))));
  return made.at(-1);
}

/** A DETAILS.TXT with the fields that DAPLink writes. */
export function details({ id = "9904aa", mode = "Interface", remounts = 0 } = {}) {
  return [
    "# DAPLink Firmware - see https://mbed.com/daplink",
    `Unique ID: ${id}`,
    `Daplink Mode: ${mode}`,
    `${mode} Version: 0255`,
    `Remount count: ${remounts}`,
    "",
  ].join("\r\n");
}

/** The DETAILS.TXT of firmware 0234, which gives no serial number and no mode. */
export const FACTORY_DETAILS =
  "DAPLink Firmware - see https://mbed.com/daplink\r\nVersion: 0234\r\n";

/** Makes a folder that holds these files. */
export function folderWith(folder: string, files: Record<string, string>) {
  fs.mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), text);
  return folder;
}

/** A drive that never reacts. */
export function drive(folder: string, fields = {}, files = {}) {
  return folderWith(folder, { "DETAILS.TXT": details(fields), ...files });
}

/**
 * Plays DAPLink's part: once a hex of this size is on the drive, the drive goes away, then comes
 * back without it, and with a FAIL.TXT if `failure` is given. Resolves to the hex that it took.
 */
export async function takeHex(
  folder: string,
  size: number,
  { failure = undefined, comesBackAs = folder } = {},
) {
  const pause = () => new Promise((resolve) => setTimeout(resolve, 20));
  const hexFile = () => fs.readdirSync(folder).find((name) => /\.hex$/i.test(name));
  while (!hexFile() || fs.statSync(path.join(folder, hexFile())).size < size) await pause();
  const hex = fs.readFileSync(path.join(folder, hexFile()), "utf8");
  const id = /Unique ID: (\w+)/.exec(fs.readFileSync(path.join(folder, "DETAILS.TXT"), "utf8"))[1];
  // Renaming makes a drive go and come in one step, as mounting does.
  const away = path.join(scratch(), "away");
  fs.renameSync(folder, away);
  await pause();
  const fresh = drive(`${away}-back`, { id, remounts: 1 }, failure ? { "FAIL.TXT": failure } : {});
  fs.renameSync(fresh, comesBackAs);
  return hex;
}
