import { Terminal } from "@xterm/headless";

/**
 * Everything that a terminal has shown, as `look` sees it. A picture of an animation can come and go
 * between two looks at the screen, so the output is played again, one picture at a time.
 */
export async function everShown({ output, emulator: { cols, rows } }, look) {
  const replay = new Terminal({ cols, rows, allowProposedApi: true });
  const lineAt = (_, row) => replay.buffer.active.getLine(row).translateToString(true);
  const seen = [];
  // Each picture starts by putting the cursor on a cell.
  const pieces = output.split(/(?=\p{Cc}\[\d+;\d+H)/u);
  const onShown = () => seen.push(look(Array.from({ length: rows }, lineAt)));
  for (const piece of pieces) replay.write(piece, onShown);
  await new Promise<void>((done) => replay.write("", done));
  return seen.filter((sight, i) => sight !== seen[i - 1]);
}
