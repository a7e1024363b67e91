// From main.ts to Blocks, Python and a hex, with no network.
import path from "node:path";
import { fragmentsIn } from "../../classroom/likeness/compare-class";
import { fingerprintOf } from "../../classroom/likeness/fingerprint";
import { convertSources } from "./convert";
import { buildHex } from "./hex";
import { BUILT_FOLDER, PROJECT_FOLDER, readProjectFile, replaceFile } from "./project";

/**
 * Builds built/binary.hex from main.ts and prints the flash that is left. The hex always holds
 * freshly converted Blocks and Python; `writeSources` also saves them as main.blocks and main.py,
 * with the fingerprint that hand-ins are compared with.
 */
export async function buildMemoryGame({ writeSources }: { writeSources: boolean }): Promise<void> {
  const sources = await convertSources(readProjectFile("main.ts"));
  const { hex, flashLeft } = await buildHex(sources);
  if (writeSources) {
    for (const name of ["main.blocks", "main.py"] as const) {
      replaceFile(path.join(PROJECT_FOLDER, name), sources[name]);
    }
    const fingerprint = JSON.stringify(fingerprintOf(fragmentsIn(sources["main.ts"])), null, 2);
    replaceFile(path.join(PROJECT_FOLDER, "memory/marking/solution.json"), `${fingerprint}\n`);
  }
  replaceFile(path.join(BUILT_FOLDER, "binary.hex"), hex);
  console.log(
    `built/binary.hex: flash left is ${flashLeft.v1} bytes on V1 and ${flashLeft.v2} on V2`,
  );
}
