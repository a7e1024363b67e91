import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { InputFile } from "../../../games/core/input-files";
import type { Language, Translated } from "../../../games/core/language";
import { chosenFiles, droppedFiles } from "./dropped-files";
import "./drop-zone.css";

const WORDS: Translated<{ files: string; folder: string }> = {
  en: { files: "Choose files or a zip", folder: "Choose a folder" },
  fr: { files: "Choisir des fichiers ou un zip", folder: "Choisir un dossier" },
};

interface Props {
  readonly lang: Language;
  /** What to drop, in the page's own words. */
  readonly children: ComponentChildren;
  /** Gets the files as they are: `unpackZips` opens the zips. */
  onFiles(files: InputFile[]): void;
}

/** Takes files, folders and zips, by two buttons or dropped anywhere on the page. */
export function DropZone({ lang, children, onFiles }: Props): VNode {
  const isOver = useDrops(onFiles);
  return (
    <div class={isOver ? "drop-zone drop-zone-over" : "drop-zone"}>
      {children}
      <div class="row">
        <Chooser label={WORDS[lang].files} onFiles={onFiles} />
        <Chooser label={WORDS[lang].folder} onFiles={onFiles} isFolder />
      </div>
    </div>
  );
}

/** Listens on the whole window, since a file that misses its target would replace the page. */
function useDrops(onFiles: Props["onFiles"]): boolean {
  const [isOver, setOver] = useState(false);
  const latest = useRef(onFiles);
  latest.current = onFiles;
  useEffect(() => {
    const listening = new AbortController();
    const listen = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover");
      if (event.type === "drop") void droppedFiles(event.dataTransfer).then(latest.current);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      window.addEventListener(type, listen, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return isOver;
}

function Chooser(props: Pick<Props, "onFiles"> & { label: string; isFolder?: boolean }): VNode {
  const { label, isFolder = false, onFiles } = props;
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const files = chosenFiles(currentTarget.files ?? []);
    // Otherwise choosing the same file again, once corrected, would do nothing.
    currentTarget.value = "";
    if (files.length > 0) onFiles(files);
  };
  return (
    <>
      <button
        type="button"
        class={isFolder ? "button" : "button primary"}
        onClick={() => input.current?.click()}
      >
        {label}
      </button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={take}
        {...{ webkitdirectory: isFolder }}
      />
    </>
  );
}
