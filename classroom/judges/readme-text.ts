import { decodeText } from "../../common/text";
import { isLitter, isZip, readZip } from "../../common/zip";
import { isInstalled, isReadme } from "../hand-ins/file-kinds";

/** What a Readme holds beyond a tool's template. It is `unread` if only a person can tell. */
export type ReadmeContent = (typeof FULLEST_FIRST)[number];

const FULLEST_FIRST = ["written", "unread", "short", "empty"] as const;

// Fewer words than this may be no more than a title or a name.
const ENOUGH_WORDS = 6;
const MOST_BYTES = 2_000_000;

// Every word of the Readme that MakeCode writes, in its English and French editions since 2019.
const TEMPLATE_WORDS = new Set(
  `a added an and as at be blocks can click code commit edit extension extensions few for from
  gearwheel image import in last makecode master may menu metadata minutes new on open page paste
  preview project refresh rendering repository search shows take the then this to under url use
  used pxt microbit
  à actualisée ajouté aperçu blocs branche ce cette cliquez collez comme dans dépôt dernier des du
  éditer en engrenage et être importer importez l la le métadonnées montre nouveau ouvrez ouvrir
  peut pour prendre projet puis qu quelques recherche recherchez rendu section sur tant utilisées
  utiliser`.split(/\s+/),
);
const TEMPLATE_MARK = /gh-pages-embed|for PXT\//;
const KNOWN_TEMPLATE =
  /use as extension|edit this project|utiliser comme extension|éditer ce projet/i;
// A section of MakeCode's template, in any language, has one of these.
const TEMPLATE_LINK = /https?:\/\/(github\.com|[\w-]+\.github\.io|makecode\.microbit\.org)\//;
// GitHub Classroom writes the repository's name as a title, and again in this sentence.
const CLASSROOM_TEMPLATE = /^(#.*\n\n?)?[\w.-]+ created by GitHub Classroom[ .]*$/m;
const HEADING = /^#+ .*/;

/** The fullest Readme among some files, whatever its letter case or extension. */
export async function readReadme(
  files: readonly (readonly [path: string, content: string | Uint8Array])[],
): Promise<{ file: string; content: ReadmeContent } | undefined> {
  const readmes = await Promise.all(
    files
      .filter(([path]) => isReadme(path) && !isInstalled(path) && !isLitter(path))
      .map(async ([file, content]) => ({ file, content: await contentOf(content) })),
  );
  return FULLEST_FIRST.flatMap((kind) => readmes.filter(({ content }) => content === kind))[0];
}

async function contentOf(file: string | Uint8Array): Promise<ReadmeContent> {
  const text =
    file.length > MOST_BYTES ? undefined : typeof file === "string" ? file : await textIn(file);
  if (text === undefined) return "unread";
  const plain = text.normalize().replace(/\r\n?/g, "\n").replace(CLASSROOM_TEMPLATE, "");
  const count = countOwnWords(plain);
  if (count < ENOUGH_WORDS) return count === 0 ? "empty" : "short";
  if (!TEMPLATE_MARK.test(plain) || KNOWN_TEMPLATE.test(plain)) return "written";
  // The template in a language that is not known here would pass for the student's own words.
  const surelyOwn = plain
    .split(/^(?=#+ )/m)
    .filter((section) => !TEMPLATE_LINK.test(section))
    .map((section) => section.replace(HEADING, "").replace(/^\(.*\)$/gm, ""));
  return countOwnWords(surelyOwn.join("\n")) >= ENOUGH_WORDS ? "written" : "unread";
}

function countOwnWords(text: string): number {
  return text
    .split("\n")
    .map(wordsOf)
    .filter((words) => words.some((word) => !TEMPLATE_WORDS.has(word)))
    .flat().length;
}

function wordsOf(line: string): string[] {
  const prose = line.replace(/<script.*|!\[[^[\]]*\]|https?:[^\s)\]]*/g, " ");
  return prose.toLowerCase().match(/\p{L}+/gu) ?? [];
}

/** The text of a plain file, or of a Word or LibreOffice document. Undefined for a PDF and the like. */
async function textIn(bytes: Uint8Array): Promise<string | undefined> {
  if (!isZip(bytes)) {
    const text = decodeText(bytes);
    return /^(%PDF|\{\\rtf)|\0/.test(text) ? undefined : text;
  }
  const zip = await readZip(bytes, { files: 1000, bytes: 10 * MOST_BYTES });
  const body = zip.ok
    ? zip.value.find(({ path }) => /^(word\/document|content)\.xml$/.test(path))
    : undefined;
  const xml = await body?.read();
  if (!xml?.ok) return undefined;
  return decodeText(xml.value)
    .replace(/<\/(w|text):p>/g, "\n")
    .replace(/<[^<>]*>/g, "");
}
