import type { Key } from "../terminal/keys";
import { LineEditor } from "../terminal/line-editor";
import { paint, type Line } from "../terminal/text";
import type { KeyEffect } from "./view";

/** The part of a full-screen view that is played by typing: its command line. */
export abstract class TypedScreen {
  protected readonly editor = new LineEditor();

  press(key: Key): KeyEffect {
    if (key === "?" && this.editor.text === "") return undefined;
    const command = this.editor.press(key);
    return command === undefined ? "used" : { command };
  }

  retype(line: string, at: number): void {
    // With the error in the first word there is nothing worth keeping.
    if (at > 0) this.editor.setText(line, at);
  }

  /** The prompt and what has been typed, within a width. */
  protected commandLine(width: number): Line {
    return [paint("strong", ">"), " ", ...[this.editor.view(width - 2)].flat()];
  }
}
