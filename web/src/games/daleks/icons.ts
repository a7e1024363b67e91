/** The outlines on the buttons, as SVG paths in a box of 24 by 24. */
export const ICONS = {
  arrow: "M4 12h15m-6-7 7 7-7 7",
  cross: "m6 6 12 12M18 6 6 18",
  wait: "M9 6v12m6-12v12",
  hold: "M6 3h12M6 21h12M8 3c0 9 8 9 8 18M16 3c0 9-8 9-8 18",
  teleport: "M12 12a2 2 0 0 1 4 0 4.5 4.5 0 0 1-9 0 6.5 6.5 0 0 1 13 0 9 9 0 0 1-16 5.5",
  zap: "M13 2 5 14h6l-1 8 9-12h-6z",
  shield: "m12 3 8 3c0 7-2 12-8 15-6-3-8-8-8-15zm-3 9 2 2 4-5",
  wide: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
};
