/** The system's code for a failed call, such as "ENOSPC". Any other error is a fault: it is thrown. */
export function errorCode(error: unknown): string {
  if (typeof error === "object" && error !== null && "code" in error) return String(error.code);
  throw error;
}
