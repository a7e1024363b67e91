// What `--with-solution` adds. Each file is loaded only when it is asked for.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Language } from "../../../../common/language";
import { loadAsset } from "../../shell/assets";
import { Waiting } from "../../ui/guard";
import { SITE_WORDS } from "../../shell/words";
import { Dialog } from "../../ui/dialog";
import { download } from "../../ui/download";
import { Icon } from "../../ui/icon";
import { useLoaded } from "../../ui/loaded";
import { unbroken } from "../../ui/typography";
import { MEMORY_WORDS } from "./words";
import "../../ui/article.css";

const FILES = {
  hex: "recre-memory.hex",
  notices: "hex-notices.txt",
  blocks: "blocks.png",
  python: "main.py",
  typescript: "main.ts",
  "readme-en": "README.md",
  "readme-fr": "README.fr.md",
};
const VIEWS = ["blocks", "python", "typescript", "readme"] as const;

type View = (typeof VIEWS)[number];

/** The hex to flash, and the game as Blocks, Python and TypeScript, with its Readme. */
export function Solution({ lang, close }: { lang: Language; close(): void }): VNode {
  const words = MEMORY_WORDS[lang];
  const [view, setView] = useState<View>("blocks");
  return (
    <Dialog title={words.solution} class="whole memory-solution" onClose={close}>
      <h3>{words.flashTitle}</h3>
      <div class="row">
        <Download name="hex" label={words.hex} lang={lang} />
        <Download name="notices" label={words.notices} lang={lang} />
      </div>
      <ol class="memory-steps">
        {words.flashSteps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <p class="soft">{unbroken(words.flashTrouble)}</p>
      <h3>{words.codeTitle}</h3>
      <p>{words.edit}</p>
      <div class="row">
        {VIEWS.map((name) => (
          <button
            key={name}
            class="button"
            aria-pressed={name === view}
            onClick={() => setView(name)}
          >
            {words[name]}
          </button>
        ))}
      </div>
      <Viewer key={view} view={view} lang={lang} />
    </Dialog>
  );
}

function Viewer({ view, lang }: { view: View; lang: Language }): VNode {
  const words = MEMORY_WORDS[lang];
  const file = view === "readme" ? (`readme-${lang}` as const) : view;
  const shown = view === "readme" ? [`article-${lang}`, "blocks"] : [view];
  const { value, hasFailed } = useLoaded(
    () => Promise.all(shown.map((name) => loadAsset(`memory/${name}`))),
    [file],
  );
  const [isFullSize, setFullSize] = useState(false);
  if (value === undefined) return <Waiting hasFailed={hasFailed} />;
  const [content = "", picture] = value;
  return (
    <>
      <div class="row">
        <Download name={file} label={words.download(FILES[file])} lang={lang} />
        {view === "blocks" && (
          <button class="button" aria-pressed={isFullSize} onClick={() => setFullSize(!isFullSize)}>
            <Icon name="plus" /> {words.fullSize}
          </button>
        )}
      </div>
      {view === "readme" ? (
        <div class="guide stack">
          {/* The HTML is the build's own. Its last heading announces the picture. */}
          <article dangerouslySetInnerHTML={{ __html: content }} />
          <img src={picture} alt={words.blocksAlt} class="memory-fitted" />
        </div>
      ) : (
        <>
          {words.inEnglish && <p class="note">{unbroken(words.inEnglish)}</p>}
          <div class="memory-file" tabIndex={0} role="group" aria-label={words[view]}>
            {view === "blocks" ? (
              <img src={content} alt={words.blocksAlt} class={isFullSize ? "" : "memory-fitted"} />
            ) : (
              <pre lang="en">{content}</pre>
            )}
          </div>
        </>
      )}
    </>
  );
}

function Download(props: { name: keyof typeof FILES; label: string; lang: Language }): VNode {
  const { name, label, lang } = props;
  const [hasFailed, setFailed] = useState(false);
  async function save(): Promise<void> {
    const text = await loadAsset(`memory/${name}`);
    const content = name === "blocks" ? await (await fetch(text)).blob() : text;
    download(FILES[name], content, "application/octet-stream");
    setFailed(false);
  }
  return (
    <>
      <button
        class={name === "hex" ? "button primary" : "button"}
        onClick={() => save().catch(() => setFailed(true))}
      >
        <Icon name="download" /> {label}
      </button>
      {hasFailed && (
        <p class="note bad" role="alert">
          {SITE_WORDS[lang].failed}
        </p>
      )}
    </>
  );
}
