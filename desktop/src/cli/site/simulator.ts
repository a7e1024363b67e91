import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { browserCommand, openBrowser } from "../../server/open-browser";
import { serveFolder, type MadeFile } from "../../server/static-server";
import { toAscii } from "../../terminal/ascii";
import type { Language } from "../../../../common/language";
import { DEVICE_MESSAGES } from "../../views/messages/device";
import { BUILT } from "../call/paths";
import { UserError } from "../call/user-error";

/** The options of `recre simulator`. */
export interface SimulatorOptions {
  readonly port?: number;
  readonly open: boolean;
  readonly lang: Language;
  readonly ascii?: boolean;
}

/** What `recre simulator` touches, so that a test opens no browser and can stop the server. */
export interface SimulatorSetting {
  /** The folder that holds the hex, web/ and web-extra/. */
  readonly built: string;
  readonly output: { write(text: string): unknown };
  readonly browser: (url: string) => [string, string[]];
  readonly stop?: AbortSignal;
}

// The same address every time, so that a bookmark keeps working.
const USUAL_PORT = 8525;

const OPEN_THE_GAME = `<script>if (!location.hash) location.replace("#/memory")</script>`;

/** `recre simulator`: serves the site with the solution, and returns. The server lives until Ctrl+C. */
export async function simulator(
  options: SimulatorOptions,
  { built, output, browser, stop }: SimulatorSetting = {
    built: BUILT,
    output: process.stdout,
    browser: (url) => browserCommand(process.platform, url),
  },
): Promise<void> {
  const say = DEVICE_MESSAGES[options.lang];
  const print = (line: string): unknown =>
    output.write(`${options.ascii ? toAscii(line) : line}\n`);
  const port = options.port ?? USUAL_PORT;
  const folder = path.join(built, "web");
  const overlay = path.join(built, "web-extra", "solution");
  const page = path.join(overlay, "index.html");
  const missing = [path.join(folder, "index.html"), page].find((file) => !existsSync(file));
  if (missing) throw new UserError(say.notBuilt(missing));

  const made = ownFiles(page, path.join(built, "binary.hex"));
  const site = await serveFolder(folder, port, { overlay, made });
  stop?.addEventListener("abort", () => void site.close());
  if (options.port && site.port !== port) print(say.portBusy(port));
  print(say.serving(site.url));
  print(say.stop);
  if (options.open) {
    const command = browser(`${site.url}?lang=${options.lang}`);
    openBrowser(command, () => print(say.noBrowser));
  }
}

/** Where this server differs from that of `recre web --with-solution`. */
function ownFiles(page: string, hex: string): Map<string, MadeFile> {
  const opening: MadeFile = {
    type: "text/html;charset=utf-8",
    read: async () => (await readFile(page, "utf8")).replace("</head>", `${OPEN_THE_GAME}</head>`),
  };
  return new Map([
    ["/", opening],
    ["/index.html", opening],
    ["/recre-memory.hex", { type: "application/octet-stream", read: () => readFile(hex, "utf8") }],
    // With no copy kept for offline use, whoever changes main.ts sees the change at the next load.
    ["/service-worker.js", { type: "text/javascript", read: async () => "" }],
  ]);
}
