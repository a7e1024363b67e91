import { shortcutOf } from "../../terminal/keys";
import { LineEditor } from "../../terminal/line-editor";
import { STOP, type Screen } from "../../terminal/screen";
import type { Line } from "../../terminal/text";
import { dialogWidth, drawList, drawPage, drawQuestion } from "../../views/dialogs";
import type { Language } from "../../../../common/language";
import { isTooLong } from "../../../../games/core/commands";
import { PLAY_WORDS } from "../../../../games/core/messages/play";
import { TERMINAL_WORDS } from "../../views/messages/terminal";
import type { Menu, Question } from "../front-end";

/** Lets the player pick from a list, by the arrows or by an entry's key. */
export async function choose<Value>(
  screen: Screen,
  menu: Menu<Value>,
  lang: Language,
): Promise<Value | undefined> {
  const { keys } = TERMINAL_WORDS[lang];
  const { entries } = menu;
  const shown = [keys.choose, keys.confirm, ...(menu.banner ? [] : [keys.back])];
  for (let selected = 0, digits = ""; ;) {
    screen.show((canvas) => drawList(canvas, menu, selected, shown));
    const key = shortcutOf(await screen.nextKey());
    // In a long list, a 1 may be the start of 12: it only selects, and the next key decides.
    const typed = /^\d$/.test(key) ? digits + key : key;
    const startsLonger =
      /^\d+$/.test(typed) &&
      entries.some((entry) => entry.key !== typed && entry.key.startsWith(typed));
    const named = entries.find((entry) => entry.key === typed || entry.words?.includes(typed));
    digits = startsLonger ? typed : "";
    if (named && startsLonger) selected = entries.indexOf(named);
    else if (named) return named.value;
    if (key === "enter" || key === " ") return entries[selected]?.value;
    // Escape only goes back, so that one press too many does not close the menu.
    if (key === STOP || key === "q" || (key === "escape" && !menu.banner)) return undefined;
    if (key === "up") selected = (selected + entries.length - 1) % entries.length;
    if (key === "down") selected = (selected + 1) % entries.length;
  }
}

/** Asks a question until its answer passes the check. */
export async function ask(
  screen: Screen,
  question: Question,
  lang: Language,
): Promise<string | undefined> {
  const { title, prompt, intro = [], answered = [] } = question;
  const editor = new LineEditor();
  const above = [...intro, ...answered];
  for (let error: string | undefined; ;) {
    screen.show((canvas) =>
      drawQuestion(canvas, { title, above, prompt, error }, (width) => editor.view(width), lang),
    );
    const key = await screen.nextKey();
    if (key === STOP || key === "escape") return undefined;
    const answer = editor.press(key);
    if (answer === undefined) continue;
    error = isTooLong(answer) ? PLAY_WORDS[lang].lineTooLong : question.check(answer);
    if (error === undefined) return answer;
  }
}

/** Shows a page, laid out for the window's width, until a key that does not scroll is pressed. */
export async function tell(
  screen: Screen,
  title: string,
  page: (width: number) => readonly Line[],
  lang: Language,
): Promise<void> {
  let top = 0;
  let lowest = 0;
  for (;;) {
    screen.show((canvas) => {
      const lines = page(dialogWidth(canvas));
      lowest = Math.max(0, lines.length - drawPage(canvas, title, lines, top, lang));
    });
    const scroll = SCROLLS.get(await screen.nextKey());
    if (scroll === undefined) return;
    top = Math.max(0, Math.min(lowest, top + scroll));
  }
}

const SCROLLS = new Map(Object.entries({ up: -1, down: 1, pageup: -15, pagedown: 15 }));
