// Looks inside the few files whose names do not say what they are. No later step reads a file
// to find whose it is.

import { Parser } from "htmlparser2";
import * as v from "valibot";
import { baseName, readAtMost, type InputFile } from "../../common/input-files";
import { decodeText, parseJson } from "../../common/text";
import type { ProgramForms } from "../assignment";
import { extensionOf, isKind, isOfATool, isReadme } from "./file-kinds";
import type { Note } from "./sorting";

const MAX_MEGABYTES = 5;
const ADDRESS = /https?:\/\/\S+/g;

/** With more characters than this beside its address, a text is more than a link. */
const MAX_BESIDE_A_LINK = 120;

const NAMES = v.optional(v.array(v.string()), []);
const PXT_JSON = v.object({ files: NAMES, testFiles: NAMES });
/** What MakeCode's tools write beside a pxt.json, which does not list it. */
const OF_ANY_PROJECT = ["main.ts", "built", "assets"];

/** The notes on these files, by path. */
export async function peekAt(
  files: readonly InputFile[],
  programs: ProgramForms,
): Promise<Record<string, Note>> {
  const notes: [string, Note][] = [];
  for (const file of files) {
    const { path, size } = file;
    // A zip or a folder that could not be opened has no size, and gives its problem when read.
    const isWanted = size === 0 || isKind(path, "text") || /(^|\/)(pxt\.json|main\.py)$/.test(path);
    if (!isWanted || isOfATool(path) || isReadme(path)) continue;
    const bytes = await readAtMost(file, MAX_MEGABYTES);
    const note = bytes.ok
      ? noteFor(path, decodeText(bytes.value), programs)
      : size === 0 && ({ kind: "broken", problem: bytes.error } as const);
    if (note) notes.push([path, note]);
  }
  return Object.fromEntries(notes);
}

function noteFor(path: string, content: string, { pasted = {} }: ProgramForms): Note | undefined {
  if (baseName(path) === "pxt.json") {
    const config = v.safeParse(PXT_JSON, parseJson(content));
    const listed = config.success ? [...config.output.files, ...config.output.testFiles] : [];
    return { kind: "main", parts: [...OF_ANY_PROJECT, ...listed] };
  }
  if (baseName(path) === "main.py") {
    const imports = content.matchAll(/^[ \t]*(?:from|import) +(\w+)/gm);
    return { kind: "main", parts: Array.from(imports, ([, name]) => `${name}.py`) };
  }
  const isPage = extensionOf(path).startsWith("htm");
  if (isPage && /<script[^<>]* id="resumeData"/.test(content)) return { kind: "microbitClassroom" };
  const text = isPage ? textOfPage(content) : content;
  // A page may quote code, as our own report does, so only a plain text can be a program.
  const found = !isPage && Object.entries(pasted).find(([, sign]) => sign.test(text));
  if (found) return { kind: "pasted", extension: found[0] };
  const beside = text.replace(ADDRESS, "");
  const isLink = beside !== text && beside.trim().length <= MAX_BESIDE_A_LINK;
  return isLink || /\.(url|webloc)$/i.test(path) ? { kind: "link" } : undefined;
}

/** What a page says, with the address of each link. */
export function textOfPage(html: string): string {
  let text = "";
  let isShown = true;
  const isHidden = (tag: string): boolean => ["script", "style", "title"].includes(tag);
  new Parser({
    onopentag(tag, { href }) {
      isShown = !isHidden(tag);
      if (tag === "a" && href) text += ` ${href} `;
    },
    ontext: (piece) => void (text += isShown ? piece : ""),
    onclosetag(tag) {
      isShown = true;
      if (/^(p|br|div|li|tr|h\d)$/.test(tag)) text += "\n";
    },
  }).end(html);
  return text.trim();
}
