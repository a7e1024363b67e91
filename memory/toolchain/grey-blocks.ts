import { greyPositions, lineAt } from "../../microbit/makecode/compile/lines";
import { BuildError } from "./build-error";
import type { BlockPlace } from "./makecode";

const COMPLAINT =
  "this would be a grey block, which cannot be edited. memory/README.md lists what Blocks can say.";

/** Throws a BuildError that names the line of each grey block. MakeCode itself reports success. */
export function refuseGreyBlocks(source: string, xml: string, places: BlockPlace[]): void {
  const lines = new Set(greyPositions(source, xml, places).map((start) => lineAt(source, start)));
  if (lines.size === 0) return;
  throw new BuildError([...lines].map((line) => `main.ts:${line}: ${COMPLAINT}`).join("\n"));
}
