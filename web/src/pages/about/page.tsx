import type { VNode } from "preact";
import { loadAsset } from "../../shell/assets";
import { Waiting } from "../../ui/guard";
import { useLoaded } from "../../ui/loaded";
import type { PageProps } from "../../shell/page";

import "./about.css";

const WORDS = {
  en: {
    kept: "What is kept, and where",
    paragraphs: [
      "Récré has no account and no tracking, and sends nothing anywhere. Files that are opened here are read by this browser alone.",
      "Games, scores with the names given to players, levels, programs, a teacher's exercises, classes and contests, and the choices of language, colours and sound stay in this browser, on this device. Clearing this site's data in the browser's settings erases them all.",
    ],
    licences: "Licences",
  },
  fr: {
    kept: "Ce qui est conservé, et où",
    paragraphs: [
      "Récré n'a ni compte ni pistage, et n'envoie rien nulle part. Les fichiers ouverts ici ne sont lus que par ce navigateur.",
      "Les parties, les scores avec les noms donnés aux joueurs, les niveaux, les programmes, les exercices, les classes et les concours d'un enseignant, et les choix de langue, de couleurs et de son restent dans ce navigateur, sur cet appareil. Effacer les données de ce site dans les réglages du navigateur les supprime tous.",
    ],
    licences: "Licences (en anglais)",
  },
};

/** What the site keeps, and the licences of all that it holds. */
export function Page({ lang }: PageProps): VNode {
  const words = WORDS[lang];
  const { value, hasFailed } = useLoaded(() => loadAsset("licences"), []);
  return (
    <div class="about panel stack">
      <h2>{words.kept}</h2>
      {words.paragraphs.map((paragraph) => (
        <p>{paragraph}</p>
      ))}
      <details>
        <summary>{words.licences}</summary>
        {value ? <pre lang="en">{value}</pre> : <Waiting hasFailed={hasFailed} />}
      </details>
    </div>
  );
}
