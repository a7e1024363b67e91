// On a page from a disk, Chromium leaves shortcuts (.url, .lnk) out of a folder that a script reads,
// and a pupil who handed in only a link would vanish. It leaves nothing out for a file input, so an
// invisible one covers the page while a folder may be coming.

import type { InputFile } from "../../../common/input-files";
import { chosenFiles } from "./dropped-files";

let catcher: HTMLInputElement | undefined;

/** Follows a drag. If the input is to take this event, which must then not be prevented, it is returned. */
export function catcherOf(event: DragEvent, dragged: DataTransfer): HTMLInputElement | undefined {
  const isOnIt = event.target === catcher;
  if (event.type === "drop") {
    const caught =
      isOnIt && dragged.items[0]?.webkitGetAsEntry()?.isDirectory ? catcher : undefined;
    // It must be in the page until it has listed the folder.
    if (caught) caught.inert = true;
    else catcher?.remove();
    catcher = undefined;
    return caught;
  }
  if (event.type === "dragleave" && event.relatedTarget !== catcher) {
    catcher?.remove();
    catcher = undefined;
  } else if (mayNeedIt(dragged)) {
    catcher ??= document.body.appendChild(newCatcher());
  }
  return isOnIt ? catcher : undefined;
}

/** The files that a script read in a folder, with those that only the input sees. */
export async function withShortcuts(
  reading: Promise<InputFile[]>,
  input: HTMLInputElement,
): Promise<InputFile[]> {
  await new Promise((resolve) => (input.onchange = input.oncancel = resolve));
  input.remove();
  const read = await reading;
  const paths = new Set(read.map(({ path }) => path));
  const missed = chosenFiles(input.files ?? []).filter(({ path }) => !paths.has(path));
  const onlySeemedEmpty = ({ path }: InputFile): boolean =>
    path.endsWith("/") && missed.some((file) => file.path.startsWith(path));
  return [...read.filter((file) => !onlySeemedEmpty(file)), ...missed];
}

/** An input takes one folder. Until it is dropped, a folder is only known to have no type. */
function mayNeedIt({ items }: DataTransfer): boolean {
  const [item, ...others] = items;
  if (location.protocol !== "file:" || others.length > 0) return false;
  return item?.type === "" && "getAsFileSystemHandle" in item;
}

function newCatcher(): HTMLInputElement {
  const input = document.createElement("input");
  return Object.assign(input, { type: "file", webkitdirectory: true, className: "drop-catcher" });
}
