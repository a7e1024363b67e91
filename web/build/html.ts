import type { SitePlan } from "../src/shell/runtime";
import { ICON_SVG } from "./icon";
import type { Code } from "./scripts";

// The browser itself then refuses any request to another site, whatever a file or a program holds.
const POLICY =
  "default-src 'self' file: blob: data: 'unsafe-inline' 'unsafe-eval'; base-uri 'none'; form-action 'none'";

/** The page, around what loads its styles and its scripts. `main` is the script to run. */
export function pageHtml(head: string, scripts: string, main: string): string {
  // Not sooner: from a disk, Chromium may give empty storage to a page that is still being read.
  const start = `addEventListener("load", function () {
  recre.load(${JSON.stringify(main)}).catch(function (error) {
    console.error(error);
    document.getElementById("failed").hidden = false;
  });
});`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="generator" content="Récré">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="color-scheme" content="light dark">
<meta name="theme-color" content="#5b3fd6">
<meta name="description" content="Five classroom games. Cinq jeux pour la classe.">
<title>Récré</title>
<link rel="icon" href="data:image/svg+xml,${ICON_SVG.replaceAll('"', "'").replaceAll("#", "%23")}">
${head}
</head>
<body>
<div id="site"></div>
<noscript><p>Récré needs JavaScript.</p><p lang="fr">Récré a besoin de JavaScript.</p></noscript>
<div id="failed" role="alert" hidden>
<p>Récré could not start: a file is missing, or the browser is too old. If the site came as a zip, extract all of it first.</p>
<p lang="fr">Récré n'a pas pu démarrer : il manque un fichier, ou le navigateur est trop ancien. Si le site est dans un zip, il faut d'abord tout extraire.</p>
</div>
${scripts}
<script>${start}</script>
</body>
</html>
`;
}

/** SystemJS and the loader, for a copy of the site with this code. */
export function firstScripts(code: Code, copy: Omit<SitePlan, keyof Code>): string {
  const { main, engine } = code;
  const plan: SitePlan = { main, engine, needs: needsOfImported(code), ...copy };
  return inlineScript(code.system, ' id="systemjs"') + inlineScript(withPlan(code.loader, plan));
}

/** The needs that the loader can be asked for. Once the main script runs, it has that one's. */
function needsOfImported({ main, engine, needs, later }: Code): SitePlan["needs"] {
  const first = [main, ...(needs[main] ?? [])];
  const lists = Object.values(later)
    .flat()
    .map((file) => {
      return [file, (needs[file] ?? []).filter((each) => !first.includes(each))] as const;
    });
  return {
    ...Object.fromEntries(lists.filter(([, list]) => list.length > 0)),
    [main]: needs[main] ?? [],
    [engine]: needs[engine] ?? [],
  };
}

/** A script, with the constant PLAN that it reads. */
export function withPlan(script: string, plan: object): string {
  return `"use strict";{const PLAN=${JSON.stringify(plan)};${script}}`;
}

/** A script inside the page. Its text can then hold nothing that would end the element. */
export function inlineScript(code: string, attributes = ""): string {
  return `<script${attributes}>${code.replace(/<(?=\/script|!--)/gi, "\\x3C")}</script>`;
}
