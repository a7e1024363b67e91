import type { VNode } from "preact";
import { memo } from "./memo";

// Each is one stroked path on a square of 24.
const PATHS = {
  home: "M3 11l9-8 9 8M5.5 9.5V20H10v-6h4v6h4.5V9.5",
  close: "M6 6l12 12M18 6L6 18",
  sound: "M3 9.5h4L12 5v14l-5-4.5H3zM15.5 9a4 4 0 010 6M18 6a8 8 0 010 12",
  muted: "M3 9.5h4L12 5v14l-5-4.5H3zM16 9.5l5 5m0-5l-5 5",
  sun: "M12 8a4 4 0 100 8 4 4 0 000-8zM12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.4 1.4m11.2 11.2L19 19M5 19l1.4-1.4M17.6 6.4L19 5",
  moon: "M20 14.5A8.5 8.5 0 119.5 4 7 7 0 0020 14.5z",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  undo: "M8 4L3 9l5 5M3 9h11a5.5 5.5 0 010 11h-3",
  again: "M20 4v5h-5M19.5 9A8 8 0 1020 14",
  help: "M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19zM9 9.5a3 3 0 114.5 2.5c-1 .6-1.5 1-1.5 2m0 3v.1",
  menu: "M4 6h16M4 12h16M4 18h16",
  keyboard: "M2.5 6h19v12h-19zM6.5 10h.1m3.5 0h.1m3.5 0h.1m3.5 0h.1M8 14.5h8",
  share: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5v3H20v3m-6 0h2m4-6v.1",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 3v12m-5-5l5 5 5-5M4 17v3h16v-3",
  open: "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z",
  play: "M7 4.5v15L19.5 12z",
  pause: "M7 5h2v14H7zM15 5h2v14h-2z",
  previous: "M6 5v14M19 6v12l-9-6z",
  next: "M18 5v14M5 6v12l9-6z",
  robot: "M5 8h14v11H5zM12 8V4m-3 8v1m6-1v1m-5 3h4M2 12v3m20-3v3",
  film: "M3 5h18v14H3zM10 9v6l5-3z",
  trophy:
    "M7 4h10v6a5 5 0 01-10 0zM7 6H3.5c0 3 1 5 3.7 5.5M17 6h3.5c0 3-1 5-3.7 5.5M12 15v5m-4 0h8",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4.5v5M9 14.5v5",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  check: "M4.5 12.5l5 5 10-11",
  warning: "M12 3.5L2.5 20h19zM12 10v4m0 3v.1",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  chart: "M4 20v-6m5.3 6V5m5.4 15V9M20 20v-4",
  whole: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
};

/** The name of an icon. */
export type IconName = keyof typeof PATHS;

/** A small picture in the colour of the text. It says nothing: its button needs words too. */
export const Icon = memo(function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
});
