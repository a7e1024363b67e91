import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { fileProblem } from "../../../games/core/messages/files";
import type { CarriedFiles } from "../shell/address";
import { notify } from "../shell/notices";
import { FileButton } from "../ui/file-button";
import { Icon } from "../ui/icon";
import type { FieldProps } from "./setting-field";
import { GAME_WORDS } from "./words";

interface FileFieldProps extends FieldProps {
  readonly takesSeveral: boolean;
  /** Takes the files that the option's value is about to name. */
  add(files: CarriedFiles): void;
}

// Files ride in the address, and Firefox takes none longer than a megabyte.
const MAX_MEGABYTES = 0.25;

const SEPARATOR = " + ";

/** An option that takes a file, or the name of one that the game comes with. */
export function FileField({
  words,
  value,
  lang,
  change,
  takesSeveral,
  add,
}: FileFieldProps): VNode {
  const id = useId();
  const name = (names: string[]): void => change(takesSeveral ? names : names[0]);

  async function take(files: File[]): Promise<void> {
    const read: [string, Uint8Array][] = [];
    for (const file of files) {
      if (file.size > MAX_MEGABYTES * 2 ** 20) {
        return notify(
          fileProblem({ code: "tooLarge", file: file.name, megabytes: MAX_MEGABYTES }, lang),
        );
      }
      const bytes = await file.arrayBuffer().catch(() => undefined);
      if (!bytes) return notify(fileProblem({ code: "notAFile", file: file.name }, lang));
      read.push([file.name, new Uint8Array(bytes)]);
    }
    add(Object.fromEntries(read));
    name(files.map((file) => file.name));
  }

  return (
    <div class="field wide" role="group" aria-labelledby={id}>
      <span id={id}>{words.label}</span>
      <div class="row">
        <input
          aria-labelledby={id}
          autocomplete="off"
          autocapitalize="none"
          value={[value ?? []].flat().join(SEPARATOR)}
          onInput={({ currentTarget }) =>
            name(currentTarget.value.split(SEPARATOR).filter(Boolean))
          }
        />
        <FileButton multiple={takesSeveral} onFiles={take}>
          <Icon name="open" />
          {GAME_WORDS[lang].chooseFile}
        </FileButton>
      </div>
    </div>
  );
}
