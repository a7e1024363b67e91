import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, type DecorationSet } from "@codemirror/view";

/** The line that is running, or the one at fault. Lines count from 1. */
export interface Lit {
  readonly line: number;
  readonly isFault?: boolean;
}

const lighting = StateEffect.define<DecorationSet>();

/** Lets an editor have a lit line. Typing puts it out. */
export const litLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (lit, { effects, docChanged }) =>
    effects.find((effect) => effect.is(lighting))?.value ?? (docChanged ? Decoration.none : lit),
  provide: (field) => EditorView.decorations.from(field),
});

/** Lights one line or none, and scrolls the editor to it, but never the page. */
export function light(view: EditorView, lit: Lit | undefined): void {
  if (!lit) return view.dispatch({ effects: lighting.of(Decoration.none) });
  const { doc } = view.state;
  const { from } = doc.line(Math.max(1, Math.min(lit.line, doc.lines)));
  const mark = Decoration.line({ class: lit.isFault ? "line-at-fault" : "line-running" });
  view.dispatch({ effects: lighting.of(Decoration.set(mark.range(from))) });
  const { top, bottom } = view.lineBlockAt(from);
  const { scrollTop, clientHeight } = view.scrollDOM;
  if (top < scrollTop || bottom > scrollTop + clientHeight)
    view.scrollDOM.scrollTop = top - clientHeight / 2;
}
