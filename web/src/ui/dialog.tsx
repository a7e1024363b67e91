import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useLanguage } from "../shell/preferences";
import { SITE_WORDS } from "../shell/words";
import { Icon } from "./icon";
import { NO_STRAY_TAPS } from "./taps";

interface DialogProps {
  readonly title: string;
  /** Called for Escape, the cross, and a click outside. The parent then stops drawing the dialog. */
  onClose(): void;
  onKeyDown?(event: KeyboardEvent & { currentTarget: HTMLElement }): void;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A box over the page, open for as long as it is drawn. The focus goes in, and back on closing. */
export function Dialog(props: DialogProps): VNode {
  const { title, onClose, onKeyDown, children, class: kind = "" } = props;
  const words = SITE_WORDS[useLanguage()];
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Not on a button, unless one asks: a player who is still tapping Space would press it.
    (element?.querySelector<HTMLElement>("[autofocus]") ?? heading.current)?.focus({
      preventScroll: true,
    });
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={`dialog ${kind}`}
      aria-labelledby={id}
      {...NO_STRAY_TAPS}
      onKeyDown={onKeyDown}
      onCancel={(event) => event.target === dialog.current && onClose()}
      // A browser may skip "cancel" when the visitor has not yet touched the page.
      onClose={() => dialog.current?.isConnected && onClose()}
      onMouseDown={(event) =>
        event.target === dialog.current && !event.defaultPrevented && onClose()
      }
    >
      <div class="dialog-top">
        <h2 id={id} ref={heading} tabIndex={-1}>
          {title}
        </h2>
        <button class="button quiet" aria-label={words.close} onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
      <div class="dialog-body stack" tabIndex={0} role="group" aria-labelledby={id}>
        {children}
      </div>
    </dialog>
  );
}
