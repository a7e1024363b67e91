// The way in to the engine. Whoever imports this file brings MicroPython with it.
import { fail, ok, type Result } from "../../common/result";
import { Program, type Part } from "../board/program";
import { loadAssets } from "./assets";
import { libraryImage, programImage, type NamedImage, type NotCompiled } from "./images";
import { MicroPythonMachine } from "./machine";

// The words that a program must hold to use each part.
const WORDS: Record<Part, RegExp> = {
  shake: /\baccelerometer\./,
  tilt: /\baccelerometer\./,
  logo: /\bpin_logo\b/,
  pinTouch: /(?<!\bpin_logo)\.(is_touched|was_touched|get_touches)\b/,
  pinInput: /\bread_(digital|analog)\b/,
  pinOutput: /\bwrite_(digital|analog)\b/,
  serialInput: /\buart\.(any|read)|\binput\(/,
  radio: /\bradio\b/,
  lightLevel: /\bread_light_level\b/,
  temperature: /\btemperature\(/,
  soundLevel: /\bmicrophone\./,
  compassHeading: /\bcompass\./,
};

let library: Promise<NamedImage | undefined> | undefined;

/** Compiles main.py, with its modules and other files beside it. Its author called it `mainName`. */
export async function compileMicroPython(
  files: Readonly<Record<string, string>>,
  mainName: string,
): Promise<Result<Program, NotCompiled | { code: "notBuilt" }>> {
  library ??= loadAssets().then((assets) => assets && libraryImage(assets));
  // A download that failed may work the next time.
  library.catch(() => (library = undefined));
  const base = await library;
  if (!base) return fail({ code: "notBuilt" });
  const image = programImage(base, files["main.py"] ?? "");
  if (!image.ok) return image;
  const flashed = { image: image.value, files, mainName };
  return ok(new Program((around) => new MicroPythonMachine(flashed, around), partsOf(files)));
}

function partsOf(files: Readonly<Record<string, string>>): Part[] {
  const code = Object.values(files)
    .join("\n")
    .replace(/^[ \t]*#.*/gm, "");
  return (Object.keys(WORDS) as Part[]).filter((part) => WORDS[part].test(code));
}
