import { makeAddress } from "../../shell/address";

/** The parts of a class, besides its pupils' own pages. */
export const TABS = ["marks", "files", "settings"] as const;

/**
 * The address of the list of classes, of a class, or of a tab or a pupil in it. It holds ids and no
 * name, as a browser's history keeps it.
 */
export function addressOf(id?: string, part?: string): string {
  return makeAddress(["check", id, part === "marks" ? undefined : part].filter(Boolean).join("/"));
}
