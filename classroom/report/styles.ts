// Style sheets as text, since a report carries its own.

// A report runs no script, so a browser that lacks this selector is not offered the choice.
// eslint-disable-next-line no-restricted-syntax
const PRINT_ALONE = `
@media print { main:has(.alone:checked) > :not(:has(.alone:checked)) { display: none; } }
@supports not selector(:has(a)) { .tools label { display: none; } }`;

/** The page of a report. Its colours have the names of the site's. */
export const PAGE_CSS = `
:root {
  --bg: #fbf6ec; --surface: #fff; --sunken: #f1ebdd; --ink: #2a2350; --ink-soft: #5b5578;
  --line: #ddd5c4; --accent: #4b36c9; --accent-soft: #e9e4ff; --radius: 12px;
  --good: #14682f; --bad: #b3261e; --warn: #7a4b00;
  --good-soft: #dff3e3; --bad-soft: #fde2df; --warn-soft: #ffefc2;
  --mono: ui-monospace, Consolas, monospace;
}
* { box-sizing: border-box; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
body { margin: 0; background: var(--bg); color: var(--ink); font: 16px/1.4 system-ui, sans-serif; }
main { max-width: 68rem; margin: auto; padding: 1rem; }
a { color: var(--accent); }
.overview > section, .sheet {
  margin: 1.25rem 0; padding: clamp(.75rem, 3vw, 1.5rem);
  border: 1px solid var(--line); border-radius: var(--radius); background: var(--surface);
}
.tools { display: flex; flex-wrap: wrap; gap: .5rem 1rem; justify-content: space-between; }
.comment { background: var(--accent-soft); white-space: pre-wrap; }
@page { margin: 12mm; }
@media print {
  html { font-size: 11px; }
  body { background: none; font-size: 1rem; }
  main, .overview > section, .sheet { max-width: none; padding: 0; border: 0; }
  .own-page { break-before: page; margin: 0; }
  .tools { display: none; }
  a { color: inherit; text-decoration: none; }
}
${PRINT_ALONE}`;

/** What the report and the site both draw, within an element of class "marks". */
export const MARKS_CSS = `
.marks { overflow-wrap: anywhere; }
.marks section > h2 { margin: 0 0 .75rem; break-after: avoid; }
.marks p { margin: .5rem 0; }
.marks code, .marks pre { font-family: var(--mono); }
.marks-soft { color: var(--ink-soft); font-weight: normal; }
.marks-note { padding: .5rem .75rem; border-radius: 8px; }
.marks-figures, .marks-bars, .marks-criteria, .marks-film { margin: 0; padding: 0; list-style: none; }
.marks-figures, .marks-legend { display: flex; flex-wrap: wrap; gap: .5rem; }
.marks-figures li { padding: .3rem .8rem; border-radius: 1rem; background: var(--sunken); font-weight: 600; }
.marks-badge { padding: .1rem .5rem; border-radius: 6px; font-weight: 600; white-space: nowrap; }
.marks .marks-pass { background: var(--good-soft); color: var(--good); }
.marks .marks-fail { background: var(--bad); color: var(--surface); }
.marks .marks-review { background: var(--warn-soft); color: var(--ink); }
.marks .marks-blocked { background: var(--sunken); color: var(--ink-soft); }

.marks-scrolls { margin-top: .75rem; overflow-x: auto; }
.marks-glance { width: 100%; border-collapse: collapse; overflow-wrap: normal; }
.marks-glance th, .marks-glance td { padding: .25rem .4rem; border-bottom: 1px solid var(--line); }
.marks-glance th { text-align: left; }
.marks-glance thead th { vertical-align: bottom; font-size: .85rem; }
.marks-glance th:first-child {
  position: sticky; left: 0; min-width: 7rem; background: var(--surface); overflow-wrap: anywhere;
}
.marks-glance .marks-number { padding-right: .75rem; text-align: right; font-variant-numeric: tabular-nums; }
.marks-glance .marks-upright { padding: .4rem .15rem; text-align: center; font-weight: normal; }
.marks-upright span { writing-mode: vertical-rl; rotate: 180deg; display: inline-block; max-height: 13rem; font-size: .75rem; line-height: 1.1; text-align: start; white-space: normal; }
.marks-glance .marks-cell { width: 1.7rem; border: 2px solid var(--surface); text-align: center; font-weight: bold; }

.marks-bars li { display: grid; grid-template-columns: 3fr 2fr 5.5rem; gap: .75rem; align-items: center; padding: .2rem 0; }
.marks-bar { height: .8rem; border-radius: .4rem; background: linear-gradient(90deg, var(--bad) var(--share), var(--sunken) 0); }
.marks-left-out { display: grid; gap: .6rem; margin: 0; }
.marks-left-out dt { font-weight: bold; }
.marks-left-out dd { margin-left: 1rem; }

.marks-pair { border-top: 1px solid var(--line); }
.marks-pair summary { padding: .65rem 0; cursor: pointer; }
.marks-sides { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: .75rem; margin-bottom: 1rem; }
.marks-sides h3 { margin: .25rem 0; font-size: 1rem; }
.marks-sides pre { max-height: 26rem; margin: 0; padding: .5rem; overflow: auto; border-radius: 8px; border: 1px solid var(--line); font-size: .78rem; }
.marks-sides mark { background: var(--warn-soft); color: inherit; }

.marks-head { display: flex; flex-wrap: wrap; gap: 0 1rem; justify-content: space-between; align-items: baseline; }
.marks-head h2 { margin: 0; }
.marks-head p { display: flex; flex-wrap: wrap; gap: 0 .75rem; align-items: baseline; margin: 0; }
.marks-mark { font-size: 1.8rem; }
.marks-criteria > li {
  display: grid; grid-template-columns: 6.5rem minmax(0, 1fr) auto; gap: .3rem .75rem; align-items: start;
  padding: .45rem 0; border-top: 1px solid var(--line); break-inside: avoid;
}
.marks-criteria small { white-space: nowrap; }
.marks-criteria p { margin: 0; }

.marks-replay { grid-column: 2 / -1; display: flex; gap: .5rem 1rem; align-items: start; }
.marks-film { display: flex; flex-wrap: wrap; gap: .3rem; min-width: 0; }
.marks-film li { display: grid; grid-template-rows: 36px auto; place-items: center; max-width: 100%; }
.marks-film small { color: var(--ink-soft); font-size: .7rem; }
.marks-press { padding: .1rem .4rem; border-radius: 1rem; background: gold; color: #000; font-size: .8rem; }
.marks-leds { max-width: 100%; border-radius: 4px; background: #17142b; }
.marks-lit, .marks-dark { stroke-linecap: round; }
.marks-lit { stroke: #ff6a55; stroke-width: .95; }
.marks-dark { stroke: #3b3656; stroke-width: .5; stroke-dasharray: 0 1; }
.marks-player { flex: none; display: grid; grid-template-columns: auto 1fr; gap: .25rem .4rem; align-items: center; width: 9rem; font-size: .85rem; }
.marks-player input { width: 1.5rem; height: 1.5rem; margin: 0; }
.marks-player > svg { grid-area: 1 / 1 / 2 / 3; width: 100%; }
.marks-player text { font: bold 1.5px sans-serif; text-anchor: middle; }
.marks-board { fill: #17142b; }
.marks-key { fill: white; }
.marks-time { stroke: gold; stroke-width: .25; stroke-dasharray: 1; stroke-dashoffset: 1; }
.marks-play:checked ~ svg .marks-moving { animation: var(--moves) var(--duration) step-end forwards; }
.marks-play:checked ~ svg .marks-time { animation: marks-time var(--duration) linear forwards; }
/* Someone who prefers less motion has still asked for this one. */
.marks-play:checked ~ svg * { animation-duration: calc(var(--duration) / var(--speed, 1)) !important; }
.marks-fast:checked ~ svg { --speed: 4; }
@keyframes marks-time { to { stroke-dashoffset: 0; } }

@media screen and (max-width: 40rem) {
  .marks-criteria > li { grid-template-columns: minmax(0, 1fr); justify-items: start; }
  .marks-replay { grid-column: 1; flex-direction: column; max-width: 100%; }
  .marks-sides { grid-template-columns: minmax(0, 1fr); }
  .marks-bars li { grid-template-columns: 1fr 5.5rem; gap: 0 .75rem; }
  .marks-bars li > :first-child { grid-column: 1 / -1; }
}
/* A phone has no room for the criteria, which each student's own page shows. */
@media screen and (max-width: 30rem) {
  .marks-upright, .marks-cell, .marks-legend { display: none; }
  .marks-glance th:first-child { min-width: 0; }
  .marks-glance .marks-number { padding-right: .4rem; }
}
@media print {
  .marks-player { display: none; }
  .marks-scrolls { overflow: visible; }
  .marks-criteria > li { padding: .2rem 0; font-size: .92rem; line-height: 1.3; }
  .marks-criteria p { display: inline; margin-left: .5em; }
  .marks-film { zoom: .8; }
  .marks-sides pre { max-height: none; white-space: pre-wrap; }
}`;
