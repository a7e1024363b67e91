// The assignment asks pupils to convert their Blocks to Python, and some hand in only that.
import { judgeBlocks } from "../../../classroom/judges/blocks";
import { open } from "../../../classroom/judges/compiles";
import { statementsMissing } from "../../../classroom/judges/same-program";
import { typescriptTree } from "../../../classroom/likeness/typescript-tree";
import { toPython } from "../../../memory/toolchain/convert";
import { readClass } from "../../../scripts/bench/marker-class";

const SAMPLES = readClass().filter(
  ({ files, breaks }) => "main.ts" in files && breaks.length === 0,
);

test.each(SAMPLES)(
  "$name, once converted, opens as Blocks and is the same program",
  async ({ files }) => {
    const original = files["main.ts"] as string;
    const python = await open({ "main.py": await toPython(original) });
    expect((await judgeBlocks(python)).reason).toEqual({ code: "blocks" });
    const [before, after] = [original, await python.project.typescript()].map(typescriptTree);
    expect([...statementsMissing(before, after), ...statementsMissing(after, before)]).toEqual([]);
  },
);
