import * as v from "valibot";
import type { Impossible } from "./game";
import { fail, ok, type Problem, type Result } from "../../common/result";
import type { GivenSettings } from "./settings";

/** The shape of complete settings that a game's own check accepts. */
export function settingsShape<Settings extends object>(
  check: (given: GivenSettings) => Result<Settings, Problem>,
): v.GenericSchema<unknown, Settings> {
  return v.pipe(
    v.record(v.string(), v.unknown()),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      const checked = check(dataset.value);
      // A default in place of a lost setting would silently make it another game.
      const wasSaved = (name: string): boolean => (dataset.value[name] ?? null) !== null;
      if (checked.ok && Object.keys(checked.value).every(wasSaved)) return checked.value;
      addIssue();
      return NEVER;
    }),
  );
}

/**
 * Checks saved data in two passes: its shape, then the facts that hold in any real game. `facts`
 * maps the name of a field to whether it agrees with the rest.
 */
export function restoreWith<State>(
  shape: v.GenericSchema<unknown, State>,
  data: unknown,
  facts: (state: State) => Record<string, boolean>,
): Result<State, Impossible> {
  const parsed = v.safeParse(shape, data, { abortEarly: true });
  if (!parsed.success) {
    return fail({ code: "impossible", field: v.getDotPath(parsed.issues[0]) ?? "" });
  }
  const broken = Object.entries(facts(parsed.output)).find(([, holds]) => !holds);
  return broken ? fail({ code: "impossible", field: broken[0] }) : ok(parsed.output);
}

/** Whether no number appears twice. */
export function allDifferent(numbers: readonly number[]): boolean {
  return new Set(numbers).size === numbers.length;
}
