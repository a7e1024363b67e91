// What the name of a file says about it.

import { baseName, isZipName, stemOf } from "../../common/input-files";

/** A project as MakeCode saves it, its code in one of three forms, or an archive still shut. */
export type ProgramKind = "saved" | "typescript" | "python" | "blocks" | "archive";

const EXTENSIONS: readonly (readonly [ProgramKind, string])[] = [
  ["saved", "hex|mkcd|uf2"],
  ["typescript", "ts|js"],
  ["python", "py"],
  ["blocks", "blocks"],
  ["archive", "zip|rar|7z|tar|tgz|tar\\.gz"],
];

// Browsers add " (1)" to a name, and Notepad and school platforms add ".txt".
const ENDINGS = EXTENSIONS.map(([kind, extensions]) => {
  return { kind, ending: new RegExp(`\\.(?:${extensions})( ?\\(\\d+\\))?(?:\\.txt)?$`, "i") };
});

/** Which kind of program a file is, if it is one. A project's extensions are not programs. */
export function programKind(path: string): ProgramKind | undefined {
  if (isExtension(path) || /^readme\.(ts|js|py)$/i.test(baseName(path))) return undefined;
  return ENDINGS.find(({ ending }) => ending.test(path))?.kind;
}

/** The word for a Readme, as it is found in a name. */
export const README = /read[ _-]?me|lisez[ _-]?moi/i;

/** Whether a file is a Readme, alone or with its author's name. An extension's is not. */
export function isReadme(path: string): boolean {
  return README.test(baseName(path)) && !isExtension(path) && programKind(path) === undefined;
}

/** Whether a file has one of the names that MakeCode gives to the parts of a project. */
export function isProjectFile(path: string): boolean {
  return /^(pxt\.json|main\.(ts|js|py|blocks)(\.txt)?)$/i.test(baseName(path));
}

/** Whether a file is among the packages that a tool installs beside a project. */
export function isInstalled(path: string): boolean {
  return /(^|\/)node_modules\//.test(path);
}

/** Whether marking may need a file's content. It has no use for a photo or a video. */
export function isWorthReading(path: string): boolean {
  const isSource = /\.(json|jres|txt|md)$/i.test(path) || isExtension(path);
  return isSource || isReadme(path) || programKind(path) !== undefined;
}

/** A file's name without its extension, or a folder's name. A zip counts as a file. */
export function plainName(name: string, isFolder: boolean): string {
  if (isFolder) return isZipName(name) ? stemOf(name) : name;
  const found = ENDINGS.find(({ ending }) => ending.test(name));
  return (found ? name.replace(found.ending, "$1") : stemOf(name)) || name;
}

function isExtension(path: string): boolean {
  return /(^|\/)pxt_modules\//.test(path);
}
