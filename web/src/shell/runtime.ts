/** What the build tells the loader about this copy of the site. */
export interface SitePlan {
  /** A few characters that differ from one build of the site to the next. */
  readonly version: string;
  /** The script that draws the page, and the one that runs the games' searches. */
  readonly main: string;
  readonly engine: string;
  /** For each script, all those that must be there before it runs. */
  readonly needs: Readonly<Record<string, readonly string[]>>;
  /** The script of each asset. */
  readonly assets: Readonly<Record<string, string>>;
  /** Whether this is the site as one file. */
  readonly isSingleFile: boolean;
}

/** A script's code, waiting to be run. It registers one module with the SystemJS that it is given. */
export type Script = (system: unknown) => void;

/** What the page's first script sets up, as `window.recre`, for all the others. */
export interface Runtime extends SitePlan {
  /** Each script calls this, and does nothing else. */
  define(file: string, script: Script): void;
  /** Loads one of the site's scripts, and gives what it exports. */
  load(file: string): Promise<Record<string, unknown>>;
  /** Loads a script without running it, and gives the text of a worker that does run it. */
  workerSource(file: string): Promise<string>;
}

declare global {
  interface Window {
    recre: Runtime;
  }
}
