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
import type { Samples } from "./kept-programs";
import { MoveButtons, type Moves } from "./lists";
import { PlayedForm } from "./played-form";
import { Story } from "./story";
import type { Trials } from "./trials";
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
      <div class="row">
        <h3 class={name ? undefined : "teach-bad"}>
          {unbroken(name || explainLack({ code: "noName" }, lang))}
        </h3>
        {check.isSecret && <span class="chip">{words.secret}</span>}
        <span class="chip">{words.points(formatNumber(check.points, lang), check.points)}</span>
        <button class="button" aria-expanded={isOpen} onClick={onToggle}>
          <Icon name={isOpen ? "check" : "settings"} /> {isOpen ? words.done : words.change}
        </button>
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
      <Verdicts {...props} />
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

function Verdicts(props: VerdictProps & { isOpen: boolean }): VNode {
  const { check, samples, trials, isOpen, lang } = props;
  const words = WORDS[lang];
  const read = readBack(check);
  if (!read.ok) return <p class="note warn">{unbroken(explainLack(read.error, lang))}</p>;
  const { solution, wrong } = samples;
  const own = solution && trials.verdictOn(solution.files, check);
  const others = wrong.map(({ name, files }) => ({
    name,
    judgement: trials.verdictOn(files, check),
  }));
  return (
    <>
      {solution && (
        <div class="row teach-verdicts">
          <Badge of={words.solution} judgement={own} lang={lang} />
          {others.map(({ name, judgement }) => (
            <Badge key={name} of={name} judgement={judgement} lang={lang} />
          ))}
        </div>
      )}
      {trials.verdictOn(EMPTY_PROGRAM, check)?.verdict === "pass" && (
        <p class="note warn">{unbroken(words.emptyPasses)}</p>
      )}
      {own && own.verdict !== "pass" && <Why judgement={own} lang={lang} />}
      {others.map(
        ({ name, judgement }) =>
          isOpen &&
          judgement &&
          judgement.verdict !== "pass" && (
            <details key={name}>
              <summary>{unbroken(words.why(name))}</summary>
              <Why judgement={judgement} lang={lang} />
            </details>
          ),
      )}
    </>
  );
}
