/** Selects a field's text and copies it. Says whether the browser let it be copied. */
export async function copyText(
  field: HTMLInputElement | HTMLTextAreaElement | null,
): Promise<boolean> {
  field?.select();
  try {
    await navigator.clipboard.writeText(field?.value ?? "");
    return true;
  } catch {
    // A classroom's network is plain HTTP, where a page has only this older way.
    return document.execCommand("copy");
  }
}
