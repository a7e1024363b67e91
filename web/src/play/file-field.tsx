import type { VNode } from "preact";
import { excerpt } from "../../../common/format";
import { fileProblem } from "../../../games/core/messages/files";
import { shortLabel } from "../../../games/core/settings-summary";
import type { CarriedFiles } from "../shell/address";
import { notify } from "../ui/notices";
import { FileButton } from "../ui/file-button";
import { Icon } from "../ui/icon";
import { bytesOf } from "./chosen-file";
import { Radios, type FieldProps } from "./setting-field";
import { GAME_WORDS } from "./words";

interface FileFieldProps extends FieldProps {
  readonly takesSeveral: boolean;
  /** Takes the files that the option's value is about to name. */
  add(files: CarriedFiles): void;
}

// Files ride in the address, and Firefox takes none longer than a megabyte.
const MAX_MEGABYTES = 0.25;

/** An option that takes a file, or the name of one that the game comes with. */
export function FileField({
  words,
  value,
  lang,
  change,
  takesSeveral,
  add,
}: FileFieldProps): VNode {
  const name = (names: string[]): void => change(takesSeveral ? names : names[0]);

  async function take(files: File[]): Promise<void> {
    const read: [string, Uint8Array][] = [];
    for (const file of files) {
      const bytes = await bytesOf(file, MAX_MEGABYTES);
      if (!bytes.ok) return notify((lang) => fileProblem(bytes.error, lang));
      read.push([file.name, bytes.value]);
    }
    add(Object.fromEntries(read));
    name(files.map((file) => file.name));
  }

  const { builtIn = {} } = words;
  const given = [value ?? []].flat().join(" + ");
  const [usual = ""] = Object.keys(builtIn);
  const choices = {
    ...(usual === "" && given !== "" && { "": GAME_WORDS[lang].noFile }),
    ...builtIn,
    ...(given !== "" && !Object.hasOwn(builtIn, given) && { [given]: excerpt(given) }),
  };
  return (
    <Radios
      words={{ label: shortLabel(words.label), choices }}
      values={Object.keys(choices)}
      current={given || usual}
      choose={(choice) => (choice === usual ? change(undefined) : name([String(choice)]))}
    >
      <FileButton multiple={takesSeveral} onFiles={take}>
        <Icon name="open" />
        {GAME_WORDS[lang].chooseFile}
      </FileButton>
    </Radios>
  );
}
