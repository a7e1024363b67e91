// One game's talk with a student's program: our line of JSON, its command, and so on.

import { parseCommon } from "../../../games/core/commands";
import { openingLine, replyLine } from "../../../games/core/json-lines";
import { fail, ok, type Result } from "../../../common/result";
import type { Reply, Session } from "../../../games/core/session";
import { jsonText } from "../terminal/printer";
import type { BotProcess, Silence } from "./bot-process";

/** Why a program lost a game without playing it out. */
export type Forfeit =
  | Silence
  | {
      readonly code: "refused";
      readonly times: number;
      readonly line: string;
      readonly why: string;
    };

/** A count of forfeits for each cause. */
export type Forfeits = Record<Forfeit["code"], number>;

/** The counts before any game. */
export function noForfeits(): Forfeits {
  return { timeout: 0, exited: 0, flood: 0, refused: 0 };
}

/** How a program is treated. */
export interface Terms {
  /** The time allowed for each answer. */
  readonly seconds: number;
  /** More time for the first answer, in which the program has to start. */
  readonly startSeconds?: number;
  /** The error for a command that is no move. */
  readonly movesOnly: string;
  /** What it is told in place of the seed, if it must not know it. */
  readonly seedShown?: string;
}

/** Runs a program's command, and tells whether the game has moved on. */
export type Run = (command: string) => Reply & { readonly hasMovedOn: boolean };

/** High enough for a bot that tries moves at random until one is allowed. */
const MAX_IDLE_LINES = 100;

/** The talk with one program. */
export class Conversation {
  private line: object;
  private idleLines = 0;
  private extraSeconds: number;

  constructor(
    private readonly program: BotProcess,
    opened: Session,
    private readonly terms: Terms,
  ) {
    this.line = openingLine(opened);
    this.extraSeconds = terms.startSeconds ?? 0;
  }

  /** Sends the latest line, and has `run` play the program's answer in the session. */
  async exchange(session: Session, run: Run): Promise<Result<Reply, Forfeit>> {
    const { seconds, movesOnly } = this.terms;
    const answer = await this.program.ask(this.text(), seconds + this.extraSeconds);
    if (!answer.ok) return answer;
    this.extraSeconds = 0;

    const reply: ReturnType<Run> = parseCommon(answer.value)
      ? { played: [], error: { code: "movesOnly", message: movesOnly }, hasMovedOn: false }
      : run(answer.value);
    this.idleLines = reply.hasMovedOn ? 0 : this.idleLines + 1;
    if (this.idleLines === MAX_IDLE_LINES) {
      const why = reply.error?.message ?? "";
      return fail({ code: "refused", times: this.idleLines, line: answer.value, why });
    }
    this.line = replyLine(session, reply);
    return ok(reply);
  }

  /** Sends the last line, and gives the program a moment to finish. */
  end(): Promise<void> {
    return this.program.sayGoodbye(this.text());
  }

  private text(): string {
    const { seedShown } = this.terms;
    return jsonText(seedShown === undefined ? this.line : { ...this.line, seed: seedShown });
  }
}
