import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { simulator } from "../../../../desktop/src/cli/site/simulator";
import { browserCommand } from "../../../../desktop/src/server/open-browser";
import { expectRefusal, recre } from "../../../support/command";
import { folderWith, scratch } from "../../device/stand-ins";

let root: string;
let printed: string;
let stopper: AbortController;
beforeEach(() => {
  root = folderWith(scratch(), { "secret.txt": "secret" });
  folderWith(root, { "binary.hex": ":00" });
  folderWith(path.join(root, "web"), { "index.html": "</head>unsolved", "main.js": "main" });
  folderWith(path.join(root, "web-extra", "solution"), {
    "index.html": "</head>solved",
    "py.js": "py",
  });
  folderWith(path.join(root, "web-private"), { "secret.txt": "secret" });
  printed = "";
  stopper = new AbortController();
});
afterEach(() => stopper.abort());

/** Starts the command, and gives the port that it announces. */
async function start(options = {}, browser = undefined) {
  printed = "";
  await simulator(
    { port: 0, open: browser !== undefined, lang: "en", ...options },
    {
      built: root,
      output: { write: (text) => (printed += text) },
      browser,
      stop: stopper.signal,
    },
  );
  return Number(/http:\/\/127\.0\.0\.1:(\d+)\//.exec(printed)[1]);
}

// Not fetch, which would tidy the path before sending it.
function ask(port, path, method = "GET") {
  return new Promise((resolve, reject) => {
    const request = http.request({ host: "127.0.0.1", port, path, method }, async (response) => {
      const body = (await response.toArray()).join("");
      resolve({ status: response.statusCode, type: response.headers["content-type"], body });
    });
    request.on("error", reject).end();
  });
}

async function until(condition) {
  while (!condition()) await new Promise((resolve) => setTimeout(resolve, 10));
}

test("serves the site with its solution, opened on the memory game", async () => {
  const port = await start();
  const body = expect.stringMatching(/#\/memory.*<\/head>solved$/);
  const page = { status: 200, type: "text/html;charset=utf-8", body };
  expect(await ask(port, "/?lang=fr")).toEqual(page);
  expect(await ask(port, "/", "HEAD")).toEqual({ ...page, body: "" });
  expect(await ask(port, "/main.js")).toMatchObject({ status: 200, body: "main" });
  expect(await ask(port, "/py.js")).toMatchObject({ status: 200, body: "py" });
  expect(await ask(port, "/recre-memory.hex")).toMatchObject({ status: 200, body: ":00" });
  expect(await ask(port, "/", "POST")).toMatchObject({ status: 405 });
});

test("a reload brings what has just been rebuilt, as nothing is kept for offline use", async () => {
  folderWith(path.join(root, "web"), { "service-worker.js": "keep everything" });
  const port = await start();
  folderWith(path.join(root, "web-extra", "solution"), { "index.html": "rebuilt" });
  expect(await ask(port, "/")).toMatchObject({ body: "rebuilt" });
  expect(await ask(port, "/service-worker.js")).toMatchObject({ status: 200, body: "" });
  fs.rmSync(path.join(root, "binary.hex"));
  expect(await ask(port, "/recre-memory.hex")).toMatchObject({ status: 404 });
});

test("listens on loopback only", async () => {
  const listen = jest.spyOn(http.Server.prototype, "listen");
  await start();
  expect(listen.mock.contexts[0].address()).toMatchObject({ address: "127.0.0.1" });
  listen.mockRestore();
});

test("serves nothing outside the folder, and outlives bad addresses", async () => {
  fs.symlinkSync(path.join(root, "web-private"), path.join(root, "web", "link"), "junction");
  const port = await start();
  for (const address of [
    "/../secret.txt",
    "/%2e%2e%2fsecret.txt",
    "/..%5csecret.txt",
    "/../web-private/secret.txt",
    "/link/secret.txt",
    "/%",
    "/%00",
    "/missing",
  ]) {
    expect([address, await ask(port, address)]).toMatchObject([address, { status: 404 }]);
  }
});

test("a busy port gives way to a free one", async () => {
  const busy = await start();
  const port = await start({ port: busy });
  expect(port).not.toBe(busy);
  expect(printed).toContain(`Port ${busy} is not free`);
  expect(await ask(port, "/")).toMatchObject({ status: 200 });
});

test("opens the browser on the page, in the command's language", async () => {
  const note = path.join(root, "opened");
  const script = "fs.writeFileSync(process.argv[1], process.argv[2])";
  const port = await start({ lang: "fr" }, (url) => [process.execPath, ["-e", script, note, url]]);
  await until(() => fs.existsSync(note) && fs.statSync(note).size > 0);
  expect(fs.readFileSync(note, "utf8")).toBe(`http://127.0.0.1:${port}/?lang=fr`);
});

test.each([
  ["is missing", ["recre-no-such-browser", []]],
  ["fails", [process.execPath, ["-e", "process.exit(3)"]]],
])("keeps serving when the browser %s", async (_, command) => {
  const port = await start({}, () => command);
  await until(() => printed.includes("No browser could be opened"));
  expect(await ask(port, "/")).toMatchObject({ status: 200 });
});

test("each system has its own way to open a page", () => {
  const programs = (["win32", "darwin", "linux"] as const).map((os) => browserCommand(os, "u")[0]);
  expect(programs).toEqual(["rundll32", "open", "xdg-open"]);
});

test.each(["web", "web-extra/solution"])("says how to build a missing %s", async (folder) => {
  fs.rmSync(path.join(root, folder, "index.html"));
  await expect(start()).rejects.toThrow("npm run build");
});

test("the command answers to its French name", () => {
  expectRefusal(recre("simulateur --no-open --port 70000"), /65535/);
});
