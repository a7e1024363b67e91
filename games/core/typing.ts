import { fail, ok, type Result } from "../../common/result";

/** A typing error: `word` starts at index `at` of the line. */
export interface TypingError {
  readonly code: "unknownCommand" | "missingNumber" | "badNumber";
  readonly word: string;
  readonly at: number;
}

/** The result of parsing a line that holds one command: its move, no move if blank, or an error. */
export function oneMove<Move>(line: string, move: Move | undefined): Result<Move[], TypingError> {
  if (move !== undefined) return ok([move]);
  const word = line.trim();
  return word === "" ? ok([]) : fail({ code: "unknownCommand", word, at: line.indexOf(word) });
}
