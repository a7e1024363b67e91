import { getIntelHexAppendedScript, MicropythonFsHex } from "@microbit/microbit-fs";
import { isUniversalHex, separateUniversalHex } from "@microbit/microbit-universal-hex";
import { decodeText } from "../../common/text";

/** The files in a hex of MicroPython's, for a V1, a V2 or both, if it has a main.py. Throws if it is damaged. */
export function filesInHex(text: string): Record<string, string> | undefined {
  const hex = `${text.trim().split(/\s+/).join("\n")}\n`;
  const halves = isUniversalHex(hex) ? separateUniversalHex(hex).map((half) => half.hex) : [hex];
  for (const half of halves) {
    const files = storedFiles(half);
    // Early editors and uflash put the script after the firmware, and not among the files.
    const main = files["main.py"] ?? getIntelHexAppendedScript(half);
    if (main) return { ...files, "main.py": main };
  }
  return undefined;
}

function storedFiles(hex: string): Record<string, string> {
  const store = new MicropythonFsHex([]);
  try {
    store.importFilesFromIntelHex(hex);
  } catch {
    // It has no files, or no place for any.
    return {};
  }
  return Object.fromEntries(store.ls().map((name) => [name, decodeText(store.readBytes(name))]));
}
