import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Language } from "../../../common/language";
import { hasUpdate } from "../offline/setup";
import { storageTrouble } from "../storage/store";
import { Icon } from "./icon";
import { unbroken } from "./typography";
import { route } from "../shell/router";
import { useWatched, Watched } from "../storage/watched";
import { SITE_WORDS } from "../shell/words";

/** A sentence. As a function, it follows a change of language. */
type Wording = string | ((lang: Language) => string);

const latest = new Watched<Wording | undefined>(undefined);
route.watch(() => latest.set(undefined));

/** Shows a sentence over the page, until it is closed or the visitor goes elsewhere. */
export function notify(text: Wording): void {
  latest.set(text);
}

/** A sentence that says that work is kept or, if the browser keeps none, the warning in its place. */
export function KeptNote({ text, lang }: { text: string; lang: Language }): VNode {
  const trouble = useWatched(storageTrouble);
  if (!trouble) return <p class="soft">{text}</p>;
  return <p class="note warn">{unbroken(SITE_WORDS[lang].storage[trouble])}</p>;
}

/** What the site has to say whatever the page. */
export function Notices({ lang }: { lang: Language }): VNode {
  const words = SITE_WORDS[lang];
  const wording = useWatched(latest);
  const text = typeof wording === "function" ? wording(lang) : wording;
  const trouble = useWatched(storageTrouble);
  const isOld = useWatched(hasUpdate);
  const [isTroubleRead, setTroubleRead] = useState(false);

  const notice = (content: VNode | string, close: () => void): VNode => (
    <div class="notice">
      <p>{typeof content === "string" ? unbroken(content) : content}</p>
      <button class="button quiet" aria-label={words.close} onClick={close}>
        <Icon name="close" />
      </button>
    </div>
  );
  const update = (
    <>
      {words.newVersion}{" "}
      <button class="button primary" onClick={() => location.reload()}>
        {words.reload}
      </button>
    </>
  );
  return (
    <div class="notices" role="alert">
      {trouble && !isTroubleRead && notice(words.storage[trouble], () => setTroubleRead(true))}
      {/* A reload would lose a game that is only held in memory. */}
      {isOld && !trouble && notice(update, () => hasUpdate.set(false))}
      {text && notice(text, () => latest.set(undefined))}
    </div>
  );
}
