/** What the page's first script sets up, as `window.recre`, for all the others. */
export interface Runtime {
  /** The file of each asset that this copy of the site has. */
  readonly assets: Readonly<Record<string, string>>;
  /** Whether this is the site as one file. */
  readonly isSingleFile: boolean;
  /** Loads one of the site's scripts, and gives what it exports. */
  load(file: string): Promise<unknown>;
}

declare global {
  interface Window {
    recre: Runtime;
  }
}
