import { makeAddress } from "../shell/address";

/** The kinds of assignment that the teacher's page leads through. It opens on the first. */
export const KINDS = ["microbit", "memory", "game", "write", "level", "contest"] as const;

/** One of {@link KINDS}. */
export type Kind = (typeof KINDS)[number];

/** The teacher's page, open on a kind. */
export function teachAddress(kind: Kind): string {
  return makeAddress("teach", { kind });
}
