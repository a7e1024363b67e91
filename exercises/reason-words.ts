// What a pupil or a teacher is told about a check that was played.

import { describe } from "../classroom/seen";
import type { Verdict } from "../classroom/verdict";
import type { Language, Translated } from "../common/language";
import { say, type Phrases } from "../common/phrases";
import { explainCrash } from "../microbit/board/crash";
import type { MissedStep, PlayedReason } from "./judge/reason";
import { describeAction, describeExpectation, describeTime, describeWant } from "./step-words";

const SENTENCES: Translated<Phrases<Exclude<PlayedReason, MissedStep>, "code">> = {
  en: {
    held: () => "Every step gave what was expected.",
    heldInTries: ({ tries }) => `${tries} tries gave what was expected.`,
    tooSlow: () => "The program computes too much to be played to the end. Try it on a board.",
    notRandom: ({ tries }) => `In ${tries} tries the results came in a fixed order, not at random.`,
    sameTime: ({ tries }) => `In ${tries} tries the wait was always the same, not random.`,
    unprompted: () => "New results keep coming while nobody touches the board.",
    stopsAnswering: ({ tries }) => `The board answered ${tries} of the tries, and then no more.`,
    neverCame: ({ tries, wants }) =>
      `In ${tries} tries this never came up: ${wants.map((want) => describeWant(want, "en")).join(", ")}.`,
    howMany: ({ tries, count, wanted }) =>
      `Expected: ${wanted} different results. In ${tries} tries: ${count}.`,
    uneven: ({ tries, counts }) =>
      `In ${tries} tries the results were not equally likely: ${counts.map(([want, n]) => `${describeWant(want, "en")} came ${n} times`).join(", ")}.`,
  },
  fr: {
    held: () => "Chaque étape a donné ce qui était attendu.",
    heldInTries: ({ tries }) => `${tries} essais ont donné ce qui était attendu.`,
    tooSlow: () =>
      "Le programme calcule trop pour être joué jusqu'au bout. Il faut l'essayer sur une carte.",
    notRandom: ({ tries }) =>
      `En ${tries} essais, les résultats sont venus dans un ordre fixe, et non au hasard.`,
    sameTime: ({ tries }) =>
      `En ${tries} essais, l'attente a toujours été la même : elle n'est pas tirée au hasard.`,
    unprompted: () => "De nouveaux résultats sortent alors que personne ne touche la carte.",
    stopsAnswering: ({ tries }) => `La carte a répondu à ${tries} des essais, puis à aucun.`,
    neverCame: ({ tries, wants }) =>
      `En ${tries} essais, ceci n'est jamais sorti : ${wants.map((want) => describeWant(want, "fr")).join(", ")}.`,
    howMany: ({ tries, count, wanted }) =>
      `Attendu : ${wanted} résultats différents. En ${tries} essais : ${count}.`,
    uneven: ({ tries, counts }) =>
      `En ${tries} essais, les résultats n'ont pas eu les mêmes chances : ${counts.map(([want, n]) => `${n} fois ${describeWant(want, "fr")}`).join(", ")}.`,
  },
};

const en = {
  done: (actions: string) => `Done: ${actions}.`,
  powerOn: "power on",
  earlier: (count: number) => `${count} earlier ${count === 1 ? "step" : "steps"}`,
  expected: (what: string) => `Expected: ${what}.`,
  shows: (what: string) => `Shown: ${what}.`,
  prints: (what: string) => `Printed: ${what}.`,
  plays: (what: string) => `Heard: ${what}.`,
  pin: (what: string) => `Its level: ${what}.`,
  servo: (what: string) => `Its angle: ${what}.`,
  sound: "a sound",
  came: (time: string) => `It came after ${time}.`,
  lasted: (time: string) => `It lasted ${time}.`,
  outOfOrder: "It came too early, before the step that it must follow.",
  doubt: "That may be right: a person must look.",
};

const fr: typeof en = {
  done: (actions) => `Fait : ${actions}.`,
  powerOn: "allumer",
  earlier: (count) => `${count} ${count === 1 ? "étape" : "étapes"} avant`,
  expected: (what) => `Attendu : ${what}.`,
  shows: (what) => `Affiché : ${what}.`,
  prints: (what) => `Écrit : ${what}.`,
  plays: (what) => `Entendu : ${what}.`,
  pin: (what) => `Son niveau : ${what}.`,
  servo: (what) => `Son angle : ${what}.`,
  sound: "un son",
  came: (time) => `C'est venu après ${time}.`,
  lasted: (time) => `Cela a duré ${time}.`,
  outOfOrder: "C'est venu trop tôt, avant l'étape qui doit précéder.",
  doubt: "C'est peut-être juste : une personne doit regarder.",
};

const WORDS: Translated<typeof en> = { en, fr };

/** Why a played check got its verdict. A step that was missed says what was done, expected and shown. */
export function explainPlayed(reason: PlayedReason, verdict: Verdict, lang: Language): string {
  if (reason.code !== "missed") return say(SENTENCES[lang], "code", reason);
  const { done, earlier, expected, came, lasted, isOutOfOrder, crash } = reason;
  const words = WORDS[lang];
  const actions = [
    words.powerOn,
    ...(earlier > 0 ? [words.earlier(earlier)] : []),
    ...done.map((action) => describeAction(action, lang)),
  ];
  return [
    words.done(actions.join(", ")),
    expected && words.expected(describeExpectation(expected, lang)),
    expected && words[expected.output.type](given(reason, lang)),
    came !== undefined && words.came(describeTime(came, lang)),
    lasted !== undefined && words.lasted(describeTime(lasted, lang)),
    isOutOfOrder && words.outOfOrder,
    crash ? explainCrash(crash, lang) : verdict === "review" && words.doubt,
  ]
    .filter(Boolean)
    .join(" ");
}

function given({ expected, seen, levels }: MissedStep, lang: Language): string {
  const isSound = expected?.output.type === "plays";
  const figures = levels.map(Math.round).map((level) => {
    if (!isSound) return `${level}`;
    return level > 0 ? `${level} Hz` : WORDS[lang].sound;
  });
  return figures.join(", ") || describe(seen, lang);
}
