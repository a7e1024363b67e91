import { addAbortSignal, type Readable } from "node:stream";
import { MAX_LINE_KB, TOO_LONG, type InputLine } from "../../../games/core/commands";

const MAX_LINE_BYTES = MAX_LINE_KB * 1024;

/** The lines of the input, without their LF or CRLF, until it ends, breaks or `stop` is raised. */
export async function* readLines(stop: AbortSignal, stream?: Readable): AsyncGenerator<InputLine> {
  let pending = Buffer.alloc(0);
  let skipping = false;
  for await (const chunk of chunksOf(stream ?? process.stdin, stop)) {
    pending = Buffer.concat([pending, chunk]);
    for (let end = pending.indexOf("\n"); end >= 0; end = pending.indexOf("\n")) {
      if (stop.aborted) return;
      if (!skipping) yield decode(pending.subarray(0, end));
      skipping = false;
      pending = pending.subarray(end + 1);
    }
    // One byte more than the limit may still be a CR.
    if (pending.length > MAX_LINE_BYTES + 1) {
      if (!skipping) yield TOO_LONG;
      skipping = true;
      pending = Buffer.alloc(0);
    }
  }
  if (pending.length > 0 && !skipping && !stop.aborted) yield decode(pending);
}

async function* chunksOf(stream: Readable, stop: AbortSignal): AsyncGenerator<Buffer> {
  try {
    yield* addAbortSignal(stop, stream);
  } catch {
    // A signal or a closed terminal ends the input, as its end would.
  }
}

function decode(bytes: Buffer): InputLine {
  const line = bytes.at(-1) === 0x0d ? bytes.subarray(0, -1) : bytes;
  return line.length > MAX_LINE_BYTES ? TOO_LONG : line.toString();
}
