import type { ButtonName } from "../../microbit/board/buttons";
import type { FileReason } from "../../classroom/judges/reason";
import type { CrashFacts } from "../../microbit/board/crash";
import type { Seen } from "../../classroom/seen";
import type { Messages } from "./messages";
import type { Level } from "./rubric";

/** The difficulty that was chosen before a game, if any. */
export type Setting = Level | "default";

/** What the marker did. */
export type Action =
  | { readonly type: "powerOn"; readonly buttons: readonly ButtonName[] }
  | { readonly type: "press"; readonly buttons: readonly ButtonName[]; readonly on?: Seen }
  | { readonly type: "start" | "browse"; readonly setting: Setting }
  | {
      readonly type: "scored";
      readonly setting: Setting;
      readonly picks: number;
      readonly mistakes: number;
    }
  | { readonly type: "backToEasy" }
  | { readonly type: "afterExit"; readonly buttons: readonly ButtonName[] }
  | { readonly type: "rounds"; readonly setting: Setting; readonly count: number }
  | {
      readonly type: "picks";
      readonly setting: Setting;
      readonly round: readonly Seen[];
      readonly picked: readonly Seen[];
      /** How many mistakes the game has had, with this one. */
      readonly mistakes: number;
    };

/** What the assignment asks for at that point. */
export type Expected =
  | { readonly type: "letters"; readonly letters: readonly string[] }
  | { readonly type: "message"; readonly message: keyof Messages }
  | { readonly type: "round" | "list" | "win"; readonly level: Level }
  | { readonly type: "score"; readonly picks: number; readonly rounds: number }
  | {
      readonly type:
        | "seconds"
        | "easyGame"
        | "notRight"
        | "goesOn"
        | "taken"
        | "nextRound"
        | "gameEnded"
        | "noGame";
    };

/** Why a person must look. */
export type Doubt =
  | "notUnderstood"
  | "unsteady"
  | "ownDrawings"
  | "otherWording"
  | "extraItems"
  | "oneRound"
  | "lastMistake"
  | "lastPicture"
  | "extraPicture"
  | "notOffered"
  | "secondGame"
  | "staysHard"
  | "restarts"
  | "scoreUnseen"
  | "scoreUnclear";

/** What was pressed, what was expected and what was shown. */
export interface Played {
  readonly code: "played";
  readonly action: Action;
  readonly expected: Expected;
  readonly shown: readonly Seen[];
  /** How long what was shown stood, where that is the point. */
  readonly seconds?: number;
  readonly crash?: CrashFacts;
  readonly doubt?: Doubt;
}

/** Why a criterion of the memory game got its verdict. */
export type MemoryReason = Played | { readonly code: "tooSlow" } | FileReason;
