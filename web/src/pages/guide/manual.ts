// What the build hands to the page.

import type { Language } from "../../../../common/language";

/** The HTML of each page, by language and name: `docs/fr/daleks.md` is `fr.daleks`. English has all. */
export type Manual = Record<Language, Record<string, string>>;

/** The name of the teacher's guide among them. */
export const GUIDE = "guide";

/** The option of an address that names a heading to go to. */
export const HEADING = "at";
