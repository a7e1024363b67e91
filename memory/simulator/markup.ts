// The HTML of the page and of the board's frame. The build calls this; the browser never does.
import { LANGUAGES, type Translated } from "../../games/core/language";
import { FONT } from "../../microbit/board/font";
import { ICONS } from "../../microbit/board/icons";
import { escapeHtml } from "../toolchain/html";
import { CAPTIONS } from "./captions";
import type { Button } from "./messages";
import { PAGE_TEXT, type PageText } from "./text";

/** The name under which the page offers the hex. */
export const HEX_NAME = "recre-memory.hex";

/** The frame that holds the board. Safari adds a button to it, which turns the sound on. */
export const FRAME_HTML = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>micro:bit</title>
<style>
  html, body { height: 100%; margin: 0; overflow: hidden; user-select: none; -webkit-user-select: none }
  .sim-button-group { touch-action: manipulation }
  .safari-mute-button { position: absolute; top: 4%; right: 6%; width: 44px; height: 44px }
</style>
<body>
<script src="simulator.js"></script>
<script src="frame.js"></script>
`;

/** The whole page, in both languages, around this Python listing. */
export function pageHtml(python: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${PAGE_TEXT.en.title} · Récré</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(leds("Heart"))}">
<link rel="stylesheet" href="page.css">
<script src="page.js" defer></script>
<body>
<header>
  <p class="brand">Récré</p>
  <h1>${say("title")}</h1>
  <div class="languages">
    <button data-language="en" lang="en">English</button>
    <button data-language="fr" lang="fr">Français</button>
  </div>
</header>
<main>
  <div class="play">${stage()}${howToPlay()}</div>
  ${flashing()}
  ${code(python)}
</main>
<footer>${say("credit")} <a href="LICENSES.txt">${say("licences")}</a></footer>
`;
}

// The pads and the caption do for a screen reader all that the drawing of the board does.
// Opened from a disk, the frame belongs to no site: only "*" lets it make a sound.
function stage(): string {
  return `<section id="stage" tabindex="-1" aria-label="micro:bit">
  <iframe id="board" title="micro:bit" tabindex="-1" aria-hidden="true" allow="autoplay *"></iframe>
  <noscript>${say("needsScript")}</noscript>
  <p id="caption" role="status">${both({ en: "", fr: "" })}</p>
  <div class="pads">
    ${pad("A", "previous", "<kbd>A</kbd> <kbd>←</kbd>")}
    ${pad("A+B", "select", `<kbd>${say("space")}</kbd> <kbd>↵</kbd>`)}
    ${pad("B", "next", "<kbd>B</kbd> <kbd>→</kbd>")}
  </div>
  <div class="tools">
    <button id="restart">${say("restart")} <span class="keys"><kbd>R</kbd></span></button>
    <button id="sound" aria-pressed="true">${say("sound")}</button>
    <button id="full-screen">${say("fullScreen")}</button>
  </div>
</section>`;
}

function pad(button: Button, job: keyof PageText, keys: string): string {
  return `<button data-button="${button}"><b>${button}</b> ${say(job)} <span class="keys">${keys}</span></button>`;
}

function howToPlay(): string {
  const pictures = (...names: string[]): string =>
    names.map((name) => figure(name, both(CAPTIONS[name] ?? { en: name, fr: name }))).join("");
  return `<section class="rules">
  <h2>${say("howToPlay")}</h2>
  <p class="lead">${say("lead")}</p>
  ${steps("start", "watch", "pick", "win")}
  <div class="legend">
    <div><p>${say("easy")}</p>${pictures("Heart", "Diamond", "Happy", "Square")}</div>
    <div><p>${say("hard")}</p><span class="plus">+</span>${pictures("LeftTriangle", "Giraffe")}</div>
    <div><p>${say("menu")}</p>${figure("D", say("difficulty"))}${figure("S", say("play"))}${figure("X", say("exit"))}</div>
  </div>
</section>`;
}

function flashing(): string {
  return `<section class="flash">
  <div>
    <h2>${say("flashTitle")}</h2>
    <p id="download"><a class="download" href="${HEX_NAME}" download>${say("download")}</a></p>
    <p id="on-disk" hidden>${say("onDisk")}</p>
    <p class="note">${say("downloadNote")}</p>
  </div>
  <div>${steps("plugIn", "copy", "done")}<p class="note">${say("trouble")}</p></div>
</section>`;
}

function code(python: string): string {
  const { en, fr } = PAGE_TEXT;
  return `<section>
  <h2>${say("codeTitle")}</h2>
  <p>${say("edit")}</p>
  <div class="code">
    <div>
      <div class="label"><h3 id="blocks">${say("blocks")}</h3> <a href="blocks.png">${say("fullSize")}</a></div>
      <div class="pane" tabindex="0" role="group" aria-labelledby="blocks">
        <img src="blocks.png" alt="${en.blocksAlt}" data-alt-en="${en.blocksAlt}" data-alt-fr="${fr.blocksAlt}">
      </div>
    </div>
    <div>
      <div class="label"><h3 id="python">${say("python")}</h3> <span class="note">${say("pythonNote")}</span></div>
      <pre class="pane" tabindex="0" role="group" aria-labelledby="python" lang="en" translate="no"><code>${highlight(python)}</code></pre>
    </div>
  </div>
</section>`;
}

function steps(...keys: (keyof PageText)[]): string {
  return `<ol>${keys.map((key) => `<li>${say(key)}</li>`).join("")}</ol>`;
}

function say(key: keyof PageText): string {
  return both({ en: PAGE_TEXT.en[key], fr: PAGE_TEXT.fr[key] });
}

function both(text: Translated<string>): string {
  // French puts a space before these signs, and a line must not break there.
  const unbroken = (html: string): string => html.replace(/ ([:;!?])/g, "&nbsp;$1");
  return LANGUAGES.map((lang) => `<span lang="${lang}">${unbroken(text[lang])}</span>`).join("");
}

function figure(name: string, caption: string): string {
  return `<figure>${leds(name)}<figcaption>${caption}</figcaption></figure>`;
}

// A small drawing of the display, showing an icon or a letter.
function leds(name: string): string {
  const marks = [...(ICONS[name] ?? FONT[name] ?? "").replaceAll(" ", "")];
  const dots = (mark: string): string =>
    marks.map((m, i) => (m === mark ? `M${(i % 5) + 1} ${Math.floor(i / 5) + 1}h0` : "")).join("");
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 6 6" aria-hidden="true" stroke-linecap="round" stroke-width=".8"><rect width="6" height="6" rx=".8" fill="#111"/><path d="${dots(".")}" stroke="#292929"/><path d="${dots("#")}" stroke="#ff5a5f"/></svg>`;
}

// Comments, strings, keywords and numbers, in that order; any other character stands alone.
const PYTHON_TOKEN =
  /(#.*)|("""[^]*?"""|"(?:\\.|[^"\\])*")|\b(def|global|if|elif|else|while|for|in|return|and|or|not|True|False)\b|\b(\d+)\b|\w+|[^]/g;

function highlight(python: string): string {
  return python.replace(PYTHON_TOKEN, (token, ...groups: unknown[]) => {
    const kind = ["comment", "string", "keyword", "number"].find((_, index) => groups[index]);
    return kind ? `<span class="${kind}">${escapeHtml(token)}</span>` : escapeHtml(token);
  });
}
