import { parseAddress, withChecksum, type Address } from "./address";
import { Watched } from "../storage/watched";

/** What an entry in the browser's history remembers beside its address. It outlives a reload. */
export interface Bookmark {
  /** The id of the match that is played there, among the saved games. */
  readonly savedId?: string;
  /** Whether that match has ended. */
  readonly hasEnded?: boolean;
  /** Whether to deal the game anew, even if an unfinished match has the same address. */
  readonly isFresh?: boolean;
}

/** Where the visitor is. */
export interface Route extends Address {
  readonly bookmark: Bookmark;
  /** Goes up by one at each arrival, even at the same address. */
  readonly visit: number;
}

/** The current route. */
export const route = new Watched(readRoute(0));

// A browser sends this for Back and Forward, for a link, and for an address that is typed.
addEventListener("popstate", arrive);

/** Goes to an address, as a link would. */
export function go(address: string, bookmark: Bookmark = {}): void {
  if (address === location.hash) history.replaceState(bookmark, "", address);
  else history.pushState(bookmark, "", address);
  arrive();
}

/** Changes the address of the page on show, which is not drawn again. Back skips the old address. */
export function replaceAddress(address: string, bookmark: Bookmark = {}): void {
  history.replaceState(bookmark, "", address);
}

/** The whole link to an address of this copy of the site, to hand to someone. */
export function linkTo(address: string): string {
  return location.href.replace(/[?#].*/s, "") + withChecksum(address);
}

function arrive(): void {
  route.set(readRoute(route.value.visit + 1));
}

function readRoute(visit: number): Route {
  return { ...parseAddress(location.hash), bookmark: (history.state as Bookmark) ?? {}, visit };
}
