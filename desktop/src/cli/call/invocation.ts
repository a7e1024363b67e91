/** A `recre` command as this user would type it: in a clone, the command is a script. */
export function invocation(args: string): string {
  return `${process.env.RECRE_COMMAND ?? "recre"} ${args}`;
}

/** A text as one word of a command, so that the user's shell passes it on as it is. */
export function shellWord(text: string, platform = process.platform): string {
  if (/^[\w./:-]+$/.test(text)) return text;
  // Double quotes are the only ones that every shell knows, but each still expands a few signs.
  if (platform === "win32")
    return /["$`%]/.test(text) ? `'${text.replaceAll("'", "''")}'` : `"${text}"`;
  return /["$`\\!]/.test(text) ? `'${text.replaceAll("'", `'\\''`)}'` : `"${text}"`;
}
