/// <reference lib="dom" />
// Sets the Blocks out like a page, each stack under its comment. The editor's own arrangement is
// nearly 5,000 pixels wide, and hides the comments.
import type { Page } from "playwright-core";
import { BuildError } from "./build-error";
import { type Area, overlap, type Stack } from "./editor";
import { escapeHtml } from "./html";

/** Wide enough for two long stacks side by side, and narrow enough to read at half size. */
const POSTER_WIDTH = 1800;

const GAP = 40;

/** Fills a page with the poster, and sizes its window to fit. `svg` is the whole workspace. */
export async function showPoster(page: Page, stacks: Stack[], svg: string): Promise<void> {
  const [x = 0, y = 0] = /viewBox="([^"]*)"/.exec(svg)?.[1]?.split(" ").map(Number) ?? [];
  const figures = inFigures(stacks).map((group) => group.map((stack) => view(stack, x, y)));
  await page.setContent(`<!doctype html>
    <style>
      figure { position: absolute; display: grid; gap: 10px; width: min-content; margin: 0;
        font: 22px/28px sans-serif; color: #223 }
      div { background: no-repeat url("data:image/svg+xml;base64,${Buffer.from(svg).toString("base64")}") }
    </style>
    ${figures.map((views) => `<figure>${views.join("")}</figure>`).join("")}`);

  const elements = page.locator("figure");
  const sizes = await elements.evaluateAll((all: HTMLElement[]) =>
    all.map((figure) => ({ width: figure.offsetWidth, height: figure.offsetHeight })),
  );
  const areas = arrange(sizes);
  await elements.evaluateAll(
    (all: HTMLElement[], styles) =>
      all.forEach((figure, i) => Object.assign(figure.style, styles[i])),
    areas.map(({ left, top }) => ({ left: `${left}px`, top: `${top}px` })),
  );
  const height = Math.max(...areas.map((area) => area.bottom));
  await page.setViewportSize({ width: POSTER_WIDTH, height });
}

// What runs first comes first: "on start", the loops, the functions. Handlers of a kind stay together.
function inFigures(stacks: Stack[]): Stack[][] {
  const alone = ["pxt-on-start", "device_forever", "function_definition"];
  const types = new Set([...alone, ...stacks.map((stack) => stack.type)]);
  return [...types].flatMap((type) => {
    const ofType = stacks.filter((stack) => stack.type === type);
    return alone.includes(type) ? ofType.map((stack) => [stack]) : [ofType];
  });
}

// A window on the drawing of the workspace, whose corner is at x, y, that shows just this stack.
function view({ comment, left, top, right, bottom }: Stack, x: number, y: number): string {
  const size = `width: ${Math.ceil(right - left) + 2}px; height: ${Math.ceil(bottom - top) + 2}px`;
  const shift = `${Math.round(x - left) + 1}px ${Math.round(y - top) + 1}px`;
  return `${escapeHtml(comment)}<div style="${size}; background-position: ${shift}"></div>`;
}

// Each figure in turn takes the highest free place, then the leftmost. An area includes its gap.
function arrange(sizes: { width: number; height: number }[]): Area[] {
  const placed: Area[] = [];
  for (const { width, height } of sizes) {
    const lefts = [GAP, ...placed.map((area) => area.right)].sort((a, b) => a - b);
    const tops = [GAP, ...placed.map((area) => area.bottom)].sort((a, b) => a - b);
    const free = tops
      .flatMap((top) =>
        lefts.map((left) => ({ left, top, right: left + width + GAP, bottom: top + height + GAP })),
      )
      .filter((area) => area.right <= POSTER_WIDTH)
      .find((area) => !placed.some((other) => overlap(area, other)));
    if (!free) throw new BuildError(`A stack is ${width} pixels wide, too wide for the picture.`);
    placed.push(free);
  }
  return placed;
}
