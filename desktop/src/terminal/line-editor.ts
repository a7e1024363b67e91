import { isCharacter, pastedText, type Key } from "./keys";
import { paint, widthOf, type Line } from "./text";

/** A line being typed on the full screen, with the usual editing keys and a history. */
export class LineEditor {
  private chars: string[] = [];
  private cursor = 0;
  private readonly history: string[] = [];
  /** Which line of the history is shown; its length stands for the line being typed. */
  private recalled = 0;
  private draft = "";

  get text(): string {
    return this.chars.join("");
  }

  /** Handles a key. Enter gives the line and starts a new one. */
  press(key: Key): string | undefined {
    if (key === "enter") return this.submit();
    const pasted = pastedText(key);
    if (pasted !== undefined) this.paste(pasted);
    else if (key === "up" || key === "down") this.recall(key === "up" ? -1 : 1);
    else if (isCharacter(key)) this.chars.splice(this.cursor++, 0, key);
    else this.edit(key);
    return undefined;
  }

  /** Replaces the line, with the cursor on an index of it or else at its end. */
  setText(text: string, at = text.length): void {
    this.chars = [...text];
    this.cursor = [...text.slice(0, at)].length;
  }

  /** The line with its cursor, scrolled so that the cursor is within a width. */
  view(width: number): Line {
    const before = this.chars.slice(Math.max(0, this.cursor - width), this.cursor);
    while (before.length > 0 && widthOf(before.join("")) > width - 2) before.shift();
    const [under = " ", ...after] = this.chars.slice(this.cursor, this.cursor + width);
    return [before.join(""), paint("selected", under), after.join("")];
  }

  /** The lines of a paste become one, so that nothing runs until the player presses Enter. */
  private paste(text: string): void {
    const added = [...text.replace(/[\r\n]+$/, "").replace(/\p{Cc}+/gu, " ")];
    const { chars, cursor } = this;
    this.chars = [...chars.slice(0, cursor), ...added, ...chars.slice(cursor)];
    this.cursor += added.length;
  }

  private edit(key: Key): void {
    const { chars, cursor } = this;
    if (key === "left") this.cursor = Math.max(0, cursor - 1);
    if (key === "right") this.cursor = Math.min(chars.length, cursor + 1);
    if (key === "home" || key === "ctrl-a") this.cursor = 0;
    if (key === "end" || key === "ctrl-e") this.cursor = chars.length;
    if (key === "delete") chars.splice(cursor, 1);
    if (key === "ctrl-k") chars.splice(cursor);
    if (key === "backspace") this.eraseBackTo(Math.max(0, cursor - 1));
    if (key === "ctrl-u") this.eraseBackTo(0);
    if (key === "ctrl-w") {
      const kept = chars
        .slice(0, cursor)
        .join("")
        .replace(/\S*\s*$/, "");
      this.eraseBackTo([...kept].length);
    }
    if (key === "escape") this.setText("");
  }

  private eraseBackTo(start: number): void {
    this.chars.splice(start, this.cursor - start);
    this.cursor = start;
  }

  private recall(step: number): void {
    if (this.recalled === this.history.length) this.draft = this.text;
    this.recalled = Math.max(0, Math.min(this.history.length, this.recalled + step));
    this.setText(this.history[this.recalled] ?? this.draft);
  }

  private submit(): string {
    const line = this.text;
    if (line.trim() !== "" && line !== this.history.at(-1)) this.history.push(line);
    this.recalled = this.history.length;
    this.setText("");
    return line;
  }
}
