// `recre web`: serves the built site, or writes a copy of it.

import { existsSync } from "node:fs";
import path from "node:path";
import { excerpt } from "../../../../common/format";
import { EVERY_NETWORK, networkUrls } from "../../server/network";
import { browserCommand, openBrowser } from "../../server/open-browser";
import { serveFolder, urlOf, type Site } from "../../server/static-server";
import { copySingleFile, copySiteFolder } from "../../storage/site-copy";
import { DEVICE_MESSAGES } from "../../views/messages/device";
import { teacherFileProblem } from "../../views/messages/teacher-files";
import { WEB_WORDS } from "../../views/messages/web";
import { qrCode } from "../../views/qr-code";
import type { Context, GlobalOptions } from "../call/context";
import { BUILT } from "../call/paths";
import { wholeOption } from "../call/settings";
import { UserError } from "../call/user-error";

/** The options of `recre web`, as commander gives them. */
export interface WebOptions extends GlobalOptions {
  readonly port?: string;
  readonly open: boolean;
  readonly host?: string | true;
  readonly withSolution?: boolean;
  readonly out?: string;
  readonly json?: boolean;
}

/** What `recre web` touches, so that a test can give it others. */
export interface WebSetting {
  /** The folder that holds web/ and web-extra/. */
  readonly built: string;
  browser(url: string): [string, string[]];
}

// The same address every time, as a browser keeps games and scores by address.
const USUAL_PORT = 8526;

/** Returns once the site is written or served. A server then lives until Ctrl+C. */
export async function web(
  context: Context,
  options: WebOptions,
  setting: WebSetting = {
    built: BUILT,
    browser: (url) => browserCommand(process.platform, url),
  },
): Promise<Site | undefined> {
  if (options.seed !== undefined) throw new UserError(WEB_WORDS[context.lang].noSeed);
  if (options.out === undefined) return serve(context, options, setting);
  write(context, options, options.out, setting.built);
  return undefined;
}

async function serve(context: Context, options: WebOptions, setting: WebSetting): Promise<Site> {
  const { lang, out, err, display } = context;
  const words = WEB_WORDS[lang];
  const { withSolution = false } = options;
  const port =
    options.port === undefined ? USUAL_PORT : wholeOption("--port", options.port, 0, 65535, lang);
  const host = options.host === true ? EVERY_NETWORK : options.host;
  // Node would take an empty host for every network.
  if (host?.trim() === "") throw new UserError(words.badHost(host));
  const [folder = "", overlay] = siteFolders(context, setting.built, withSolution);
  const site = await serveFolder(folder, port, { host, overlay }).catch((error: unknown) => {
    throw host === undefined ? error : new UserError(words.badHost(excerpt(host)));
  });

  const network = networkUrls(site);
  const [shared, ...others] = network;
  const isEverywhere = site.address === EVERY_NETWORK || site.address === "::";
  // At the network's address, the links that the teacher shares from the site work for pupils too.
  const url = shared ?? (isEverywhere ? urlOf("127.0.0.1", site.port) : site.url);
  if (options.json) {
    out.printJson({ url, port: site.port, network, withSolution });
  } else {
    const say = (...sentences: (string | false)[]): void =>
      out.print(out.fit(sentences.filter((sentence) => sentence !== false)));
    say(port !== 0 && site.port !== port && words.portBusy(port));
    say(shared ? words.onNetwork(shared) : words.serving(url));
    if (shared) out.print(qrCode(shared, display));
    say(
      others.length > 0 && words.otherUrls(others.join(" ")),
      host !== undefined && !shared && words.noNetwork,
      withSolution && words.showsSolution,
      DEVICE_MESSAGES[lang].stop,
    );
  }
  if (options.open) {
    const address = options.lang === undefined ? url : `${url}?lang=${lang}`;
    openBrowser(setting.browser(address), () => err.print([DEVICE_MESSAGES[lang].noBrowser]));
  }
  return site;
}

function write(context: Context, options: WebOptions, place: string, built: string): void {
  const { lang, out } = context;
  const words = WEB_WORDS[lang];
  const { withSolution = false } = options;
  if (options.port !== undefined) throw new UserError(words.notWithOut("--port"));
  if (options.host !== undefined) throw new UserError(words.notWithOut("--host"));
  if (place.trim() === "") throw new UserError(words.emptyOut);
  const isInSite = (folder: string): boolean =>
    (path.resolve(place) + path.sep).startsWith(path.join(built, folder) + path.sep);
  if (["web", "web-extra"].some(isInSite)) throw new UserError(words.ownFolder(place));

  const isFile = /\.html?$/i.test(place);
  const single = path.join(built, "web-extra", withSolution ? "recre-solution.html" : "recre.html");
  const copied = isFile
    ? copySingleFile(mustExist(context, single), place)
    : copySiteFolder(siteFolders(context, built, withSolution), place);
  if (!copied.ok) throw new UserError(teacherFileProblem(copied.error, lang));
  if (options.json) return out.printJson({ ...copied.value, withSolution });
  const done = (isFile ? words.wroteFile : words.wroteFolder)(copied.value.page);
  out.print(out.fit(withSolution ? [done, words.showsSolution] : [done]));
}

/** The site's folder, then the one that adds the solution to it, if that is wanted. */
function siteFolders(context: Context, built: string, withSolution: boolean): string[] {
  const names = withSolution ? ["web", "web-extra/solution"] : ["web"];
  return names.map((name) =>
    path.dirname(mustExist(context, path.join(built, name, "index.html"))),
  );
}

function mustExist({ lang }: Context, file: string): string {
  if (!existsSync(file)) throw new UserError(DEVICE_MESSAGES[lang].notBuilt(file));
  return file;
}
