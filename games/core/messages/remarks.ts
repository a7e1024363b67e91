// What a session has to say besides the story of the moves. It is kept as a code, so that it can be
// put into any language at any time.

import { excerpt } from "../../../common/format";
import type { Language } from "../../../common/language";
import type { Problem } from "../../../common/result";
import type { CommonCommand } from "../commands";
import type { GameDefinition } from "../definition";
import type { SaveProblem } from "../storage/save-format";
import type { TypingError } from "../typing";
import { fileProblem } from "./files";
import { PLAY_WORDS } from "./play";

/** A refusal or a notice. */
export type Remark =
  | { readonly code: "lineTooLong" | "restDropped" | "nothingToUndo" | "undoStops" }
  | { readonly code: "notOffered"; readonly command: CommonCommand }
  | { readonly code: "mistyped"; readonly error: TypingError }
  | { readonly code: "refused"; readonly refusal: Problem; readonly dropsRest: boolean }
  | { readonly code: "hint"; readonly move: unknown; readonly reason: Problem }
  | { readonly code: "undone"; readonly move: unknown }
  | { readonly code: "saved"; readonly file: string }
  | { readonly code: "notSaved" | "notKept"; readonly problem: SaveProblem };

/** A remark in words. `nameMove` is for a screen whose moves are not typed. */
export function sayRemark(
  game: GameDefinition,
  remark: Remark,
  lang: Language,
  nameMove = game.words[lang].move,
): string {
  const [words, common] = [game.words[lang], PLAY_WORDS[lang]];
  switch (remark.code) {
    case "notOffered":
      return game.isPureLuck
        ? common.luckOnly
        : common.notOffered(common.commands[remark.command][1]);
    case "mistyped": {
      const { error } = remark;
      return words.typing?.(error) ?? common.typing(error.code, excerpt(error.word));
    }
    case "refused": {
      const { refusal, dropsRest } = remark;
      const why = refusal.code === "gameOver" ? common.gameOver : words.refusal(refusal);
      return dropsRest ? `${why} ${common.restDropped}` : why;
    }
    case "hint":
      return common.hint(nameMove(remark.move), words.explain?.(remark.reason) ?? "");
    case "undone":
      return common.undone(nameMove(remark.move));
    case "saved":
      return common.saved(remark.file);
    case "notSaved":
      return common.notSaved(fileProblem(remark.problem, lang));
    case "notKept":
      return `${common.notKept(fileProblem(remark.problem, lang))} ${common.quitAgain}`;
    default:
      return common[remark.code];
  }
}
