import type { Translated } from "../../../../common/language";

/** Why a call through npm lost its options, and the call that keeps them. */
export const LOST_OPTIONS: Translated<(call: string) => string> = {
  en: (call) =>
    `npm kept the options for itself: the "--" before them is missing, or PowerShell dropped it. This form works in every shell: ${call} daleks --seed 7`,
  fr: (call) =>
    `npm a gardé les options pour lui : le « -- » qui les précède manque, ou PowerShell l'a retiré. Cette forme marche partout : ${call} daleks --seed 7`,
};
