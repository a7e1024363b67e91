import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { inEachLanguage, type Language } from "../../../../common/language";
import { nextHead } from "../../../../exercises/drafts/draft";
import type { Check } from "../../../../exercises/format/exercise";
import type { Deed } from "../../../../exercises/showing/observe";
import { actionsPlayed } from "../../../../exercises/showing/played";
import type { Proposal } from "../../../../exercises/showing/propose";
import type { TimedAction } from "../../../../microbit/board/action";
import { Tick, WordsField } from "../../exercises/fields";
import { ask, numbered, type Asked } from "../../exercises/warm-marker";
import { EXERCISE_WORDS } from "../../exercises/words";
import { ProgramPlayer } from "../../microbit/program-player";
import { Dialog } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import { unbroken } from "../../ui/typography";
import { FORM_WORDS } from "./form-words";
import type { Sample } from "./kept-programs";
import { Story } from "./story";
import { WORDS } from "./words";

/** A hand that has been still this long, in ms, has finished what it was doing. */
const STILL_MS = 400;

interface Props {
  readonly checks: readonly Check[];
  readonly solution: Sample;
  readonly isTranslated: boolean;
  readonly lang: Language;
  onKeep(checks: readonly Check[]): void;
  onClose(): void;
}

/** The solution on a drawn board, beside the check that its play comes to. */
export function Showing({ checks, solution, isTranslated, lang, onKeep, onClose }: Props): VNode {
  const words = WORDS[lang].showing;
  const [seed, setSeed] = useState(1);
  const [played, setPlayed] = useState<readonly TimedAction[]>([]);
  const [isTimed, setTimed] = useState(false);
  const [wantsChance, setWantsChance] = useState(true);
  const [says, setSays] = useState(inEachLanguage(() => ""));
  const deeds = actionsPlayed(played, isTimed).map((action): Deed => ({
    type: "do",
    actions: [action],
  }));
  const answer = useProposal(solution, deeds);
  // If the solution cannot be read, the teacher still gets the actions.
  const proposal: Proposal | undefined = answer && (answer.ok ? answer.value : { steps: deeds });
  const lottery = proposal?.lottery;

  function keep({ steps }: Proposal): void {
    const shown: Check = { ...nextHead(checks, says), steps };
    if (!lottery || !wantsChance) return onKeep([shown]);
    const { type } = lottery.chance.gives;
    const name = inEachLanguage((each) => FORM_WORDS[isTranslated ? each : lang].gives[type]);
    onKeep([shown, { ...nextHead([...checks, shown], name), ...lottery }]);
  }
  const again = (): void => {
    setPlayed([]);
    setSeed(seed + 1);
  };

  return (
    <Dialog title={words.title} class="teach-showing" onClose={onClose}>
      <div class="teach-stage">
        <ProgramPlayer files={solution.files} seed={`${seed}`} lang={lang} onActions={setPlayed} />
        <div class="stack">
          <p class="soft">{unbroken(played.length === 0 ? words.how : words.written)}</p>
          <div
            class="teach-written"
            aria-busy={!proposal}
            tabIndex={0}
            role="group"
            aria-label={words.steps}
          >
            <Story steps={proposal?.steps ?? deeds} lang={lang} />
            {!proposal && <p class="soft">{words.looking}</p>}
          </div>
          {lottery && (
            <Tick
              label={unbroken(words.chance(FORM_WORDS[lang].gives[lottery.chance.gives.type]))}
              value={wantsChance}
              onChange={setWantsChance}
            />
          )}
          <Tick label={words.timed} value={isTimed} onChange={setTimed} />
          <WordsField
            label={EXERCISE_WORDS[lang].head.says}
            value={says}
            placeholder={words.example}
            isTranslated={isTranslated}
            onChange={setSays}
          />
          <div class="row">
            <button
              class="button primary"
              disabled={!proposal}
              onClick={() => proposal && keep(proposal)}
            >
              <Icon name="check" /> {words.keep}
            </button>
            <button class="button" onClick={again}>
              <Icon name="again" /> {words.again}
            </button>
          </div>
        </div>
      </div>
    </Dialog>
  );
}

/** The proposal for these deeds, once it has come. */
function useProposal({ files }: Sample, deeds: readonly Deed[]): Asked<Proposal> | undefined {
  const key = JSON.stringify(deeds);
  const [last, setLast] = useState<{ key: string; answer: Asked<Proposal> }>();
  useEffect(() => {
    const stop = new AbortController();
    const timer = setTimeout(async () => {
      const answer = await ask(
        (service) => service.proposeFor(numbered(files), deeds),
        stop.signal,
      );
      if (!stop.signal.aborted) setLast({ key, answer });
    }, STILL_MS);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [files, key]);
  return last?.key === key ? last.answer : undefined;
}
