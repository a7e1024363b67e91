import type { ComponentChildren } from "preact";
import { renderToString } from "preact-render-to-string";
import type { Language } from "./language";
import { withoutDirection } from "./typography";

/** A page that is kept as one file. */
export interface HtmlPage {
  readonly lang: Language;
  readonly title: string;
  /** Our own style sheet. It is not escaped, so it must hold no user's text. */
  readonly css: string;
  readonly body: ComponentChildren;
}

/** The page runs no script and asks for no other file, whatever it comes to hold. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

/** The whole text of a page. Preact escapes all that the title and the body say. */
export function makeHtmlPage({ lang, title, css, body }: HtmlPage): string {
  const page = (
    <html lang={lang}>
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content={POLICY} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: css }} />
      </head>
      <body>{body}</body>
    </html>
  );
  return `<!doctype html>\n${withoutDirection(renderToString(page))}\n`;
}
