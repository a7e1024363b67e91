// The portable part, as the site uses it: a classic script on a disk that starts a Blob worker.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { build } from "esbuild";
import { CHROMIUM_REMEDY, findChromium, launchChromium } from "../../../memory/toolchain/chromium";
import { openProgram } from "../../../microbit/open";
import { engineAssets, SHARED_ENGINES } from "../../../web/build/engines";
import { scratch } from "../../support/command";
import { describeNeeding } from "../../support/needs";
import { ROOT } from "../../support/paths";

const WORKER = `
  import { openProgram } from "./microbit/open/portable";
  const onOpen = ({ data }) => openProgram(data).then((program) => {
    const board = program.boot({ seed: 1 });
    board.press("B");
    board.press("AB");
    board.advance(6000);
    return board.frames;
  }).catch((error) => error.code ?? error.stack).then((answer) => postMessage(answer));
  onmessage = onOpen;`;

describeNeeding(findChromium(), CHROMIUM_REMEDY, "in a worker of a page on a disk", () => {
  test("a hex and Python give the same run as in Node, and nothing is requested", async () => {
    const { outputFiles } = await build({
      stdin: { contents: WORKER, resolveDir: ROOT },
      bundle: true,
      format: "iife",
      write: false,
      plugins: [SHARED_ENGINES],
    });
    // The site ships MakeCode gzipped, in a data: URL.
    const makeCode = gunzipSync(Buffer.from(engineAssets().makecode.text.split(",")[1], "base64"));
    const folder = scratch();
    const script = `
      const makeCode = ${JSON.stringify(makeCode.toString())};
      const worker = new Worker(URL.createObjectURL(new Blob([${JSON.stringify(outputFiles[0].text)}])));
      var ask = (files) => new Promise((resolve) => {
        worker.onmessage = ({ data, ports }) =>
          data.wantsEngine ? ports[0].postMessage(new Blob([makeCode])) : resolve(data);
        worker.onerror = ({ message }) => resolve(message);
        worker.postMessage(files);
      });`;
    writeFileSync(path.join(folder, "page.js"), script);
    writeFileSync(
      path.join(folder, "index.html"),
      '<meta charset="utf-8"><script src="page.js"></script>',
    );

    const board = (await openProgram(path.join(ROOT, "main.ts"))).boot({ seed: 1 });
    board.press("B");
    board.press("AB");
    board.advance(6000);

    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      const requested = [];
      page.context().on("request", (request) => requested.push(request.url()));
      await page.goto(pathToFileURL(path.join(folder, "index.html")).href);
      const ask = (files: object) => page.evaluate((given) => globalThis["ask"](given), files);
      for (const file of ["built/binary.hex", "main.py"]) {
        expect(await ask({ [file]: readFileSync(path.join(ROOT, file), "utf8") })).toEqual(
          board.frames,
        );
      }
      expect(await ask({ "a.ts": "//% shim=U::now\nfunction f() {}" })).toBe("notAllowed");
      expect(requested.filter((url) => !/^(file|blob):/.test(url))).toEqual([]);
    } finally {
      await browser.close();
    }
  }, 180_000);
});
