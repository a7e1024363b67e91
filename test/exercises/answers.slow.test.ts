import { readdirSync } from "node:fs";
import { ANSWERS, isDecided, isMisjudged, markAnswers } from "../../scripts/bench/exercise-answers";

test.each(readdirSync(ANSWERS))(
  "%s: no right answer fails a check, no wrong one has full marks, and few are left to a person",
  (exercise) => {
    const answers = markAnswers(exercise);
    expect(answers.filter(isMisjudged)).toEqual([]);
    expect(answers.filter(isDecided).length).toBeGreaterThanOrEqual(0.8 * answers.length);
    expect(answers.filter(({ isRight }) => isRight).length).toBeGreaterThanOrEqual(3);
  },
  600_000,
);
