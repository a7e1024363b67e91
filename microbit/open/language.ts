const IMPORT =
  /^[ \t]*(from|import)\b[\w \t,]*\b(microbit|machine|radio|music|neopixel|speech|audio|utime)\b/m;
const OWN_CALL = /\b(display\.(show|scroll)|button_[ab]\.(is|was)_pressed)\(/m;
const MAKECODE_CALL =
  /\b(basic\.\w+|input\.on_\w+|led\.plot|radio\.(on_received_\w+|set_group|send_number))\(/;

/** Whether a program's Python files are MicroPython. An import alone does not say, as MakeCode lets it pass. */
export function isMicroPython(files: readonly string[]): boolean {
  const python = files.join("\n").replace(/^[ \t]*#.*/gm, "");
  return !MAKECODE_CALL.test(python) && (IMPORT.test(python) || OWN_CALL.test(python));
}

/** The names that a Python file imports from. */
export function importsOf(python: string): string[] {
  const statements = python.matchAll(/^[ \t]*(?:from[ \t]+(\w+)|import[ \t]+([\w \t,]+))/gm);
  return [...statements].flatMap(
    ([, one, several = ""]) => one ?? several.split(",").flatMap((part) => /\w+/.exec(part) ?? []),
  );
}
