// `recre web`, on a small stand-in for the built site.

import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { encode } from "uqr";
import { UserError } from "../../../../desktop/src/cli/call/user-error";
import { web } from "../../../../desktop/src/cli/site/web";
import { networkUrls } from "../../../../desktop/src/server/network";
import { Printer } from "../../../../desktop/src/terminal/printer";
import { qrCode } from "../../../../desktop/src/views/qr-code";
import { pageHtml } from "../../../../web/build/html";
import { defining } from "../../../../web/build/scripts";
import { folderWith, scratch } from "../../device/stand-ins";

const page = (name) => pageHtml("", name, "main.js");

let built, place, printed, sites;
beforeEach(() => {
  built = folderWith(scratch(), { "binary.hex": "solution" });
  folderWith(path.join(built, "web"), { "index.html": page("plain") });
  folderWith(path.join(built, "web/app"), { "main.js": defining("main.js", "") });
  folderWith(path.join(built, "web-extra"), {
    "recre.html": page("one"),
    "recre-solution.html": page("one solved"),
  });
  folderWith(path.join(built, "web-extra/solution"), { "index.html": page("solved") });
  folderWith(path.join(built, "web-extra/solution/app"), { "hex.js": defining("hex.js", "") });
  place = path.join(scratch(), "clé USB", "Récré");
  sites = [];
});
afterEach(() => Promise.all(sites.map((site) => site?.close())));

async function run(options, browser = undefined) {
  printed = "";
  const display = { colour: false, ascii: false };
  const out = new Printer({ write: (text) => (printed += text) } as never, display);
  const context = { lang: options.lang ?? "en", display, out, err: out, stopper: undefined };
  sites.push(await web(context, { open: browser !== undefined, ...options }, { built, browser }));
  return sites.at(-1);
}

function ask(site, path, headers = {}) {
  return new Promise((resolve, reject) => {
    const request = http.get(
      { host: "127.0.0.1", port: site.port, path, headers },
      async (response) => {
        const body = Buffer.concat(await response.toArray()).toString();
        resolve(response.statusCode === 200 ? body : response.statusCode);
      },
    );
    request.on("error", reject);
  });
}

const read = (...names) => fs.readFileSync(path.join(...names), "utf8");
const listed = (folder) =>
  fs
    .readdirSync(folder, { recursive: true })
    .map((name) => String(name).replace("\\", "/"))
    .sort();

describe("serving", () => {
  test("is on loopback, and gives the site and nothing beside it", async () => {
    const site = await run({ port: "0" });
    expect(site.address).toBe("127.0.0.1");
    expect(printed).toBe(`Récré is at ${site.url}\nPress Ctrl+C to stop it.\n`);
    expect(await ask(site, "/?lang=fr")).toBe(page("plain"));
    for (const file of [
      "/app/hex.js",
      "/app/",
      "/../binary.hex",
      "/../web-extra/solution/app/hex.js",
    ]) {
      expect([file, await ask(site, file)]).toEqual([file, 404]);
    }
  });

  test("outlives a request for a range that makes no sense", async () => {
    expect(await ask(await run({ port: "0" }), "/", { range: "bytes=9-2" })).toBe(page("plain"));
  });

  test("--with-solution adds the solution, and says so", async () => {
    const site = await run({ port: "0", withSolution: true });
    expect(printed).toMatch(/shows the solution/);
    expect(await ask(site, "/")).toBe(page("solved"));
    expect(await ask(site, "/app/hex.js")).toMatch(/hex/);
    expect(await ask(site, "/app/main.js")).toMatch(/main/);
  });

  test("a busy port gives way, and --json tells the one in use", async () => {
    const { port: busy } = await run({ port: "0" });
    await run({ port: String(busy) });
    expect(printed).toContain(`Port ${busy} is not free`);
    const { port, url } = await run({ port: String(busy), json: true });
    expect(JSON.parse(printed)).toEqual({ url, port, network: [], withSolution: false });
  });

  test("opens the browser, in the language that was asked for", async () => {
    const browser = jest.fn(() => [process.execPath, ["-v"]]);
    const { url } = await run({ port: "0", lang: "fr" }, browser);
    expect(browser.mock.calls).toEqual([[`${url}?lang=fr`]]);
  });

  test("--host says when its address is on no network", async () => {
    await run({ port: "0", host: "127.0.0.1" });
    expect(printed).toMatch(/No other device can reach it/);
  });

  test("the room's network comes before those inside the computer", () => {
    const at = (address, internal = false, family = "IPv4") => ({ address, internal, family });
    const networks = {
      lo: [at("127.0.0.1", true)],
      docker0: [at("172.17.0.1")],
      wlan0: [at("fe80::1", false, "IPv6"), at("192.168.1.20")],
    } as never;
    expect(networkUrls({ url: "", address: "0.0.0.0", port: 8526 }, networks)).toEqual([
      "http://192.168.1.20:8526/",
      "http://172.17.0.1:8526/",
    ]);
  });

  test.each([true, false])("the QR code has the address's squares (colour: %s)", (colour) => {
    const url = "http://192.168.1.20:8526/";
    const { data } = encode(url, { border: 2 });
    const rows = qrCode(url, { colour, ascii: false }).map((line) => line["text"]);
    const inked = data.map((row, y) =>
      row.map((_, x) => (y % 2 ? "█▄" : "█▀").includes(rows[y >> 1][x])),
    );
    expect(inked).toEqual(data.map((row) => row.map((isDark) => isDark === colour)));
  });
});

describe("--out", () => {
  test("writes a folder, and writing it again takes the solution back out", async () => {
    await run({ out: place, withSolution: true, json: true });
    expect(JSON.parse(printed)).toMatchObject({ page: path.join(place, "index.html"), files: 3 });
    expect(read(place, "index.html")).toBe(page("solved"));
    folderWith(path.join(place, "app"), { "mine.js": "the teacher's own" });
    await run({ out: place });
    expect(read(place, "index.html")).toBe(page("plain"));
    expect(listed(place)).toEqual(["app", "app/main.js", "app/mine.js", "index.html"]);
  });

  test("writes one file, over an earlier one", async () => {
    const file = path.join(scratch(), "jeux.HTML");
    await run({ out: file, withSolution: true });
    expect(read(file)).toBe(page("one solved"));
    await run({ out: file });
    expect(read(file)).toBe(page("one"));
  });

  test.each(["", "index.html", "notes.txt"])(
    "never replaces someone's own file (%s)",
    async (name) => {
      const own = { "index.html": "my page", "notes.txt": "my notes" };
      folderWith(place, own);
      await expect(run({ out: path.join(place, name) })).rejects.toThrow(/holds something else/);
      expect(Object.fromEntries(listed(place).map((file) => [file, read(place, file)]))).toEqual(
        own,
      );
    },
  );

  test("never writes into the built site", async () => {
    await expect(run({ out: path.join(built, "web"), withSolution: true })).rejects.toThrow(
      /belongs to Récré/,
    );
  });
});

test.each([
  [{ port: "70000" }, /--port.*0 to 65535/],
  [{ host: "" }, /--host/],
  [{ out: "x", port: "1" }, /--port is for serving/],
  [{ out: "x", host: true }, /--host is for serving/],
  [{ out: "" }, /needs the name/],
  [{ out: "no/such/folder/x.html" }, /does not exist/],
  [{ seed: "7" }, /address/],
])("%j is a wrong call", async (options, message) => {
  const error = await run(options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toMatch(message);
});

test("says how to build a missing site", async () => {
  fs.rmSync(path.join(built, "web"), { recursive: true });
  await expect(run({})).rejects.toThrow("npm run build");
});
