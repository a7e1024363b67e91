import { makeHtmlPage } from "../../common/html-page";
import type { Language } from "../../common/language";
import type { MarkedClass, MarkedHandIn } from "../marking/marked";
import { AlikeView } from "./alike-view";
import { Glance, LeftOut, MostFailed } from "./overview";
import { StudentSheet } from "./student-sheet";
import { MARKS_CSS, PAGE_CSS } from "./styles";
import { REPORT_WORDS } from "./words";

/** The class as one HTML file: an overview for the teacher, then a page to print for each student. */
export function makeClassReport(marked: MarkedClass, lang: Language, className?: string): string {
  const words = REPORT_WORDS[lang];
  const { handIns } = marked;
  const [first] = handIns;
  const isClass = handIns.length > 1;
  const ofClass = className ? words.labelled(words.title, className) : words.title;
  const title = isClass || !first ? ofClass : words.labelled(words.mark, first.student);
  const idOf = (handIn: MarkedHandIn): string => `student-${handIns.indexOf(handIn) + 1}`;
  const props = { marked, lang, linkTo: (handIn: MarkedHandIn) => `#${idOf(handIn)}` };
  const body = (
    <main class="marks">
      <div class="overview">
        <h1 id="top">{title}</h1>
        {isClass && <Glance {...props} />}
        <LeftOut {...props} />
        {isClass && <MostFailed {...props} />}
        {(isClass || marked.similar.length > 0) && <AlikeView {...props} />}
      </div>
      {handIns.map((handIn) => (
        <article class={isClass ? "sheet own-page" : "sheet"} id={idOf(handIn)}>
          {isClass && (
            <p class="tools">
              <a href="#top">{words.back}</a>
              <label>
                <input type="checkbox" class="alone" /> {words.printAlone}
              </label>
            </p>
          )}
          <StudentSheet marked={marked} handIn={handIn} lang={lang}>
            {handIn.comment && <p class="marks-note comment">{handIn.comment}</p>}
          </StudentSheet>
        </article>
      ))}
    </main>
  );
  return makeHtmlPage({ lang, title, css: PAGE_CSS + MARKS_CSS, body });
}

/** Whether a text is such a report. */
export function isClassReport(text: string): boolean {
  return text.startsWith("<!doctype html>") && text.includes('<main class="marks">');
}
