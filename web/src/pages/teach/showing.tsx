import { dequal } from "dequal";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { inEachLanguage, type Language } from "../../../../common/language";
import { nextHead } from "../../../../exercises/drafts/draft";
import type { Check, Output } from "../../../../exercises/format/exercise";
import type { Deed } from "../../../../exercises/showing/observe";
import { actionsPlayed } from "../../../../exercises/showing/played";
import type { Focus, Proposal } from "../../../../exercises/showing/propose";
import type { TimedAction } from "../../../../microbit/board/action";
import { Tick, WordsField } from "../../exercises/fields";
import { EXERCISE_WORDS } from "../../exercises/words";
import { ProgramPlayer } from "../../microbit/program-player";
import { Dialog } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import { unbroken } from "../../ui/typography";
import { FORM_WORDS } from "./form-words";
import type { Sample } from "./kept-programs";
import { Story } from "./story";
import { useProposal } from "./use-proposal";
import { WORDS } from "./words";
import "./showing.css";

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
  const [focus, setFocus] = useState<Focus>({});
  const [wantsChance, setWantsChance] = useState(true);
  const [says, setSays] = useState(inEachLanguage(() => ""));
  const deeds = actionsPlayed(played, isTimed).map((action): Deed => ({
    type: "do",
    actions: [action],
  }));
  const { proposal, outputs } = useProposal(solution, deeds, focus);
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
          <Outputs outputs={outputs} focus={focus} lang={lang} onChange={setFocus} />
          <div>
            <Tick
              label={words.endOnly}
              value={focus.isEndOnly ?? false}
              onChange={(isEndOnly) => setFocus({ ...focus, isEndOnly })}
            />
            <Tick label={words.timed} value={isTimed} onChange={setTimed} />
          </div>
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

/** A solution often does more than its brief asks, such as playing a sound. */
function Outputs(props: {
  outputs: readonly Output[];
  focus: Focus;
  lang: Language;
  onChange(focus: Focus): void;
}): VNode | null {
  const { outputs, focus, lang, onChange } = props;
  const { ignored = [] } = focus;
  const words = FORM_WORDS[lang];
  if (outputs.length < 2 && ignored.length === 0) return null;
  return (
    <div class="row teach-outputs" role="group" aria-label={words.output}>
      <b>{words.output}</b>
      {outputs.map((output) => {
        const others = ignored.filter((other) => !dequal(other, output));
        return (
          <Tick
            label={
              "pin" in output ? words.onPin[output.type](output.pin) : words.outputs[output.type]
            }
            value={others.length === ignored.length}
            onChange={(isKept) =>
              onChange({ ...focus, ignored: isKept ? others : [...others, output] })
            }
          />
        );
      })}
    </div>
  );
}
