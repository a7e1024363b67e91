// A browser's tab, driven by the few calls of the WebDriver standard that the tests need.

import { NEVER_COMING_MS, until } from "./until";

/** What a test can do with a tab, whatever drives it. Elements are named by CSS selectors. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** The value of an expression, once it is settled if it is a promise. */
  evaluate(expression: string): Promise<unknown>;
  /** Clicks once the element is enabled and still. */
  click(selector: string): Promise<unknown>;
  /** A character, "Enter" or "Escape". */
  press(key: string): Promise<unknown>;
  upload(selector: string, file: string): Promise<unknown>;
  quit(): Promise<unknown>;
}

const KEYS = { Enter: "\uE007", Escape: "\uE00C" };

/**
 * Whether an element can be clicked: it is enabled, and nothing is moving it. WebDriver clicks where
 * the element was a moment before, and says nothing if it misses, as in a dialog that is still opening.
 */
const isReady = (selector: string) => `(async () => {
  const element = document.querySelector(${JSON.stringify(selector)});
  const place = () => JSON.stringify(element?.getBoundingClientRect());
  const before = place();
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const isMoving = document.getAnimations().some(({ playState, effect }) =>
    playState === "running" && effect.getComputedTiming().endTime < Infinity && effect.target.contains(element));
  return element?.isConnected && !element.disabled && !isMoving && place() === before;
})()`;

/** Opens a session on the WebDriver server at this port, as soon as it listens. */
export async function webDriver(port: number, capabilities: object): Promise<Driver> {
  let base = `http://127.0.0.1:${port}`;
  async function call(route: string, body?: object, method = "POST") {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(base + route, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${route}: ${value.error}. ${value.message}`);
    return value;
  }
  await until(() => call("/status", undefined, "GET").catch(() => false), "a WebDriver server");
  const { sessionId } = await call("/session", { capabilities: { alwaysMatch: capabilities } });
  base += `/session/${sessionId}`;
  await call("/timeouts", { script: NEVER_COMING_MS });

  const element = async (value: string) =>
    `/element/${Object.values(await call("/element", { using: "css selector", value }))[0]}`;
  const evaluate = (expression: string) =>
    call("/execute/sync", { script: `return ${expression}`, args: [] });
  return {
    goto: (url) => call("/url", { url }),
    reload: () => call("/refresh", {}),
    evaluate,
    async click(selector) {
      await until(() => evaluate(isReady(selector)), `${selector} to be enabled and still`);
      await call(`${await element(selector)}/click`, {});
    },
    press(key) {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key }));
      return call("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    upload: async (selector, text) => call(`${await element(selector)}/value`, { text }),
    quit: () => call("", undefined, "DELETE"),
  };
}
