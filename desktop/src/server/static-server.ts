import { once } from "node:events";
import { realpathSync } from "node:fs";
import { createServer, type RequestListener, type Server } from "node:http";
import { isIPv6, type AddressInfo } from "node:net";
import path from "node:path";
import sirv from "sirv";
import { errorCode } from "../storage/error-code";

/** A folder being served. */
export interface Site {
  readonly url: string;
  /** The network address that it listens on, such as "0.0.0.0" for all of them. */
  readonly address: string;
  readonly port: number;
  close(): Promise<void>;
}

/** A file that is in none of the served folders. */
export interface MadeFile {
  readonly type: string;
  read(): Promise<string>;
}

/** What is not usual about a server. */
export interface ServerOptions {
  /** Where to listen. With none, only this computer can reach the site. */
  readonly host?: string;
  /** A folder whose files add to the site's, or replace them. */
  readonly overlay?: string;
  /** Files that are made when they are asked for, by address. They come before the folders'. */
  readonly made?: ReadonlyMap<string, MadeFile>;
}

const LOOPBACK = "127.0.0.1";

/** Serves a folder on the wanted port or, failing that, on any free one. */
export async function serveFolder(
  folder: string,
  wantedPort: number,
  { host = LOOPBACK, overlay, made = new Map() }: ServerOptions = {},
): Promise<Site> {
  const files = filesOf(folder, (_, response) => response.writeHead(404).end("404\n"));
  const answer = madeFiles(made, overlay === undefined ? files : filesOf(overlay, files));
  const server = createServer((request, response) => {
    // sirv throws on a range that ends before it starts, and no file here is asked for in parts.
    delete request.headers.range;
    response.setHeader("X-Content-Type-Options", "nosniff");
    if (request.method === "GET" || request.method === "HEAD") answer(request, response);
    else response.writeHead(405, { Allow: "GET, HEAD" }).end();
  });
  await listen(server, wantedPort, host).catch((error: unknown) => {
    // EACCES is a port kept for the administrator or, on Windows, reserved by the system.
    if (!["EADDRINUSE", "EACCES"].includes(errorCode(error))) throw error;
    return listen(server, 0, host);
  });
  const { address, port } = server.address() as AddressInfo;
  return {
    url: urlOf(host, port),
    address,
    port,
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, "close");
    },
  };
}

/** The address of a site on this host and port. */
export function urlOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
}

async function listen(server: Server, port: number, host: string): Promise<void> {
  await once(server.listen(port, host), "listening");
}

function madeFiles(
  made: ReadonlyMap<string, MadeFile>,
  otherwise: RequestListener,
): RequestListener {
  return (request, response) => {
    const file = made.get((request.url ?? "/").replace(/\?.*/, ""));
    if (!file) return otherwise(request, response);
    file.read().then(
      (text) => response.writeHead(200, { "Content-Type": file.type }).end(text),
      () => otherwise(request, response),
    );
  };
}

function filesOf(folder: string, otherwise: RequestListener): RequestListener {
  const root = realpathSync(folder);
  // In "dev" it looks at the disk for each request, so a reload brings what has just been rebuilt.
  const serve = sirv(root, { dev: true, etag: true, extensions: ["html"] });
  return (request, response) => {
    const pass = (): void => otherwise(request, response);
    if (isWithin(root, request.url ?? "/")) serve(request, response, pass);
    else pass();
  };
}

/** sirv stops a "..", but would follow a link that leads out of the folder. */
function isWithin(root: string, url: string): boolean {
  try {
    const file = realpathSync(path.join(root, decodeURI(url.replace(/[?#].*/, ""))));
    return (file + path.sep).startsWith(root + path.sep);
  } catch {
    return false;
  }
}
