import type { Language } from "../../../common/language";
import type { ButtonName } from "../../../microbit/board/buttons";
import { describe } from "../../../classroom/seen";
import type { LevelBrief } from "../rubric";

/** Presses as the board names them: "B, B, A+B". */
export function buttonNames(buttons: readonly ButtonName[]): string {
  return buttons.map((button) => (button === "AB" ? "A+B" : button)).join(", ");
}

/** The pictures of a difficulty's list, in words. */
export function picturesOf({ pictures }: LevelBrief, lang: Language): string {
  return describe(
    pictures.map((name) => ({ type: "icon", name })),
    lang,
  );
}
