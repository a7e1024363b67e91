// Listens to the keyboard and to pointers, for `Fingers`.

import { useLayoutEffect, useMemo, useReducer } from "preact/hooks";
import type { Action, Contact } from "../../../microbit/board/action";
import { useKeys } from "../ui/keys";
import { useSteady } from "../ui/memo";
import { actionOf, Fingers } from "./fingers";

// A finger that moves further than this is swiping, and presses nothing.
const SWIPE_PIXELS = 30;

/** The attributes that make a `<button>` hold a contact down. */
export interface Holding {
  readonly "data-down": boolean;
  onPointerDown(event: PointerEvent): void;
  onClick(event: MouseEvent): void;
  onContextMenu(event: Event): void;
}

/** Gives what a board's buttons need. If it `hasKeys`, they play it wherever the focus is. */
export function useHands(
  onAction: (action: Action) => void,
  hasKeys: boolean,
): (contact: Contact) => Holding {
  const act = useSteady(onAction);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const { fingers, origins } = useMemo(
    () => ({
      origins: new Map<number, PointerEvent>(),
      fingers: new Fingers((contact, motion) => {
        act({ type: motion, contact });
        redraw(undefined);
      }),
    }),
    [],
  );

  useKeys((_, event) => {
    const action = hasKeys ? actionOf(event) : undefined;
    if (action === undefined || event.repeat) return action !== undefined;
    if (action === "reset") act({ type: "reset" });
    else fingers.down(event.code, action);
    return true;
  });

  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const lift = (motion: "up" | "cancel", { pointerId }: PointerEvent): void => {
      origins.delete(pointerId);
      fingers.lift(String(pointerId), motion);
    };
    const follow = (event: PointerEvent): void => {
      const { clientX, clientY } = origins.get(event.pointerId) ?? event;
      const distance = Math.hypot(event.clientX - clientX, event.clientY - clientY);
      if (distance > SWIPE_PIXELS) lift("cancel", event);
    };
    addEventListener("keyup", ({ code }) => fingers.lift(code, "up"), { signal });
    addEventListener("pointerup", (event) => lift("up", event), { signal });
    addEventListener("pointercancel", (event) => lift("cancel", event), { signal });
    addEventListener("pointermove", follow, { signal });
    addEventListener("blur", () => fingers.cancelAll(), { signal });
    return () => listening.abort();
  }, [fingers]);

  return (contact) => ({
    "data-down": fingers.isDown(contact),
    onPointerDown(event) {
      if (event.button !== 0) return;
      origins.set(event.pointerId, event);
      fingers.down(String(event.pointerId), contact);
    },
    // A click that no pointer made comes from the keyboard or from a screen reader.
    onClick({ detail }) {
      if (detail > 0) return;
      fingers.down("click", contact);
      fingers.lift("click", "up");
    },
    // A long press is a hold, and opens no menu.
    onContextMenu: (event) => event.preventDefault(),
  });
}
