import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { InputFile } from "../../../common/input-files";
import type { Language, Translated } from "../../../common/language";
import { chosenFiles, droppedFiles } from "./dropped-files";
import { FileButton } from "./file-button";
import { catcherOf, withShortcuts } from "./folder-catcher";
import { useSteady } from "./memo";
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
  const take = (chosen: File[]): void => {
    const files = chosenFiles(chosen);
    if (files.length > 0) onFiles(files);
  };
  return (
    <div class={isOver ? "drop-zone drop-zone-over" : "drop-zone"}>
      {children}
      <div class="row">
        <FileButton class="button primary" multiple onFiles={take}>
          {WORDS[lang].files}
        </FileButton>
        <FileButton isFolder onFiles={take}>
          {WORDS[lang].folder}
        </FileButton>
      </div>
    </div>
  );
}

/** Listens on the whole window, since a file that misses its target would replace the page. */
export function useDrops(onFiles: Props["onFiles"]): boolean {
  const [isOver, setOver] = useState(false);
  const latest = useSteady(onFiles);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const listen = (event: DragEvent): void => {
      const { type, dataTransfer } = event;
      if (!dataTransfer?.types.includes("Files")) return;
      const catcher = catcherOf(event, dataTransfer);
      if (!catcher) event.preventDefault();
      setOver(type === "dragover");
      if (type !== "drop") return;
      const files = droppedFiles(dataTransfer);
      void (catcher ? withShortcuts(files, catcher) : files).then(latest);
    };
    for (const type of ["dragenter", "dragover", "dragleave", "drop"] as const) {
      window.addEventListener(type, listen, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return isOver;
}
