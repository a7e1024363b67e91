import type { Translated } from "../common/language";
import type { Verdict } from "./verdict";

/** What each verdict is called. */
export const VERDICT_NAMES: Translated<Readonly<Record<Verdict, string>>> = {
  en: { pass: "pass", fail: "fail", review: "review", blocked: "blocked" },
  fr: { pass: "réussi", fail: "échoué", review: "à revoir", blocked: "bloqué" },
};
