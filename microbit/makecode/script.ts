// What a browser or Node offers and MakeCode would use if it saw it.
const HIDDEN = [
  ...["window", "self", "document", "global", "globalThis", "process", "localStorage"],
  ...["module", "exports", "require", "define", "importScripts", "onmessage", "postMessage"],
  ...["fetch", "XMLHttpRequest", "WebSocket", "Worker", "setImmediate"],
];

// Passed in by name because globals are slow to reach inside jest.
const BUILT_IN = { Object, Array, Map, String, Number, Math, JSON, Uint8Array, parseInt, isNaN };

const ignore = (): void => undefined;
const QUIET = {
  console: { log: ignore, info: ignore, debug: ignore, warn: ignore, error: ignore },
  navigator: { userAgent: "", platform: "" },
};

/**
 * Parses one of MakeCode's scripts, once. Each call of the result runs it afresh, with `globals`
 * in place of the real ones, and gives the value of the expression `result`.
 */
export function isolate<Name extends string>(
  script: string,
  result: string,
  names: readonly Name[],
): (globals: Record<Name, unknown>) => unknown {
  const usual: Record<string, unknown> = { ...BUILT_IN, ...QUIET };
  const parameters = [...new Set([...HIDDEN, ...Object.keys(usual), ...names])];
  const run = new Function(...parameters, `${script}\nreturn ${result};`);
  return (globals) => {
    const values = { ...usual, ...globals };
    return run.apply(
      {},
      parameters.map((name) => values[name]),
    );
  };
}
