import type { GameTypes, Status } from "./game";
import type { Problem } from "../../common/result";
import type { TypingError } from "./typing";

/** A key or a command, and what it does. */
export type Usage = readonly [what: string, meaning: string];

/** The words for one setting or option. */
export interface SettingWords {
  /** Its question, and its line in `--help`. */
  readonly label: string;
  /** For a choice, a few words on each value. */
  readonly choices?: Readonly<Record<string, string>>;
  /** For a file option, the names that need no file, the default first, with a few words on each. */
  readonly builtIn?: Readonly<Record<string, string>>;
  /** What happens when a setting with no default is left out. */
  readonly unset?: string;
}

/** Everything that a game says, in one language. With these alone it can be played, as text. */
export interface GameWords<T extends GameTypes = GameTypes, Reason extends Problem = Problem> {
  readonly title: string;
  readonly tagline: string;
  /** The rules in a few paragraphs, for `help`. */
  readonly about: readonly string[];
  /** The game's own typed commands. */
  readonly commands: readonly Usage[];
  /** The game's own keys on the full screen. A game without any is played by typing there too. */
  readonly keys?: readonly Usage[];
  /** By setting. One that is left out goes by its own name. */
  readonly settings: Readonly<Record<string, SettingWords>>;
  /** A position in sentences: all that a player who sees no picture needs. */
  describe(state: T["state"]): string[];
  /** What one move's events come to, in sentences. */
  narrate(events: readonly T["event"][], state: T["state"]): string[];
  /** The same in fewer words, for a screen whose picture already shows the rest. */
  narrateBriefly?(events: readonly T["event"][], state: T["state"]): string[];
  /** A move as a player of this language would type it, for hints and undo. */
  move(move: T["move"]): string;
  /** Only where that differs: a move as its button names it. */
  moveLabel?(move: T["move"]): string;
  /** Only for a game that can say more of some typing errors than the common message does. */
  typing?(error: TypingError): string | undefined;
  refusal(refusal: T["refusal"]): string;
  /** Only for a game whose settings can clash. */
  conflict?(conflict: T["conflict"]): string;
  /** Only for a game with hints: the bot's reason, in about 55 characters at most. */
  explain?(reason: Reason): string;
  /** The figures beside a score, with how its game ended if it has. */
  tally(tally: Readonly<Record<string, number>>, status?: Status): string;
  /** The result of a finished game. */
  ending(state: T["state"], score: number): string;
  /** Only where a simulation needs them: what its score means, and its naive player's name. */
  readonly scoreNote?: string;
  readonly baseline?: string;
  /** Only for a game that can be solved exactly: what that gives. */
  readonly analysisTagline?: string;
}

/** A setting's words. */
export function settingWords({ settings }: GameWords, setting: string): SettingWords {
  return settings[setting] ?? { label: setting };
}
