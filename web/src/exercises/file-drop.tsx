import type { ComponentChildren, VNode } from "preact";
import type { InputFile } from "../../../common/input-files";
import { useDrops } from "../ui/drop-zone";
import { chosenFiles } from "../ui/dropped-files";
import { FileButton } from "../ui/file-button";
import { Icon } from "../ui/icon";
import "./exercises.css";

interface Props {
  /** The words of its button. */
  readonly label: string;
  readonly isPrimary?: boolean;
  /** What to drop. */
  readonly children: ComponentChildren;
  onFiles(files: InputFile[]): void;
}

/** A drop zone of one line, for a page that has more to show. It takes a drop anywhere on the page. */
export function FileDrop({ label, isPrimary, children, onFiles }: Props): VNode {
  const isOver = useDrops(onFiles);
  return (
    <div class={`drop-zone exercise-drop ${isOver ? "drop-zone-over" : ""}`}>
      <p>{children}</p>
      <FileButton
        class={isPrimary ? "button primary" : "button"}
        multiple
        onFiles={(files) => onFiles(chosenFiles(files))}
      >
        <Icon name="open" /> {label}
      </FileButton>
    </div>
  );
}
