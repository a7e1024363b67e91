const IMPORT = /^[ \t]*(from|import)\b[\w \t,]*\b(microbit|machine|radio|music|neopixel|speech)\b/m;
const OWN_CALL = /\b(display\.(show|scroll)|button_[ab]\.(is|was)_pressed)\(/m;
const MAKECODE_CALL =
  /\b(basic\.\w+|input\.on_\w+|led\.plot|radio\.(on_received_\w+|set_group|send_number))\(/;

/** Whether some Python is MicroPython. An import alone does not say, as MakeCode lets it pass. */
export function isMicroPython(python: string): boolean {
  return !MAKECODE_CALL.test(python) && (IMPORT.test(python) || OWN_CALL.test(python));
}
