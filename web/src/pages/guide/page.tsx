import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { excerpt } from "../../../../common/format";
import { makeAddress } from "../../shell/address";
import { loadAsset } from "../../shell/assets";
import { Trouble, Waiting } from "../../ui/guard";
import { useLoaded } from "../../ui/loaded";
import type { PageProps } from "../../shell/page";
import { GUIDE, HEADING, type Manual } from "./manual";

import "../../ui/article.css";

const WORDS = {
  en: {
    back: "Back to the guide",
    untranslated: "This page exists only in English.",
    noSuchPage: (name: string) => `The guide has no page called "${name}". Check the address.`,
  },
  fr: {
    back: "Retour au guide",
    untranslated: "Cette page n'existe qu'en anglais.",
    noSuchPage: (name: string) => `Le guide n'a pas de page « ${name} ». Vérifiez l'adresse.`,
  },
};

const loadManual = async (): Promise<Manual> =>
  JSON.parse(await loadAsset("guide/manual")) as Manual;

/** The guide at `#/guide`, and a page that it links to at `#/guide/NAME`. */
export function Page({ lang, path: [name = GUIDE], query }: PageProps): VNode {
  const words = WORDS[lang];
  const { value: manual, hasFailed } = useLoaded(loadManual, []);
  useEffect(() => {
    const heading = document.getElementById(query.get(HEADING) ?? "");
    heading?.scrollIntoView();
    heading?.focus();
  }, [manual]);

  if (!manual) return <Waiting hasFailed={hasFailed} />;
  if (!Object.hasOwn(manual.en, name)) return <Trouble message={words.noSuchPage(excerpt(name))} />;
  const written = manual[lang][name] ? lang : "en";
  return (
    <div class="guide stack">
      {name !== GUIDE && (
        <div class="row">
          <a class="button" href={makeAddress(GUIDE)}>
            {words.back}
          </a>
        </div>
      )}
      {written !== lang && <p class="note">{words.untranslated}</p>}
      {/* The HTML is the build's own, made from the manual. No visitor's text is in it. */}
      <article
        class="panel"
        lang={written}
        dangerouslySetInnerHTML={{ __html: manual[written][name] ?? "" }}
      />
    </div>
  );
}
