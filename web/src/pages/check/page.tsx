import type { VNode } from "preact";
import type { InputFile } from "../../../../common/input-files";
import type { Language } from "../../../../common/language";
import type { MarkedClass } from "../../../../classroom/marking/marked";
import { MARKS_CSS } from "../../../../classroom/report/styles";
import { keepPageOffline } from "../../offline/setup";
import { notify } from "../../ui/notices";
import { go, route } from "../../shell/router";
import { useWatched } from "../../storage/watched";
import { DropZone } from "../../ui/drop-zone";
import type { PageProps } from "../../shell/page";
import { ClassView, EraseButton } from "./class-view";
import { addressOf, HandInView, Neighbours } from "./hand-in-view";
import { keeping, openWork, work } from "./kept-work";
import { addFiles, hasStalled, isWaiting, markWaiting, reading, similar } from "./marking";
import { Settings } from "./settings";
import { WORDS } from "./words";
import "./check.css";

// Marking that a reload cut short goes on where it was.
void openWork().then(markWaiting);

// MakeCode's compiler is an asset of the page that runs programs.
keepPageOffline("run");

/** `#/check` shows the class, and `#/check/ID` one hand-in. */
export function Page({ lang, path: [id] }: PageProps): VNode | null {
  const words = WORDS[lang];
  const { settings, handIns } = useWatched(work);
  const kept = useWatched(keeping);
  const pairs = useWatched(similar);
  const isReading = useWatched(reading) > 0;
  if (kept === "opening") return null;
  if (kept === "unknown") {
    return (
      <div class="stack">
        <p class="note warn">{words.keeping.unknown}</p>
        <div>
          <EraseButton lang={lang} />
        </div>
      </div>
    );
  }

  const marked: MarkedClass = {
    ...settings,
    template: settings.template?.text,
    handIns: handIns.filter((handIn) => !isWaiting(handIn)),
    similar: pairs ?? [],
  };
  const isDone = !isReading && pairs !== undefined;
  const isEmpty = handIns.length === 0;
  const shown = handIns.find((handIn) => handIn.id === id);
  return (
    <div class="marks stack">
      <style>{MARKS_CSS}</style>
      {kept === "unkept" && <p class="note warn">{words.keeping.unkept}</p>}
      {id && !shown && !isEmpty && <p class="note warn">{words.gone}</p>}
      <Progress lang={lang} />
      {shown && <Neighbours handIn={shown} all={handIns} lang={lang} />}
      {shown && <HandInView handIn={shown} marked={marked} lang={lang} />}
      {!shown && !isEmpty && (
        <ClassView marked={marked} all={handIns} isDone={isDone} lang={lang} />
      )}
      <DropZone lang={lang} onFiles={(files) => void take(files, lang)}>
        {isEmpty && <h2>{words.drop}</h2>}
        <p class="check-lead">{isEmpty ? words.takes : words.dropMore}</p>
      </DropZone>
      {isEmpty && <p class="note">{words.promise}</p>}
      {!shown && <Settings settings={settings} lang={lang} />}
    </div>
  );
}

/** A program that is dropped alone is opened, since its author is probably waiting for it. */
async function take(files: readonly InputFile[], lang: Language): Promise<void> {
  const { visit } = route.value;
  const taken = await addFiles(files, lang);
  if ("refusal" in taken) return notify(taken.refusal);
  const isAlone = taken.handIns.length === 1 && work.value.handIns.length > 1;
  if (route.value.visit === visit) go(addressOf(isAlone ? taken.handIns[0] : undefined));
}

function Progress({ lang }: { lang: Language }): VNode | null {
  const words = WORDS[lang];
  const { handIns } = useWatched(work);
  const isReading = useWatched(reading) > 0;
  const isCompared = useWatched(similar) !== undefined;
  const done = handIns.filter((handIn) => !isWaiting(handIn)).length;
  if (useWatched(hasStalled)) {
    return (
      <div class="note bad row" role="alert">
        {words.stalled}
        <button class="button" onClick={() => void markWaiting()}>
          {words.tryAgain}
        </button>
      </div>
    );
  }
  if (!isReading && (isCompared || handIns.length === 0)) return null;
  const marking = done < handIns.length ? words.marking(done, handIns.length) : words.comparing;
  return (
    <div class="field panel">
      <span id="check-progress" role="status">
        {isReading ? words.reading : marking}
      </span>
      {isReading || done === 0 ? (
        <progress key="unknown" aria-labelledby="check-progress" />
      ) : (
        <progress value={done} max={handIns.length} aria-labelledby="check-progress" />
      )}
    </div>
  );
}
