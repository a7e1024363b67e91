import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

// Anything briefer is part of an animation, and would only drown a screen reader.
const GLIMPSE_MS = 150;

/** Tells a screen reader each text that stays for more than a glimpse. */
export function Announcer({ text }: { text: string }): VNode {
  const [told, setTold] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setTold(text), GLIMPSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <p class="sr-only microbit-told" role="status">
      {told}
    </p>
  );
}
