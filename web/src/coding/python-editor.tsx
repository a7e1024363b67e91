import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  indentWithTab,
  redo,
  undo,
} from "@codemirror/commands";
import { localCompletionSource, pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { GameFunction } from "../../../bots/functions/game-function";
import type { Language } from "../../../common/language";
import { keepFocus } from "../ui/keys";
import { useSteady } from "../ui/memo";
import { completing } from "./completion";
import { light, litLine, type Lit } from "./lit-line";
import { CODING_WORDS } from "./words";

import "./coding.css";

interface PythonEditorProps {
  /** To turn to another program, give the editor a new `key`, so that undo stays within one. */
  readonly source: string;
  readonly lang: Language;
  /** Those that it completes. */
  readonly functions?: readonly GameFunction[];
  readonly lit?: Lit;
  /** With none, the program can only be read. */
  onChange?(source: string): void;
}

const settings = new Compartment();

const EDITING: Extension = [
  history(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  // A dropped file is the page's to open. The editor would paste it into this program.
  EditorView.domEventHandlers({ drop: (event) => event.dataTransfer?.types.includes("Files") }),
  keymap.of([
    // Left to the page, which runs the program.
    { key: "Mod-Enter", run: () => true },
    { key: "Tab", run: acceptCompletion },
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...historyKeymap,
    indentWithTab,
  ]),
];

const COMMANDS = [
  ["unindent", "⇤", indentLess],
  ["indent", "⇥", indentMore],
  ["undo", "↶", undo],
  ["redo", "↷", redo],
] as const;

// A tablet's keyboard hides these two pages deep.
const SIGNS = [...'():"=_[]<>'];

/** A program in Python, in a box that it fills. */
export function PythonEditor({ source, lang, functions, lit, onChange }: PythonEditorProps): VNode {
  const words = CODING_WORDS[lang];
  const box = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const help = useId();
  const changed = useSteady((text: string) => text !== source && onChange?.(text));

  useLayoutEffect(() => {
    const view = (editor.current = new EditorView({
      parent: box.current ?? undefined,
      doc: source,
      selection: { anchor: source.length },
      extensions: [
        pythonLanguage,
        syntaxHighlighting(classHighlighter),
        indentUnit.of("    "),
        lineNumbers(),
        highlightSpecialChars(),
        litLine,
        settings.of([]),
        onChange ? EDITING : [EditorState.readOnly.of(true), EditorView.editable.of(false)],
        EditorView.updateListener.of(
          ({ docChanged, state }) => docChanged && changed(String(state.doc)),
        ),
      ],
    }));
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => {
    const effects = settings.reconfigure([
      EditorState.phrases.of(words.phrases),
      EditorView.contentAttributes.of({
        "aria-label": words.editor,
        "aria-describedby": help,
        tabindex: "0",
      }),
      autocompletion({
        override: [completing(functions ?? [], lang), localCompletionSource],
        icons: false,
      }),
    ]);
    editor.current?.dispatch({ effects });
  }, [lang, functions]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || String(view.state.doc) === source) return;
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: source } });
  }, [source]);

  useLayoutEffect(() => {
    if (editor.current) light(editor.current, lit);
  }, [lit?.line, lit?.isFault]);

  function use(command: (view: EditorView) => unknown): void {
    editor.current?.focus();
    if (editor.current) command(editor.current);
  }

  return (
    <div class="python-editor">
      {onChange && (
        <div class="python-keys" onMouseDown={keepFocus}>
          {COMMANDS.map(([name, sign, command]) => (
            <button aria-label={words.keys[name]} onClick={() => use(command)}>
              {sign}
            </button>
          ))}
          {SIGNS.map((sign) => (
            <button onClick={() => use((view) => view.dispatch(view.state.replaceSelection(sign)))}>
              {sign}
            </button>
          ))}
        </div>
      )}
      <div class="python-text" ref={box} />
      <p id={help} class="python-help soft">
        {onChange && words.leaving}
      </p>
    </div>
  );
}
