// A page on a disk may load no JavaScript module, so the site's are classic scripts that SystemJS
// loads and links. We hold each script's code by name, since the single file brings them all at once
// and the worker is made of the same ones.

import type { Runtime, Script, SitePlan } from "./shell/runtime";

/** The hooks of SystemJS that we call or replace. */
interface Loader {
  import: Runtime["load"];
  resolve(id: string): string;
  instantiate(url: string): unknown;
  getRegister(): unknown;
  createScript(url: string): HTMLScriptElement;
}

declare const System: Loader;
declare const PLAN: SitePlan;

const hooks: Loader = Object.getPrototypeOf(System);
const importModule = System.import.bind(System);
const fetchScript = System.instantiate.bind(System);
const scripts: Record<string, Script> = {};
const arriving = new Map<string, Promise<unknown>>();

takeModulesFrom(scripts);

// Its own element asks for CORS, which a disk refuses.
hooks.createScript = (src) => Object.assign(document.createElement("script"), { src });

// SystemJS never tries a failed module again, so it hears of one only when all its files are here.
hooks.import = async (id) => {
  await fetchWithNeeds(System.resolve(id));
  return importModule(id);
};

window.recre = {
  ...PLAN,
  define: (file, script) => void (scripts[file] = script),
  load: (file) => System.import(file),
  // The worker is made of the scripts that the page has, so the rules are downloaded only once.
  async workerSource(file) {
    const files = await fetchWithNeeds(file);
    const entries = files.map((each) => `${JSON.stringify(each)}: ${String(scripts[each])}`);
    return `${document.getElementById("systemjs")?.textContent};
      (${String(takeModulesFrom)})({${entries.join()}});
      System.import(${JSON.stringify(file)}).catch(reportError);`;
  },
};

/** Has SystemJS find its modules among these. It uses nothing around it, as a worker copies it. */
function takeModulesFrom(known: Record<string, Script>): void {
  System.resolve = (id) => id.replace("./", "");
  System.instantiate = (file) => {
    known[file]?.(System);
    return System.getRegister();
  };
}

async function fetchWithNeeds(file: string): Promise<string[]> {
  const files = [file, ...(PLAN.needs[file] ?? [])];
  await Promise.all(files.filter((each) => !scripts[each]).map(fetchOnce));
  return files;
}

async function fetchOnce(file: string): Promise<void> {
  if (!arriving.has(file)) arriving.set(file, Promise.allSettled([fetchScript(`app/${file}`)]));
  await arriving.get(file);
  arriving.delete(file);
  if (!scripts[file]) throw new Error(`app/${file} could not be loaded.`);
}
