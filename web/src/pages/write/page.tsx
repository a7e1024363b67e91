import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { COPIES, functionsIn, OUR_FUNCTIONS, WRITE_PATHS } from "../../exercises/functions";
import { PupilsFunctions } from "../../exercises/functions-cards";
import { carriedText } from "../../exercises/link";
import type { PageProps } from "../../shell/page";
import { SITE_WORDS } from "../../shell/words";
import { Trouble, Waiting } from "../../ui/guard";
import { useLoaded } from "../../ui/loaded";
import { Bench } from "./bench";
import { PointsForm } from "./points-form";
import { WORDS } from "./words";
import "./write.css";

/** `#/write/snakes` is one of ours, `#/write/link?…` a teacher's, and `#/write/change/ID` its form. */
export function Page({ lang, path: [name, id = ""], query }: PageProps): VNode {
  const copy = useMemo(() => COPIES.find(id), [id]);
  const ours = OUR_FUNCTIONS.find(({ asked }) => asked.game === name);
  if (ours) return <Bench exercise={ours.asked} lang={lang} />;
  if (name === WRITE_PATHS.carried) return <Carried query={query} lang={lang} />;
  if (name !== undefined && !copy) return <Trouble message={WORDS[lang].unknown} />;
  return (
    <div class="write-scroll">
      <div class="stack exercise-page">
        {copy ? <PointsForm copy={copy} lang={lang} /> : <PupilsFunctions lang={lang} />}
      </div>
    </div>
  );
}

function Carried({ query, lang }: Omit<PageProps, "path">): VNode {
  const { value: text, hasFailed } = useLoaded(() => carriedText(query), [query]);
  const exercise = useMemo(() => text?.ok && functionsIn(text.value), [text]);
  if (!text) return <Waiting hasFailed={hasFailed} />;
  if (exercise) return <Bench exercise={exercise} lang={lang} />;
  return <Trouble message={text.ok ? WORDS[lang].unknown : SITE_WORDS[lang].cutShort} />;
}
