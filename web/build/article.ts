// Turns a Markdown page of the manual into HTML for the site.

import path from "node:path";
import GithubSlugger from "github-slugger";
import { Marked, Renderer, type Tokens } from "marked";
import { readText } from "./page-build";
import { makeAddress } from "../src/shell/address";
import { unbroken } from "../src/ui/typography";
import { GUIDE, HEADING } from "../src/pages/guide/manual";

/** The name of the page that a file of the repository holds, if it is one of the manual's. */
const pageName = (file: string): string | undefined =>
  /^docs\/(?:fr\/)?([\w-]+)\.md$/.exec(file)?.[1];

/** The file that a French one translates, or else the same file. */
const inEnglish = (file: string): string => file.replace(/\/fr(?=\/)|\.fr(?=\.md$)/, "");

/** The file that a link leads to, from the top of the repository, and the heading in it. */
function destination(from: string, href: string): { file: string; heading?: string } {
  const [file, heading] = href.split("#");
  return { file: file ? path.posix.join(path.posix.dirname(from), file) : from, heading };
}

/** The names of the pages that a page links to. */
export function pagesLinkedFrom(file: string): string[] {
  const names: (string | undefined)[] = [];
  const marked = new Marked();
  void marked.walkTokens(marked.lexer(readText(file)), (token) => {
    if (token.type === "link") names.push(pageName(destination(file, token.href).file));
  });
  return names.filter((name) => name !== undefined);
}

/** The HTML of a page, as the site shows it. `names` are the pages that the site holds. */
export function makeArticle(file: string, names: ReadonlySet<string> = new Set()): string {
  const renderer = new ArticleRenderer(file, names);
  return new Marked().setOptions({ renderer }).parse(readText(file), { async: false });
}

class ArticleRenderer extends Renderer {
  private readonly slugger = new GithubSlugger();

  constructor(
    private readonly file: string,
    private readonly names: ReadonlySet<string>,
  ) {
    super();
  }

  // The site's frame has the only h1. It is the guide's title, so other pages start one level down.
  override heading({ tokens, text, depth }: Tokens.Heading): string {
    const id = this.slugger.slug(text);
    const level = pageName(this.file) === GUIDE ? depth : depth + 1;
    if (level === 1) return "";
    return `<h${level} id="${id}" tabindex="-1">${this.parser.parseInline(tokens)}</h${level}>`;
  }

  // The site has a switch for the language and shows the games themselves, so the link to the
  // translation and the pictures, which each stand alone in a paragraph, are left out.
  override paragraph(token: Tokens.Paragraph): string {
    const [only] = token.tokens.length === 1 ? token.tokens : [];
    const isTranslation =
      only?.type === "link" &&
      inEnglish(destination(this.file, only.href).file) === inEnglish(this.file);
    return isTranslation || only?.type === "image" ? "" : super.paragraph(token);
  }

  override link(token: Tokens.Link): string {
    if (URL.canParse(token.href)) return super.link(token);
    const text = this.parser.parseInline(token.tokens);
    const { file, heading } = destination(this.file, token.href);
    const name = pageName(file);
    if (name !== undefined && this.names.has(name)) {
      const route = name === GUIDE ? GUIDE : `${GUIDE}/${name}`;
      return `<a href="${makeAddress(route, { [HEADING]: heading })}">${text}</a>`;
    }
    if (/^examples\/.*\.\w+$/.test(file)) {
      const content = `data:application/octet-stream,${encodeURIComponent(readText(file))}`;
      return `<a href="${content}" download="${path.posix.basename(file)}">${text}</a>`;
    }
    // The site does not hold this file, so the reader is told where it is in the repository.
    return file === this.file || text.includes(file) ? text : `${text} (<code>${file}</code>)`;
  }

  override text(token: Tokens.Text | Tokens.Escape): string {
    return unbroken(super.text(token));
  }

  // What scrolls sideways on a phone must take the focus, to be scrolled by keys too.
  override table(token: Tokens.Table): string {
    const table = super.table(token).replace("<table>", '<table class="table">');
    return `<div class="scrolls" tabindex="0">${table}</div>`;
  }

  override code(token: Tokens.Code): string {
    return super.code(token).replace("<pre>", '<pre class="scrolls" tabindex="0">');
  }
}
