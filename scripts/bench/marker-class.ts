// A class of labelled programs, and how the marker's verdicts compare with the labels.
import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { PLAYED } from "../../memory/marking/rubric";
import type { HandInFiles } from "../../classroom/assignment";
import type { Finding } from "../../classroom/verdict";

/** The class that the marker is tested on. */
const CLASS_FOLDER = "test/fixtures/class";

/** A program, and the criteria that it is known to break. */
export interface Labelled {
  readonly name: string;
  readonly files: HandInFiles;
  readonly breaks: readonly string[];
}

interface Fault {
  readonly name: string;
  readonly base: string;
  readonly breaks: readonly string[];
  readonly edits: readonly { readonly find: string; readonly replace: string }[];
}

/** The correct programs of a folder, then its faulty ones, which are stored as edits. */
export function readClass(folder = CLASS_FOLDER): Labelled[] {
  const source = (file: string): string => readFileSync(join(folder, "correct", file), "utf8");
  const correct = readdirSync(join(folder, "correct")).map((name) => {
    return { name, files: { [`main${extname(name)}`]: source(name) }, breaks: [] };
  });
  const faults: Fault[] = JSON.parse(readFileSync(join(folder, "faults.json"), "utf8"));
  const faulty = faults.map(({ name, base, breaks, edits }) => {
    const text = edits.reduce((code, { find, replace }) => {
      const parts = code.split(find);
      if (parts.length !== 2) throw new Error(`${name}: "${find}" is not once in ${base}`);
      return parts.join(replace);
    }, source(base));
    return { name, files: { [`main${extname(base)}`]: text }, breaks };
  });
  return [...correct, ...faulty];
}

/** The verdicts that contradict a program's labels. */
export function wrongVerdicts(
  { breaks, files }: Labelled,
  findings: readonly Finding[],
): Finding[] {
  // A program comes alone, and one in Python was not written to open as Blocks.
  const unlabelled = ["readme", "main.py" in files ? "blocks" : "python"];
  return findings.filter(({ id, verdict }) => {
    if (breaks.includes(id)) return verdict === "pass";
    return verdict === "fail" && !unlabelled.includes(id);
  });
}

/** How well some programs were marked. */
export interface Accuracy {
  /** Sound criteria failed, and broken ones passed. */
  readonly wrong: number;
  /** The played criteria of the correct programs, and how many of them pass outright. */
  readonly played: number;
  readonly passed: number;
  /** The faulty programs, and how many of them fail a criterion that they break. */
  readonly faults: number;
  readonly caught: number;
}

/** Adds up the results of a class. */
export function accuracyOf(
  results: readonly (readonly [Labelled, readonly Finding[]])[],
): Accuracy {
  const faulty = results.filter(([{ breaks }]) => breaks.length > 0);
  const played = results
    .flatMap(([{ breaks }, findings]) => (breaks.length === 0 ? findings : []))
    .filter(({ id }) => PLAYED.some((criterion) => criterion === id));
  const caught = faulty.filter(([{ breaks }, findings]) =>
    findings.some(({ id, verdict }) => verdict === "fail" && breaks.includes(id)),
  );
  return {
    wrong: results.flatMap(([program, findings]) => wrongVerdicts(program, findings)).length,
    played: played.length,
    passed: played.filter(({ verdict }) => verdict === "pass").length,
    faults: faulty.length,
    caught: caught.length,
  };
}
