import type { VNode } from "preact";
import type { Language } from "../../common/language";
import type { MarkedHandIn } from "../marking/marked";
import { MAX_PAIRS_WITH_LINES, type AlikePair } from "../likeness/alike-pairs";
import type { ClassProps } from "./overview";
import { likenessText, studentsIn } from "./summary";
import { REPORT_WORDS } from "./words";

/** One program that a whole class shares makes hundreds of pairs. Only so many are shown. */
const MAX_SHOWN = { sideBySide: MAX_PAIRS_WITH_LINES, listed: 500 };

/** The most characters of a program that are shown. */
const MAX_CODE_SHOWN = 50_000;

/** The pairs that deserve a look. Each opens to show its two programs side by side. */
export function AlikeView({ marked, lang }: ClassProps): VNode {
  const words = REPORT_WORDS[lang];
  const { similar, template } = marked;
  const more = similar.length - MAX_SHOWN.listed;
  const heading = (pair: AlikePair): VNode => (
    <>
      <b>{likenessText(pair.likeness, lang)}</b>{" "}
      <Both names={studentsIn(pair, marked, lang)} lang={lang} />
    </>
  );
  return (
    <section>
      <h2>{words.alike}</h2>
      <p class={similar.length > 0 ? "marks-soft" : undefined}>
        {similar.length > 0 ? words.aboutLikeness : words.noneAlike}{" "}
        {template !== undefined && words.discounted}
      </p>
      {similar.slice(0, MAX_SHOWN.sideBySide).map((pair, i) => (
        <details class="marks-pair" key={`${pair.a}/${pair.b}`} open={i === 0}>
          <summary>{heading(pair)}</summary>
          <SideBySide pair={pair} marked={marked} lang={lang} />
        </details>
      ))}
      {similar.slice(MAX_SHOWN.sideBySide, MAX_SHOWN.listed).map((pair) => (
        <p>{heading(pair)}</p>
      ))}
      {more > 0 && <p>{words.andMore(more)}</p>}
    </section>
  );
}

/** Each name is set apart, so that two that read from right to left keep their order. */
function Both({ names: [a, b], lang }: { names: [string, string]; lang: Language }): VNode {
  return (
    <>
      <bdi>{a}</bdi>
      {REPORT_WORDS[lang].pair("", "")}
      <bdi>{b}</bdi>
    </>
  );
}

function SideBySide({ pair, marked, lang }: ClassProps & { pair: AlikePair }): VNode | null {
  const [a, b] = [pair.a, pair.b].map((name) => marked.handIns.find((one) => one.name === name));
  const [inA, inB] = pair.lines ?? [];
  if (!a) return null;
  return (
    <>
      <p class="marks-soft">{REPORT_WORDS[lang].sharedLines}</p>
      <div class="marks-sides">
        <Listing handIn={a} shared={new Set(inA)} lang={lang} />
        {b && !pair.isSolution && <Listing handIn={b} shared={new Set(inB)} lang={lang} />}
      </div>
    </>
  );
}

function Listing(props: { handIn: MarkedHandIn; shared: Set<number>; lang: Language }): VNode {
  const { handIn, shared, lang } = props;
  const { text = "", isConverted } = handIn.code ?? {};
  const lines = text.slice(0, MAX_CODE_SHOWN).split(/\r?\n/);
  return (
    <div>
      <h3>
        <bdi>{handIn.student}</bdi>{" "}
        {isConverted && <small class="marks-soft">({REPORT_WORDS[lang].converted})</small>}
      </h3>
      <pre tabIndex={0}>
        {lines.map((line, i) => (shared.has(i) ? <mark>{`${line}\n`}</mark> : `${line}\n`))}
        {text.length > MAX_CODE_SHOWN && "…"}
      </pre>
    </div>
  );
}
