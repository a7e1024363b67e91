/**
 * A wrong call or a bad file. Its message, already in the user's language, names the cause and the
 * remedy; the command prints it as one line and exits with status 2.
 */
export class UserError extends Error {
  override readonly name = "UserError";
}

/** Whether an error is one. `instanceof` would not do, as each bundle has its own copy of the class. */
export function isUserError(error: unknown): error is UserError {
  return error instanceof Error && error.name === "UserError";
}
