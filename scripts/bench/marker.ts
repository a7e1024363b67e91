import { markMemoryGame } from "../../memory/marking/marker";
import { USUAL_RUBRIC } from "../../memory/marking/rubric";
import type { Finding } from "../../classroom/verdict";
import { accuracyOf, readClass, type Labelled } from "./marker-class";
import { quantile, type Figure } from "./measure";

const share = (part: number, whole: number): string =>
  `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;

/** How the marker does on the model-written class. It has been tuned on these programs. */
export async function marker(): Promise<Figure[]> {
  const results: [Labelled, Finding[]][] = [];
  const seconds: number[] = [];
  for (const program of readClass()) {
    const start = performance.now();
    results.push([program, await markMemoryGame(program.files, USUAL_RUBRIC)]);
    seconds.push((performance.now() - start) / 1000);
  }
  const { wrong, played, passed, faults, caught } = accuracyOf(results);
  return [
    {
      what: `Marker, sound criteria failed or broken ones passed, ${results.length} programs`,
      value: `${wrong}`,
      target: "none",
      holds: wrong === 0,
    },
    {
      what: "Marker, played criteria of correct programs that pass outright",
      value: share(passed, played),
      target: "at least 90%",
      holds: passed >= 0.9 * played,
    },
    {
      what: "Marker, planted faults failed outright",
      value: share(caught, faults),
      target: "at least 90%",
      holds: caught >= 0.9 * faults,
    },
    {
      what: "Marker, one hand-in, compiling included",
      value: `median ${quantile(seconds, 0.5).toFixed(1)} s, slowest ${quantile(seconds, 1).toFixed(1)} s`,
    },
  ];
}
