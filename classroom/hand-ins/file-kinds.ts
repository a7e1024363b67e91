// What kind of file a path is.

import { baseName } from "../../common/input-files";
import { noteOn, type Known } from "./sorting";

// Browsers add " (1)" to a name, and Notepad and school platforms add ".txt".
const CODE_ENDING = /\.(hex|mkcd|uf2|ts|[cm]?js|py|blocks|json)( ?\(\d+\))?(?:\.txt)?$/i;
const ENDING = /(?<=[^/])\.([a-z\d]{1,7})()$/i;

/** What tools keep in a project: packages, hidden folders, settings and tests. */
const OF_A_TOOL = /(^|\/)(pxt_modules|__pycache__)\/|\/\.[^/]+\/|\.(d|test|spec|config)\.[jt]s$/;

/** The word for a Readme, as it is found in a name. */
export const README = /read[ _-]?me|lisez[ _-]?moi/i;

const KINDS = {
  archive: "zip rar 7z tar tgz gz",
  picture: "png jpg jpeg gif webp heic bmp svg mp4 mov",
  /** A rubric, a list or a table of marks. */
  table: "yaml yml json csv tsv xls xlsx ods",
  text: "txt md html htm url webloc log",
};

/** A file's name and its extension in lower case: "game (1)" and "py" for "game.py (1).txt". */
export function splitName(name: string): { stem: string; extension: string } {
  const found = CODE_ENDING.exec(name) ?? ENDING.exec(name);
  if (!found) return { stem: name, extension: "" };
  const [, extension = "", number = ""] = found;
  return { stem: name.slice(0, found.index) + number || name, extension: extension.toLowerCase() };
}

/** A file's extension, in lower case and with no dot. */
export function extensionOf(path: string): string {
  return splitName(baseName(path)).extension;
}

/** Whether a file is of this kind, by its extension. One with none counts as text. */
export function isKind(path: string, kind: keyof typeof KINDS): boolean {
  return KINDS[kind].split(" ").includes(extensionOf(path) || "txt");
}

/** Which of the assignment's forms a file has, from 0, if it is a program. */
export function formOf(path: string, known: Known): number | undefined {
  if (path.endsWith("/") || isOfATool(path) || /^readme\./i.test(baseName(path))) return undefined;
  const note = noteOn(path, known);
  const extension = note?.kind === "pasted" ? note.extension : extensionOf(path);
  const form = known.forms.findIndex((extensions) => extensions.includes(extension));
  return form < 0 ? undefined : form;
}

/** Whether a file is a Readme, alone or with its author's name. An extension's is not. */
export function isReadme(path: string): boolean {
  return README.test(baseName(path)) && !isExtension(path) && !CODE_ENDING.test(path);
}

/** Whether a file has one of the names that MakeCode gives to the parts of a project. */
export function isProjectFile(path: string): boolean {
  return /^(pxt\.json|main\.(ts|js|py|blocks)(\.txt)?)$/i.test(baseName(path));
}

/** Whether a file is among the packages that a tool installs beside a project. */
export function isInstalled(path: string): boolean {
  return /(^|\/)node_modules\//.test(path);
}

/** Whether a tool put a file there, and not a student. */
export function isOfATool(path: string): boolean {
  return OF_A_TOOL.test(path);
}

/** Whether marking may need a file that is no program. It has no use for a photo or a video. */
export function isWorthReading(path: string): boolean {
  return /\.(json|jres|txt|md|blocks)$/i.test(path) || isExtension(path) || isReadme(path);
}

function isExtension(path: string): boolean {
  return /(^|\/)pxt_modules\//.test(path);
}
