import { existsSync } from "node:fs";
import path from "node:path";
import { browserCommand, openBrowser } from "../device/open-browser";
import { serveFolder } from "../device/static-server";
import { safeText } from "../terminal/safe-text";
import type { Language } from "../../../games/core/language";
import { DEVICE_MESSAGES } from "../views/messages/device";
import { SIMULATOR_FOLDER } from "./paths";
import { UserError } from "./user-error";

/** The options of `recre simulator`. */
export interface SimulatorOptions {
  readonly port?: number;
  readonly open: boolean;
  readonly lang: Language;
}

/** What `recre simulator` touches, so that a test opens no browser and can stop the server. */
export interface SimulatorSetting {
  readonly folder: string;
  readonly output: { write(text: string): unknown };
  readonly browser: (url: string) => [string, string[]];
  readonly stop?: AbortSignal;
}

// The same address every time, so that a bookmark keeps working.
const USUAL_PORT = 8525;

/** `recre simulator`: returns once the page is served. The server then lives until Ctrl+C. */
export async function simulator(
  options: SimulatorOptions,
  { folder, output, browser, stop }: SimulatorSetting = {
    folder: SIMULATOR_FOLDER,
    output: process.stdout,
    browser: (url) => browserCommand(process.platform, url),
  },
): Promise<void> {
  const say = DEVICE_MESSAGES[options.lang];
  const port = options.port ?? USUAL_PORT;
  if (!Number.isInteger(port) || port < 0 || port > 65535) throw new UserError(say.badPort);
  const page = path.join(folder, "index.html");
  if (!existsSync(page)) throw new UserError(say.notBuilt(safeText(page)));

  const site = await serveFolder(folder, port);
  stop?.addEventListener("abort", () => void site.close());
  if (options.port && site.port !== port) output.write(`${say.portBusy(port)}\n`);
  output.write(`${say.serving(site.url)}\n`);
  if (options.open) {
    const command = browser(`${site.url}?lang=${options.lang}`);
    openBrowser(command, () => output.write(`${say.noBrowser}\n`));
  }
}
