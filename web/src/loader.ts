// The page's first script. A page on a disk may load no module, so the site is cut into classic
// scripts that each hand their code to this loader. It fetches them as `import()` would.

import type { Factory, SitePlan } from "./shell/runtime";

declare const PLAN: SitePlan;

const plan = PLAN;
const factories: Record<string, Factory> = {};
const arriving = new Map<string, Promise<void>>();
const run = runner(factories);

window.recre = {
  ...plan,
  define(file, factory) {
    factories[file] = factory;
  },
  async load(file) {
    await fetchWithNeeds(file);
    return run(file);
  },
  // The worker is made of the scripts that the page has, so the rules are downloaded only once.
  async workerSource(file) {
    const files = await fetchWithNeeds(file);
    const entries = files.map((each) => `${JSON.stringify(each)}: ${String(factories[each])}`);
    return `(${String(runner)})({${entries.join()}})(${JSON.stringify(file)})`;
  },
};

/** Gives a `require` that runs each script once. It uses nothing around it, as a worker copies it. */
function runner(known: Record<string, Factory>): (file: string) => unknown {
  const modules: Record<string, { exports: unknown }> = {};
  return function require(path) {
    const file = path.replace("./", "");
    if (!modules[file]) known[file]?.((modules[file] = { exports: {} }), require);
    return modules[file]?.exports;
  };
}

async function fetchWithNeeds(file: string): Promise<string[]> {
  const files = [file, ...(plan.needs[file] ?? [])];
  await Promise.all(files.filter((each) => !factories[each]).map(fetchScript));
  return files;
}

function fetchScript(file: string): Promise<void> {
  const arrival =
    arriving.get(file) ??
    new Promise<void>((resolve, reject) => {
      const script = document.createElement("script");
      script.src = `app/${file}`;
      script.onload = script.onerror = () => {
        arriving.delete(file);
        script.remove();
        if (factories[file]) resolve();
        else reject(new Error(`app/${file} could not be loaded.`));
      };
      document.head.append(script);
    });
  arriving.set(file, arrival);
  return arrival;
}
