import type { VNode } from "preact";
import { formatNumber } from "../../../../common/format";
import type { Language } from "../../../../common/language";
import { nameOfCheck } from "../../../../exercises/drafts/draft";
import { explainLack } from "../../../../exercises/drafts/lack-words";
import { readBack } from "../../../../exercises/drafts/lacks";
import type { Check } from "../../../../exercises/format/exercise";
import { HeadForm } from "../../exercises/head-form";
import { EMPTY_PROGRAM } from "../../exercises/judging";
import { Badge, Why } from "../../exercises/verdict-view";
import { Icon } from "../../ui/icon";
import { unbroken } from "../../ui/typography";
import { FORM_WORDS } from "./form-words";
import type { Sample, Samples } from "./kept-programs";
import { MoveButtons, type Moves } from "./lists";
import { PlayedForm } from "./played-form";
import { Story } from "./story";
import { isOfPrograms, type Trials } from "./trials";
import { WORDS } from "./words";

interface VerdictProps {
  readonly check: Check;
  readonly samples: Samples;
  readonly trials: Trials;
  readonly lang: Language;
}

interface Props extends VerdictProps {
  readonly isTranslated: boolean;
  readonly isOpen: boolean;
  readonly moves: Moves;
  onToggle(): void;
  onChange(check: Check): void;
  onCopy(): void;
  onRemove(): void;
}

/** One check: what it says and how each program fares or, once it is open, its form. */
export function CheckCard(props: Props): VNode {
  const { check, samples, isTranslated, isOpen, moves, lang, onToggle, onChange } = props;
  const words = WORDS[lang];
  const name = nameOfCheck(check)[lang];
  return (
    <li class="panel stack teach-check">
      <div class="row teach-check-top" data-open={isOpen}>
        <h3 class={name ? undefined : "teach-bad"}>
          {unbroken(name || explainLack({ code: "noName" }, lang))}
        </h3>
        {check.isSecret && <span class="chip">{words.secret}</span>}
        <span class="chip">{words.points(formatNumber(check.points, lang), check.points)}</span>
        <button class="button" aria-expanded={isOpen} onClick={onToggle}>
          <Icon name={isOpen ? "check" : "settings"} /> {isOpen ? words.done : words.change}
        </button>
        <Verdicts {...props} />
      </div>
      {isOpen && <HeadForm {...{ check, isTranslated, lang, onChange }} usualName={name} />}
      {"steps" in check && isOpen && (
        <PlayedForm check={check} solution={samples.solution} lang={lang} onChange={onChange} />
      )}
      {"steps" in check && !isOpen && <Story steps={check.steps} lang={lang} />}
      {"steps" in check && !isOpen && check.chance && (
        <div class="row">
          <span class="teach-repeat">{FORM_WORDS[lang].gives[check.chance.gives.type]}</span>
          {check.chance.gives.type === "different" && <b>{check.chance.gives.count}</b>}
          <Story steps={check.chance.tries} lang={lang} />
        </div>
      )}
      <Reasons {...props} />
      {isOpen && (
        <div class="row">
          <MoveButtons moves={moves} lang={lang} />
          <button class="button" onClick={props.onCopy}>
            <Icon name="copy" /> {words.duplicate}
          </button>
          <button class="button" onClick={props.onRemove}>
            <Icon name="trash" /> {words.removeCheck}
          </button>
        </div>
      )}
    </li>
  );
}

/** These stay in sight while a long check is changed. */
function Verdicts({ check, samples, trials, lang }: VerdictProps): VNode | null {
  const words = WORDS[lang];
  const read = readBack(check);
  if (!read.ok) return <p class="note warn">{unbroken(explainLack(read.error, lang))}</p>;
  const { solution, wrong } = samples;
  const programs = solution ? [{ ...solution, name: words.solution }, ...wrong] : [];
  return (
    <>
      {isOfPrograms(check) && solution && (
        <div class="row">
          {programs.map(({ name, files }) => (
            <Badge of={name} judgement={trials.verdictOn(files, check)} lang={lang} />
          ))}
        </div>
      )}
      {trials.verdictOn(EMPTY_PROGRAM, check)?.verdict === "pass" && (
        <p class="note warn">{unbroken(words.emptyPasses)}</p>
      )}
    </>
  );
}

/** Why the solution does not pass and, in an open check, why the others do not. */
function Reasons({
  check,
  samples,
  trials,
  isOpen,
  lang,
}: VerdictProps & { isOpen: boolean }): VNode {
  const whyNot = (sample: Sample | undefined): VNode | undefined => {
    const judgement = sample && trials.verdictOn(sample.files, check);
    return judgement && judgement.verdict !== "pass" ? (
      <Why judgement={judgement} lang={lang} />
    ) : undefined;
  };
  return (
    <>
      {whyNot(samples.solution)}
      {(isOpen ? samples.wrong : []).filter(whyNot).map((sample) => (
        <details key={sample.name}>
          <summary>{unbroken(WORDS[lang].why(sample.name))}</summary>
          {whyNot(sample)}
        </details>
      ))}
    </>
  );
}
