/** The program could not be compiled, or could not go on. */
export class ProgramError extends Error {
  override name = "ProgramError";
}
