/** What the build tells the service worker. */
export interface OfflinePlan {
  readonly version: string;
  /** The main script of this version, by which an open page can tell that it is older. */
  readonly main: string;
  /** The files to keep from the first visit. */
  readonly files: readonly string[];
  /** The files of the large assets, by name. Each is kept once its page has been opened. */
  readonly large: Readonly<Record<string, string>>;
}

/** What a page tells the service worker. */
export interface PageOpened {
  readonly page: string;
}

/** What a new service worker tells the open pages. */
export type VersionReady = Pick<OfflinePlan, "main">;
