/** The program could not be compiled, or could not go on. The message names the line. */
export class ProgramError extends Error {
  override name = "ProgramError";
}

/** Stops the program at something that a real board has and this one does not. */
export function notModelled(name: string): never {
  throw new ProgramError(
    `${name} is not modelled by the virtual board. Run this program with recre/makecode.`,
  );
}
