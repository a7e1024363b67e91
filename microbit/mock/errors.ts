import { ProgramError } from "../board/errors";

/** Thrown inside a program that needs something that a real board has and the mock does not. */
export class NotModelled extends ProgramError {
  constructor(readonly part: string) {
    super(`${part} is not modelled by the virtual board`);
  }
}

/** Stops the program at such a thing. */
export function notModelled(name: string): never {
  throw new NotModelled(name);
}
