// A pupil's program, as the browser keeps it and as a file. The file is plain Python, which runs as it
// is: all else is in a comment on its last line, so that the other lines keep their numbers.

import * as v from "valibot";
import { hashSeed } from "../../../../common/dice";
import { fail, ok, type Result } from "../../../../common/result";
import { parseJson } from "../../../../common/text";
import type { SavedBlocks } from "../../coding/blocks/saved";
import type { Format } from "../../storage/shelf";

/** A program of the workshop. */
export interface PupilProgram {
  readonly name: string;
  /** The id of the place that it is written for. */
  readonly place: string;
  readonly source: string;
  /** With these it is a program in blocks, and `source` is their Python. */
  readonly blocks?: SavedBlocks;
}

/** What a file gives. One that the workshop did not write has only its source. */
export interface ProgramFile extends Partial<PupilProgram> {
  readonly source: string;
  /** Who handed it in. */
  readonly pupil?: string;
  /** Whether its Python was changed elsewhere, so that its blocks are not the same program. */
  readonly hasLostBlocks?: boolean;
}

/** The longest name of a program or a pupil. */
export const MAX_NAME = 60;

const HEADER = { format: "recre-program", version: 1 } as const;
const MARK = `# ${HEADER.format}: `;

const about = v.object({
  version: v.literal(HEADER.version),
  name: v.string(),
  place: v.string(),
  // Blockly checks what is inside.
  blocks: v.optional(v.custom<SavedBlocks>((data) => v.is(v.object({}), data))),
});

const kept = v.object({ ...about.entries, format: v.literal(HEADER.format), source: v.string() });
const lastLine = v.object({
  ...about.entries,
  pupil: v.optional(v.string()),
  check: v.optional(v.number()),
});

/** How the browser keeps a program. */
export const PROGRAM_FORMAT: Format<PupilProgram> = {
  make: (program) => JSON.stringify({ ...HEADER, ...program }),
  parse(text) {
    const read = v.safeParse(kept, parseJson(text));
    if (!read.success) return undefined;
    const { name, place, source, blocks } = read.output;
    return { name, place, source, ...(blocks && { blocks }) };
  },
};

/** The text of a program's file. */
export function makeProgramFile(
  { name, place, source, blocks }: PupilProgram,
  pupil?: string,
): string {
  const rest = {
    version: HEADER.version,
    pupil,
    name,
    place,
    check: blocks && checkOf(source),
    blocks,
  };
  return `${source.trimEnd()}\n\n${MARK}${JSON.stringify(rest)}\n`;
}

/** Reads any Python file. A last line that is damaged stays in the program, as the comment that it is. */
export function parseProgramFile(text: string): Result<ProgramFile, { code: "newer" }> {
  const lines = text.split(/\r\n?|\n/);
  const at = lines.findLastIndex((line) => line.startsWith(MARK));
  const data = parseJson(lines[at]?.slice(MARK.length) ?? "");
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(HEADER.version)) }), data))
    return fail({ code: "newer" });
  if (!v.is(lastLine, data)) return ok({ source: lines.join("\n") });

  const source = `${lines.toSpliced(at, 1).join("\n").trimEnd()}\n`;
  const { name, place, pupil, blocks, check } = data;
  const hasLostBlocks = blocks !== undefined && check !== checkOf(source);
  return ok({
    name,
    place,
    pupil,
    source,
    ...(hasLostBlocks ? { hasLostBlocks } : blocks && { blocks }),
  });
}

/** A file name that every system accepts. */
export function fileNameOf(name: string): string {
  const stem = name.replace(/[\p{C}<>:"/\\|?*\s]+/gu, " ").replace(/^[. ]+|[. ]+$/g, "");
  return `${stem || "program"}.py`;
}

function checkOf(source: string): number | undefined {
  return hashSeed(source.trimEnd())[0];
}
