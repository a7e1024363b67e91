import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { excerpt } from "../../../../common/format";
import type { InputFile } from "../../../../common/input-files";
import type { Language, Translated } from "../../../../common/language";
import { randomSeed } from "../../../../games/core/opening";
import { explainProblem } from "../../../../microbit/makecode/problems";
import { Fault, ProgramPlayer } from "../../microbit/program-player";
import { Waiting } from "../../ui/guard";
import { DropZone } from "../../ui/drop-zone";
import { useLoaded } from "../../ui/loaded";
import { unbroken } from "../../ui/typography";
import type { PageProps } from "../../shell/page";
import { readProgram } from "./read";

const WORDS: Translated<{ drop: string; dropAnother: string; kinds: string; stays: string }> = {
  en: {
    drop: "Drop a MakeCode or MicroPython program here to play it.",
    dropAnother: "Drop another program here, or this one once you have changed it.",
    kinds: "It can be a .hex, .mkcd, .ts or .py file, or a project's folder or zip.",
    stays: "It stays on this device: nothing is sent anywhere.",
  },
  fr: {
    drop: "Dépose ici un programme MakeCode ou MicroPython pour y jouer.",
    dropAnother: "Dépose ici un autre programme, ou celui-ci une fois modifié.",
    kinds: "Ce peut être un fichier .hex, .mkcd, .ts ou .py, ou le dossier ou le zip d'un projet.",
    stays: "Il reste sur cet appareil : rien n'est envoyé.",
  },
};

const NAME_LENGTH = 80;

/** What was last dropped, and the seed that it runs with. */
interface Drop {
  readonly given: readonly InputFile[];
  readonly seed: string;
}

/** `#/run`: plays a dropped program. `?seed=7` fixes its random numbers. */
export function Page({ lang, query }: PageProps): VNode {
  const words = WORDS[lang];
  const [drop, setDrop] = useState<Drop>();
  const take = (given: InputFile[]): void =>
    setDrop({ given, seed: query.get("seed") ?? randomSeed() });
  return (
    <div class="stack">
      {drop && <Dropped {...drop} lang={lang} />}
      <DropZone lang={lang} onFiles={take}>
        <p>
          <b>{drop ? words.dropAnother : words.drop}</b>
        </p>
        <p class="soft">{unbroken(`${words.kinds} ${words.stays}`)}</p>
      </DropZone>
    </div>
  );
}

function Dropped({ given, seed, lang }: Drop & { lang: Language }): VNode {
  const { value: read, hasFailed } = useLoaded(() => readProgram(given), [given]);
  const names = new Set(given.map(({ path }) => path.split("/")[0]));
  return (
    <>
      {names.size > 0 && <h2>{excerpt([...names].join(", "), NAME_LENGTH)}</h2>}
      {!read && <Waiting hasFailed={hasFailed} />}
      {read?.ok === false && <Fault text={explainProblem(read.error.problem, lang)} />}
      {read?.ok && <ProgramPlayer files={read.value} seed={seed} lang={lang} />}
    </>
  );
}
