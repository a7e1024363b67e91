import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";

interface FileButtonProps {
  readonly accept?: string;
  readonly multiple?: boolean;
  /** Whether it asks for a folder, and gives all the files in it. */
  readonly isFolder?: boolean;
  readonly class?: string;
  onFiles(files: File[]): void;
  readonly children: ComponentChildren;
}

/** A button that asks for files. The same file can be chosen twice in a row. */
export function FileButton(props: FileButtonProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class={props.class ?? "button"} onClick={() => input.current?.click()}>
        {props.children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        accept={props.accept}
        multiple={props.multiple}
        {...{ webkitdirectory: props.isFolder }}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          currentTarget.value = "";
          if (files.length > 0) props.onFiles(files);
        }}
      />
    </>
  );
}
