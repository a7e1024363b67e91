// The memory game's page in Chromium: pressed with the mouse, and read off its drawing.
import type { Page } from "playwright-core";
import type { Board, ButtonName, Frame } from "./board";

/** Where each button is on the page. */
export const BUTTONS: Record<ButtonName, string> = {
  A: ".microbit-A",
  B: ".microbit-B",
  AB: ".microbit-both",
};

/**
 * Loads a page of the site again, with a clock that only the test moves, and gives its board.
 * Nothing that the game shows is briefer than the usual frame.
 */
export async function browserBoard(page: Page, frameMs = 100): Promise<Board> {
  await page.addInitScript(installBench, frameMs);
  await page.reload();
  await page.locator(".microbit").waitFor();
  // One text for each wait: Playwright is slow to carry a list of objects, and to be asked at all.
  let seen: { time: number; frames: Frame[] };
  async function wait(ms: number) {
    seen = JSON.parse(await page.evaluate(`bench.advance(${ms})`));
  }
  await wait(0);
  return {
    async press(button, holdMs) {
      const box = await page.locator(BUTTONS[button]).boundingBox();
      await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
      await page.mouse.down();
      await wait(holdMs);
      await page.mouse.up();
    },
    wait,
    now: async () => seen.time,
    frames: async () => seen.frames,
    close: () => page.close(),
  };
}

// Runs in the browser, before the site. The page gets an animation frame only when the test asks for
// one, and the next only once the worker has answered, so a busy machine changes nothing.
function installBench(frameMs: number) {
  const frames = [];
  const callbacks = new Map();
  let requests = 0;
  let time = 0;
  let unanswered = 0;
  let onAnswer = () => undefined;

  window.requestAnimationFrame = (callback) => {
    callbacks.set(++requests, callback);
    return requests;
  };
  // The browser's own would cancel the real request of the same number, which a click may be waiting for.
  window.cancelAnimationFrame = (request) => void callbacks.delete(request);
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      this.addEventListener("message", () => {
        unanswered -= 1;
        onAnswer();
      });
    }
    postMessage(message) {
      unanswered += 1;
      super.postMessage(message);
    }
  };

  new MutationObserver(() => {
    const leds = [...document.querySelectorAll(".microbit-led")];
    const marks = leds.map((led) => (Number(led.getAttribute("opacity")) > 0 ? "#" : ".")).join("");
    const screen = marks.match(/.{5}/g)?.join("\n");
    if (screen && screen !== frames.at(-1)?.screen) frames.push({ time, screen });
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["opacity"] });

  // A message comes back only after the page has heard its answer and redrawn.
  const { port1, port2 } = new MessageChannel();
  async function settle() {
    while (unanswered > 0) await new Promise<void>((resolve) => (onAnswer = () => void resolve()));
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
  }

  async function advance(ms) {
    await settle();
    for (const end = time + ms; time < end; await settle()) {
      time += frameMs;
      for (const [request, callback] of [...callbacks]) {
        if (callbacks.delete(request)) callback(time);
      }
    }
    return JSON.stringify({ time, frames });
  }
  globalThis.bench = { advance };
}
