import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Finding } from "../../../classroom/verdict";
import { inEachLanguage, type Language } from "../../../common/language";
import type { GameCheck, GameExercise } from "../../../exercises/games/exercise";
import { judgeCheck, type Candidate, type GameReason } from "../../../exercises/games/judge";
import { explainFinding } from "../../../exercises/games/reason-words";
import { unbroken } from "../ui/typography";
import { GAME_EXERCISE_WORDS } from "./game-words";
import { Badge } from "./verdict-view";

interface Props {
  readonly exercise: GameExercise;
  readonly candidate: Candidate;
  readonly lang: Language;
  /** The way to see the game behind a finding. */
  watch(finding: Finding<GameReason>, check: GameCheck): ComponentChildren;
}

/** Judges a program on each check in turn, for as long as it is drawn. */
export function GameVerdicts({ exercise, candidate, lang, watch }: Props): VNode {
  const [findings, setFindings] = useState<Finding<GameReason>[]>([]);
  const [isStalled, setStalled] = useState(false);
  useEffect(() => {
    const stopper = new AbortController();
    async function judgeAll(): Promise<void> {
      for (const check of exercise.checks) {
        const finding = await judgeCheck(exercise, check, candidate, stopper.signal);
        setFindings((earlier) => [...earlier, finding]);
      }
    }
    judgeAll().catch(() => setStalled(true));
    return () => stopper.abort();
  }, []);

  if (isStalled) {
    return (
      <p class="note bad" role="alert">
        {GAME_EXERCISE_WORDS[lang].stalled}
      </p>
    );
  }
  return (
    <div class="stack" aria-live="polite">
      {exercise.checks.map((check, i) => {
        const finding = findings[i];
        const judgement = finding && {
          ...finding,
          reason: inEachLanguage((each) => explainFinding(finding, exercise, each)),
        };
        return (
          <div class="panel stack exercise-why">
            <div class="row">
              <Badge judgement={judgement} lang={lang} />
              <b>{unbroken(check.says[lang])}</b>
            </div>
            {judgement && <p>{unbroken(judgement.reason[lang])}</p>}
            {finding && watch(finding, check)}
          </div>
        );
      })}
    </div>
  );
}
