/** What the build tells the service worker. */
export interface OfflinePlan {
  readonly version: string;
  /** The files to keep from the first visit, beside the page itself. */
  readonly always: readonly string[];
  /** For each page, the other files that it needs. They are kept once it has been opened. */
  readonly onceOpened: Readonly<Record<string, readonly string[]>>;
}

/** What an open page tells the service worker. */
export interface PageNews {
  readonly version: string;
  /** The pages that have been opened since it was loaded. */
  readonly opened: readonly string[];
}

/** What the service worker tells the open pages: the version that a reload would bring. */
export type VersionReady = Pick<OfflinePlan, "version">;
