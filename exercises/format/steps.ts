// Reads the steps of a check.

import { excerpt } from "../../common/format";
import { parseCommand } from "../../microbit/board/commands";
import { MAX_BOARDS } from "../../microbit/board/limits";
import { isPinName } from "../../microbit/board/pins";
import { EXERCISE_LIMITS, unrolled } from "./exercise";
import type { Expectation, Output, Step } from "./exercise";
import type { Place } from "./mistake";
import { readDuration, readDurations } from "./times";
import { readWants } from "./wants";

/** How far into a file steps may lie. With an alias, a repeat can hold itself. */
const DEEPEST = 50;

/** A list of steps. */
export function readSteps(place: Place): Step[] {
  if (place.path.length > DEEPEST) place.refuse({ code: "tooManySteps" });
  let count = 0;
  return place.items().map((item) => {
    const step = readStep(item);
    count += unrolled([step]).length;
    return count > EXERCISE_LIMITS.steps ? item.refuse({ code: "tooManySteps" }) : step;
  });
}

function readStep(place: Place): Step {
  if (typeof place.value === "string") return readCommand(place, place.text());
  const [first = "", ...others] = place.names;
  // YAML takes the command "2: a" for a name and its value.
  if (/^\d+$/.test(first) && others.length === 0) {
    return readCommand(place, `${first}: ${place.get(first).text()}`);
  }
  const times = place.find("repeat")?.whole(1, EXERCISE_LIMITS.steps);
  if (times === undefined) return readExpectation(place);
  return { type: "repeat", times, steps: readSteps(place.allow(["repeat", "steps"]).get("steps")) };
}

function readCommand(place: Place, command: string): Step {
  const parsed = parseCommand(command);
  if (parsed.ok) return { type: "do", actions: parsed.value };
  return place.refuse({ code: "badCommand", command: excerpt(command), problem: parsed.error });
}

function readExpectation(place: Place): Expectation {
  const board = (place.find("board")?.whole(1, MAX_BOARDS) ?? 1) - 1;
  const duration = (name: string): number | undefined => {
    const given = place.find(name);
    return given && readDuration(given);
  };
  const type = place.find("stays") ? "stays" : place.find("never") ? "never" : "comes";
  if (type !== "comes") {
    const given = place.allow([type, "for", "board"]).get(type);
    // Unless it names another output, it is about the LEDs.
    const isShown = given.names.length === 0 || given.find("text");
    const subject = isShown ? subjectAt(given, { type: "shows" }) : readSubject(given, []);
    return { type, ...subject, board, watch: duration("for") };
  }
  const subject = readSubject(place, ["within", "after", "lasts", "board"]);
  const [after, within, lasts] = [duration("after"), duration("within"), place.find("lasts")];
  if ((after ?? 0) > (within ?? Infinity)) place.refuse({ code: "tooLate" });
  return { type, ...subject, board, after, within, lasts: lasts && readDurations(lasts) };
}

type Subject = Pick<Expectation, "output" | "wants">;

function readSubject(place: Place, options: readonly string[]): Subject {
  for (const name of place.names) {
    const output = outputNamed(name);
    if (output) return subjectAt(place.allow([name, ...options]).get(name), output);
  }
  return place.refuse({ code: "notAStep" });
}

function subjectAt(place: Place, output: Output): Subject {
  return { output, wants: readWants(place, output) };
}

function outputNamed(name: string): Output | undefined {
  if (name === "shows" || name === "plays" || name === "prints") return { type: name };
  const [, type, number] = /^(pin|servo) [pP]?(\d+)$/.exec(name) ?? [];
  const pin = `P${number}`;
  return (type === "pin" || type === "servo") && isPinName(pin) ? { type, pin } : undefined;
}

/** The name under which a file expects something of an output. */
export function nameOfOutput(output: Output): string {
  return "pin" in output ? `${output.type} ${output.pin.toLowerCase()}` : output.type;
}
