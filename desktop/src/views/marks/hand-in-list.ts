// Who handed in what, and the questions about it, for a terminal and for programs.

import { questionInWords } from "../../../../classroom/hand-ins/question-words";
import type { Question, Settled } from "../../../../classroom/hand-ins/settle";
import { troubleInWords } from "../../../../classroom/marking/trouble";
import { REPORT_WORDS } from "../../../../classroom/report/words";
import type { Language } from "../../../../common/language";
import { paint, wrap, type Line } from "../../terminal/text";
import { CHECK_WORDS } from "../messages/check";
import { section } from "./marks-lines";

/** What `recre check --list` prints before its questions. */
export function listLines({ handIns, strays }: Settled, lang: Language, columns: number): Line[] {
  const words = REPORT_WORDS[lang];
  const unmarked = handIns.filter(({ problem }) => problem).length;
  return [
    ...handIns.flatMap(({ student, files, setAside, problem }) => [
      paint("strong", student),
      ...files.map((path) => `  ${path}`),
      ...setAside.map((path) => paint("faint", `  ${path} (${CHECK_WORDS[lang].setAside})`)),
      ...(problem ? wrap(troubleInWords(problem)[lang], columns - 2) : []).map((text) =>
        paint("yellow", `  ${text}`),
      ),
    ]),
    ...section(words.strays, strays, columns),
    "",
    `${words.handIns(handIns.length, unmarked)}.`,
  ];
}

/** Each question, with the option that settles it. */
export function questionLines(found: Settled, lang: Language, columns: number): Line[] {
  const messages = questionsJson(found, lang).map(({ message }) => message);
  return messages.length > 0
    ? ["", ...section(CHECK_WORDS[lang].questions, messages, columns)]
    : [];
}

/** What `recre check --list --json` prints. */
export function listJson(found: Settled, lang: Language): object {
  const submissions = found.handIns.map(({ name, student, files, setAside, problem }) => {
    return { name, student, problem: problem && troubleInWords(problem)[lang], files, setAside };
  });
  return { submissions, strays: found.strays, questions: questionsJson(found, lang) };
}

/** The questions, each with its sentence. */
export function questionsJson(
  { questions, handIns }: Settled,
  lang: Language,
): (Question & { message: string })[] {
  return questions.map((question) => {
    const asked = questionInWords(question, handIns, lang);
    return { ...question, message: `${asked} ${howToAnswer(question, lang)}` };
  });
}

function howToAnswer({ code, handIns, choices }: Question, lang: Language): string {
  const { answer, orSplit, ifNot } = CHECK_WORDS[lang];
  const split = answerOption("--split", handIns[0], lang);
  if (code === "oneStudent") return ifNot(split);
  const pick = answer(answerOption("--pick", choices[0], lang));
  return code === "whichProgram" ? `${pick} ${orSplit(split)}` : pick;
}

/** An option with its value. A pupil chose that, so it is shown only if a shell takes it for a word. */
export function answerOption(name: string, value: string | undefined, lang: Language): string {
  const isPlain = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} _.()/'-]*$/u.test(value ?? "");
  return isPlain ? `${name} "${value}"` : `${name} ${CHECK_WORDS[lang].help.name}`;
}
