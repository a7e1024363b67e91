import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Language } from "../../../common/language";
import type { Reply } from "../../../games/core/session";
import { GAME_WORDS } from "./words";

interface OrdersProps {
  readonly lang: Language;
  readonly takesFocus: boolean;
  run(line: string): Reply;
  /** Is told what the field holds, whenever that changes. */
  onDraft(line: string): void;
}

/** The field for typed orders. The up arrow brings back the last one. */
export function Orders({ lang, takesFocus, run, onDraft }: OrdersProps): VNode {
  const words = GAME_WORDS[lang];
  const field = useRef<HTMLInputElement>(null);
  const lastLine = useRef("");
  useLayoutEffect(() => {
    if (takesFocus) field.current?.focus();
  }, [takesFocus]);
  useLayoutEffect(() => () => onDraft(""), []);

  function send(event: Event): void {
    event.preventDefault();
    const input = field.current;
    if (!input) return;
    lastLine.current = input.value;
    const { error } = run(input.value);
    // A line with a typing error stays, selected from the word at fault.
    if (error?.at === undefined) input.value = "";
    else input.setSelectionRange(error.at, input.value.length);
    if (error) input.focus();
    onDraft(input.value);
  }

  return (
    <form class="orders" onSubmit={send}>
      <input
        ref={field}
        aria-label={words.order}
        placeholder={words.order}
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        enterkeyhint="send"
        onInput={({ currentTarget }) => onDraft(currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key === "Escape") event.currentTarget.blur();
          if (event.key !== "ArrowUp") return;
          event.preventDefault();
          event.currentTarget.value = lastLine.current;
          onDraft(lastLine.current);
        }}
      />
      <button class="button">{words.send}</button>
    </form>
  );
}
