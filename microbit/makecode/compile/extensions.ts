// Gathers the files of the extensions that a project needs. MakeCode's own loader is not used,
// because it goes to the network and lets a pxt.json change the compiler's settings.
import * as v from "valibot";
import { parseJson } from "../../../common/text";
import { parseConfig, type Config } from "../config";
import { OpenError } from "../problems";
import { bundledExtension, makeCode, TRUSTED, type Texts } from "./makecode";

/** Where the extensions that come with a project go. */
export const CARRIED = "extensions/";

// The editor can pack extensions into a saved project, by the address that they came from.
const PACKED_FILE = "_packaged-extensions.json";
const PACKED = v.fallback(v.record(v.string(), v.record(v.string(), v.string())), {});

// What gives away each bundled extension, in code that has no pxt.json to name it.
const SIGNS_OF_USE = {
  "audio-recording": /\brecord\./,
  "audio-samples": /\bsamples\./,
  bitmap: /\b(bitmaps\.|Bitmap\b)/,
  bluetooth: /\bbluetooth\./,
  color: /\bcolor\./,
  datalogger: /\bdatalogger\./,
  devices: /\bdevices\./,
  flashlog: /\bflashlog\./,
  "radio-broadcast": /\bradio\.(send_?|on_?received_?)message\b/i,
  servo: /\bservos\./,
  settings: /\bsettings\./,
};

// The extensions from elsewhere that classes use most, by the name that their calls start with.
const OUTSIDE_EXTENSION =
  /\b(neopixel|sonar|turtle|grove|bitbot|cuteBot|OLED|maqueen\w*|[kK]itronik\w*)(?=\.\w)/;

interface Extension {
  folder: string;
  config: Config;
  files: Texts;
}

/** The bundled extensions that some code seems to call. */
export function extensionsCalledBy(code: string): string[] {
  return Object.entries(SIGNS_OF_USE).flatMap(([name, sign]) => (sign.test(code) ? [name] : []));
}

/** An extension that does not come with MakeCode, if this line seems to call a well-known one. */
export function outsideExtensionIn(line: string): string | undefined {
  return OUTSIDE_EXTENSION.exec(line)?.[0];
}

/** A project's dependencies under today's names, with those that old versions had built in. */
export function upgradedDependencies(config: Config, version: string, code: string): Texts {
  const { patching } = makeCode().pxt;
  const renamed = Object.entries(config.dependencies).map(([name, address]) => [
    patching.upgradePackageReference(version, name, address),
    address,
  ]);
  const added = (patching.computePatches(version, "missingPackage") ?? [])
    .flatMap(({ map }) => Object.entries(map))
    .flatMap(([sign, name]) => (new RegExp(sign).test(code) ? [[name, "*"]] : []));
  return Object.fromEntries([["core", "*"], ...renamed, ...added].filter(([name]) => name));
}

/** The code and resources of these extensions and of theirs, each after those that it needs. */
export function extensionFiles(dependencies: Texts, project: Texts): Texts {
  const packed = v.parse(PACKED, parseJson(project[PACKED_FILE] ?? ""));
  const seen = new Set<string>();
  const ordered: Extension[] = [];
  const add = (wanted: Texts): void => {
    for (const [name, address] of Object.entries(wanted)) {
      if (seen.has(name)) continue;
      seen.add(name);
      const extension = find(name, project, Object.hasOwn(packed, address) && packed[address]);
      add(extension.config.dependencies);
      ordered.push(extension);
    }
  };
  add(dependencies);
  return Object.fromEntries(
    ordered.flatMap(({ folder, config, files }) =>
      compiledFiles(config.files, files)
        .filter(([name]) => holds(config.fileDependencies[name], seen))
        .map(([name, text]) => [folder + name, text]),
    ),
  );
}

/** The listed files that the compiler is given. C++, assembly and simulator code never are. */
export function compiledFiles(listed: readonly string[], files: Texts): [string, string][] {
  const names = new Set(listed);
  return [...names]
    .filter((name) => /\.(ts|jres)$/.test(name) && !/\.\.|\\|^\.?\/|pxt_modules/.test(name))
    .flatMap((name): [string, string][] => (files[name] ? [[name, files[name]]] : []));
}

// A project's own copy of a bundled extension is passed over, since it could have been changed.
function find(name: string, project: Texts, packed: Texts | false | undefined): Extension {
  const bundled = bundledExtension(name);
  const inProject = `pxt_modules/${name}/`;
  const carried = Object.entries(project)
    .filter(([path]) => path.startsWith(inProject))
    .map(([path, text]) => [path.slice(inProject.length), text]);
  const files: Texts = bundled ?? (packed || Object.fromEntries(carried));
  if (!files["pxt.json"] || !/^\w[\w .-]*$/.test(name)) {
    throw new OpenError({ reason: "missingExtension", name });
  }
  const config = parseConfig(files["pxt.json"], `${inProject}pxt.json`);
  return { folder: `${bundled ? TRUSTED : CARRIED}${name}/`, config, files };
}

// A file can be meant only for projects that have, or lack, other extensions: "radio && !servo".
function holds(condition: string | undefined, present: ReadonlySet<string>): boolean {
  const isTrue = (term: string): boolean => {
    const name = term.replace(/[!\s]/g, "");
    return (present.has(name) || name === "target:microbit") !== term.includes("!");
  };
  return !condition?.trim() || condition.split("||").some((all) => all.split("&&").every(isTrue));
}
