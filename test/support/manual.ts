// The pages of the manual, for the tests that check them.

import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { Marked } from "marked";
import { ROOT } from "./paths";

/** Every Markdown page that users read, from the top of the repository. */
export const PAGES = [
  ...["README.md", "README.fr.md", "memory/README.md", "memory/README.fr.md"],
  ...["docs", "examples"].flatMap((folder) =>
    readdirSync(path.join(ROOT, folder), { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".md"))
      .map((name) => `${folder}/${name.replaceAll(path.sep, "/")}`),
  ),
];

export const read = (file) => readFileSync(path.resolve(ROOT, file), "utf8");

/** The first group of each match of a pattern. */
export const matchesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

/** A page's parts of one type, such as "link" or "heading", however deep they lie. */
export function partsOf(page, type) {
  const parts = [];
  const marked = new Marked();
  marked.walkTokens(
    marked.lexer(read(page)),
    (part) => void (part.type === type && parts.push(part)),
  );
  return parts;
}

/** The texts of a page's blocks of code in one language. */
export function blocksOf(page, language) {
  return partsOf(page, "code").flatMap(({ lang, text }) => (lang === language ? [text] : []));
}
