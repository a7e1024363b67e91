import { excerpt } from "../common/format";

/** Why a bot lost a game without playing it out. */
export type Forfeit =
  | {
      readonly code: "timeout";
      readonly seconds: number;
      /** The line of its program that was running. */
      readonly line?: number;
    }
  | {
      readonly code: "exited";
      readonly status: string;
      /** The last line that it wrote on its standard error, or else its error in words. */
      readonly said: string;
      /** The line of its program on which it failed. */
      readonly line?: number;
    }
  | { readonly code: "flood" }
  | {
      readonly code: "refused";
      readonly times: number;
      readonly command: string;
      readonly why: string;
    };

/** A count of forfeits for each cause. */
export type Forfeits = Record<Forfeit["code"], number>;

/** The counts before any game. */
export function noForfeits(): Forfeits {
  return { timeout: 0, exited: 0, flood: 0, refused: 0 };
}

/** The most that a message repeats of a program's last words. */
const MAX_SAID = 200;

/** A forfeit in which what the program wrote is cut to fit a message. */
export function brief(forfeit: Forfeit): Forfeit {
  return {
    ...forfeit,
    ...("said" in forfeit && { said: excerpt(forfeit.said, MAX_SAID) }),
    ...("command" in forfeit && { command: excerpt(forfeit.command) }),
  };
}
