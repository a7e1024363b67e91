import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** The space that a picture may take, in pixels. */
export interface Room {
  readonly width: number;
  readonly height: number;
}

/** The size of an element, kept up to date. It is undefined until the element is on the page. */
export function useRoom(element: RefObject<HTMLElement | null>): Room | undefined {
  const [room, setRoom] = useState<Room>();
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return undefined;
    const measure = (): void => setRoom({ width: box.clientWidth, height: box.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return room;
}
