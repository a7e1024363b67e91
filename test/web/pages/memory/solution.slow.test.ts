// The memory game is homework: the site gives it away only when it is asked to.
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { simulator } from "../../../../desktop/src/cli/site/simulator";
import { BUILT_FOLDER, PROJECT_FOLDER } from "../../../../memory/toolchain/project";
import { describeSite, downloaded, expectAccessible, PHONE, press } from "../../../support/site";

const read = (file: string) => readFileSync(path.join(PROJECT_FOLDER, file), "latin1");

// A name of one word, such as "score", is in any game. Compiled, it would be followed by "___".
const SOURCE = read("main.ts");
const NAMES = [...SOURCE.matchAll(/^(?:function|let) (\w+)/gm)].map(([, name]) => name);
const GIVEAWAYS = [
  ...NAMES.map((name) => (/^[a-z]+$/.test(name) ? `${name}___` : name)),
  // With its slashes, since the guide tells the rules in some of the same words.
  ...SOURCE.match(/\/\/ [^"\n]{20}/g),
  read("built/binary.hex").split("\n")[100].trim(),
  Buffer.from(read("memory/blocks.png").slice(0, 300), "latin1").toString("base64"),
];

/** What a text holds gzipped, in base 64. One pattern for megabytes of it would overflow the stack. */
function* unpacked(text: string) {
  const pastIt = /[^\w+/=]|$/g;
  for (
    let start = text.indexOf("H4sI");
    start >= 0;
    start = text.indexOf("H4sI", pastIt.lastIndex)
  ) {
    pastIt.lastIndex = start;
    const packed = text.slice(start, pastIt.exec(text).index);
    if (packed.length > 44) yield gunzipSync(Buffer.from(packed, "base64")).toString();
  }
}

/** Which of them a folder or a single file holds. What is packed is unpacked first. */
function giveawaysIn(place: string) {
  const top = path.join(BUILT_FOLDER, place);
  const inside = statSync(top).isFile()
    ? [""]
    : readdirSync(top, { recursive: true, encoding: "utf8" });
  const files = inside
    .map((file) => path.join(top, file))
    .filter((file) => statSync(file).isFile());
  const plain = files.map((file) => readFileSync(file, "utf8")).join("\n");
  const text = [plain, ...unpacked(plain)].join("\n");
  return GIVEAWAYS.filter((giveaway) => text.includes(giveaway));
}

test.each(["web", "web-extra/recre.html"])("%s holds nothing of the solution", (place) => {
  expect(giveawaysIn(place)).toEqual([]);
});

test.each(["web-extra/solution", "web-extra/recre-solution.html"])(
  "the same search finds it in %s",
  (place) => {
    expect(giveawaysIn(place)).toEqual(GIVEAWAYS.filter((giveaway) => !giveaway.endsWith("__")));
  },
);

test("the single file is under 1.5 MB", () => {
  expect(statSync(path.join(BUILT_FOLDER, "web-extra", "recre.html")).size).toBeLessThan(1_500_000);
});

describeSite("the solution's page", (site) => {
  const singleFile = (name: string) =>
    pathToFileURL(path.join(BUILT_FOLDER, "web-extra", name)).href;

  test("the address that recre simulator prints opens the game, which offers every file", async () => {
    const stopper = new AbortController();
    let printed = "";
    await simulator(
      { port: 0, open: false, lang: "en" },
      {
        built: BUILT_FOLDER,
        output: { write: (text) => (printed += text) },
        browser: undefined,
        stop: stopper.signal,
      },
    );
    try {
      const page = await site.visit("", { from: /http\S+/.exec(printed)[0] });
      await press(page, "Solution");
      for (const [file, ...buttons] of [
        ["built/binary.hex", "Download the game (.hex)"],
        ["memory/hex-notices.txt", "Licences of the .hex"],
        ["memory/blocks.png", "Blocks", "Download blocks.png"],
        ["main.py", "Python", "Download main.py"],
        ["main.ts", "TypeScript", "Download main.ts"],
        ["memory/README.md", "Readme", "Download README.md"],
      ]) {
        const saved = await downloaded(page, async () => {
          for (const button of buttons) await press(page, button);
        });
        expect([file, readFileSync(saved.file, "latin1") === read(file)]).toEqual([file, true]);
      }
      await expectAccessible(page);
    } finally {
      stopper.abort();
    }
  });

  test("the Blocks can be seen at full size, on a phone and from the single file", async () => {
    const from = singleFile("recre-solution.html");
    const page = await site.visit("#/memory", { from, screen: PHONE, lang: "fr" });
    for (const button of ["Solution", "Blocs", "Taille réelle"]) await press(page, button);
    const picture = page.locator("dialog img");
    await picture.evaluate((image: HTMLImageElement) => image.decode());
    const { width } = await picture.boundingBox();
    expect(width).toBe(
      readFileSync(path.join(PROJECT_FOLDER, "memory/blocks.png")).readUInt32BE(16),
    );
    await expectAccessible(page);
  });

  test("in French the Readme is a French page, and the code is said to be in English", async () => {
    const from = singleFile("recre-solution.html");
    const page = await site.visit("#/memory", { from, screen: PHONE, lang: "fr" });
    await press(page, "Solution");
    await page.getByText("Le programme est écrit en anglais").waitFor();
    await press(page, "Explications");
    const article = page.locator("dialog article");
    await article.getByRole("table").first().waitFor();
    expect(await article.textContent()).not.toMatch(/\b(the|and|In English)\b|##|\*\*|`/);
    expect(await article.locator(":scope > :last-child").textContent()).toBe("Les blocs");
    await expectAccessible(page);
    const saved = await downloaded(page, () => press(page, "Télécharger README.fr.md"));
    expect(readFileSync(saved.file, "latin1")).toBe(read("memory/README.fr.md"));
  });

  test("without it, the single file still plays the game", async () => {
    const page = await site.visit("#/memory", { from: singleFile("recre.html") });
    await page.getByRole("img", { name: "“D”" }).waitFor();
    await page.keyboard.press("b");
    await page.getByRole("img", { name: "“S”" }).waitFor();
    expect(await page.getByRole("button", { name: "Solution" }).count()).toBe(0);
  });
});
