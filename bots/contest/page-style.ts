/** The style of the contest's page. Dark on light, which is what a projector shows best by day. */
export const CONTEST_CSS = `
* { box-sizing: border-box; }
body { margin: 0; background: #fff8ea; color: #2a2350; font: 1.1rem/1.4 system-ui, sans-serif; }
.screen { display: flex; flex-direction: column; gap: 1.5vh; min-height: 100vh; padding: 2vh 3vw; }
h1 { margin: 0; font-size: clamp(1.3rem, min(5vh, 3vw), 4rem); line-height: 1.2; }
.key { margin: auto 0 0; font-size: max(0.9rem, 2.1vh); }
small, .key { color: #574f7d; }

.ranking {
  --row: max(1.5rem, calc(77vh / var(--fitted)));
  display: grid; grid-auto-flow: column; column-gap: 3vw; margin: 0; padding: 0;
  grid-template: repeat(var(--rows), var(--row)) / repeat(var(--columns), minmax(0, 1fr));
  font-size: min(calc(var(--row) * 0.56), calc(3.4vw / var(--columns)));
  font-variant-numeric: tabular-nums;
}
.ranking li {
  display: grid; align-items: center; column-gap: 0.35em; white-space: nowrap;
  grid-template-columns: 0.7em 1.6em minmax(0, 5fr) minmax(0, 4fr) 4.7em 3.7em;
}
.ranking small { font-size: 0.7em; }
.rank { border-radius: 1em; line-height: 1.45; text-align: center; }
.rank-1 .rank { background: #ffc531; }
.rank-2 .rank { background: #cfd3e0; }
.rank-3 .rank { background: #f0b489; }
.tied { font-weight: bold; }
.name { overflow: hidden; text-overflow: ellipsis; font-weight: 600; }
.mean { text-align: right; }
.track { position: relative; height: 0.9em; border-radius: 0.2em; background: #f0e6d0; overflow: hidden; }
.track i { position: absolute; }
.bar { height: 100%; border-radius: inherit; background: #9a83f7; }
.ours .bar { background: #4cc3a5; }
.bar.beyond { max-width: 100%; clip-path: polygon(0 0, 95% 0, 100% 50%, 95% 100%, 0 100%); }
.whisker {
  top: 20%; height: 60%; border: solid #2a2350; border-width: 0 2px;
  background: linear-gradient(#2a2350 0 0) center / 100% 2px no-repeat;
}

.details { max-width: 60rem; margin: auto; padding: 0 3vw 3rem; overflow-wrap: anywhere; }
.scrolls { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; overflow-wrap: normal; }
th, td { padding: 0.3rem 0.6rem; border-bottom: 1px solid #e2d6ba; text-align: right; }
th:first-child { text-align: left; }
a { color: #5536d6; }
.seeds { columns: 17rem; padding: 0; list-style-position: inside; font-family: monospace; }

@media (max-width: 45rem) {
  .screen { min-height: 0; }
  .ranking { display: block; font-size: 0.95rem; }
  .ranking li { grid-template-columns: 0.7em 1.6em minmax(0, 1fr) 4.7em 3.7em; height: 2rem; }
  .track { display: none; }
}
@media print { * { print-color-adjust: exact; } }
`;
