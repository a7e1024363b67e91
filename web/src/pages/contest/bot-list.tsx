import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CONTEST_WORDS } from "../../../../bots/contest/words";
import type { InputFile } from "../../../../common/input-files";
import type { Language } from "../../../../common/language";
import { useWatched } from "../../storage/watched";
import { DropZone } from "../../ui/drop-zone";
import { Icon } from "../../ui/icon";
import { unbroken } from "../../ui/typography";
import { drops } from "./desk";
import { answered, entrantsOf, readDrop, without, type Drop } from "./roster";
import { WORDS } from "./words";

/** Takes the class's files, and shows who will play and who will not. */
export function BotList({ lang }: { lang: Language }): VNode {
  const words = WORDS[lang];
  const all = useWatched(drops);
  const [reading, setReading] = useState(0);
  const bots = entrantsOf(all);
  const unused = all.flatMap(({ leftOut }) => leftOut.filter(({ choices }) => !choices));

  async function add(files: InputFile[]): Promise<void> {
    setReading((count) => count + 1);
    const drop = await readDrop(files).finally(() => setReading((count) => count - 1));
    drops.set([...drops.value, drop]);
  }

  return (
    <>
      <DropZone lang={lang} onFiles={add}>
        <h2>{all.length === 0 ? words.drop : words.dropMore}</h2>
        {all.length === 0 && <p class="soft">{unbroken(words.dropHelp)}</p>}
        <p role="status" hidden={reading === 0}>
          {words.reading}
        </p>
      </DropZone>
      {all.length > 0 && (
        <section class="panel stack">
          <div class="row">
            <h2 class="contest-grows" aria-live="polite">
              {words.bots(bots.length)}
            </h2>
            <button class="button" onClick={() => drops.set([])}>
              <Icon name="again" />
              {words.clear}
            </button>
          </div>
          <ul class="contest-bots">
            {bots.map(({ name, found }) => (
              <li key={name} class="chip">
                <bdi>{name}</bdi>
                <button
                  class="button quiet"
                  aria-label={words.withdraw(name)}
                  onClick={() => drops.set(without(all, found))}
                >
                  <Icon name="close" />
                </button>
              </li>
            ))}
          </ul>
          {all.map((drop) => (
            <Questions drop={drop} lang={lang} />
          ))}
          {unused.length > 0 && (
            <details open={unused.length <= 5}>
              <summary>{`${CONTEST_WORDS[lang].leftOut} (${unused.length})`}</summary>
              <ul class="contest-list">
                {unused.map(({ reason }) => (
                  <li>{unbroken(reason[lang])}</li>
                ))}
              </ul>
            </details>
          )}
        </section>
      )}
    </>
  );
}

function Questions({ drop, lang }: { drop: Drop; lang: Language }): VNode {
  // A whole class can wait for one answer, which is then asked for once.
  const open = drop.leftOut.filter(({ choices }) => choices);
  const asked = new Map(open.map((one) => [JSON.stringify(one.choices), one]));

  async function choose(answer: string): Promise<void> {
    const settled = await answered(drop, answer);
    drops.set(drops.value.map((other) => (other === drop ? settled : other)));
  }

  return (
    <>
      {[...asked.values()].map(({ file, reason, choices }) => (
        <div key={file} class="note warn stack" role="group" aria-label={reason[lang]}>
          <p>{unbroken(reason[lang])}</p>
          <div class="row">
            {choices?.map(({ name, answer }) => (
              <button class="button" onClick={() => choose(answer)}>
                {name}
              </button>
            ))}
          </div>
        </div>
      ))}
    </>
  );
}
