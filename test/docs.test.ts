import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import GithubSlugger from "github-slugger";
import { matchesIn, PAGES, partsOf, read } from "./support/manual";
import { FIXTURES, ROOT } from "./support/paths";

const filesIn = (folder) =>
  readdirSync(path.join(ROOT, folder), { recursive: true, encoding: "utf8" }).map(
    (name) => `${folder}/${name.replaceAll(path.sep, "/")}`,
  );

const pageNamed = (name) => `docs/${name}.md`;

/** The anchors that GitHub gives to a page's headings. */
function anchorsOf(page) {
  const slugger = new GithubSlugger();
  return partsOf(page, "heading").map(({ text }) => slugger.slug(text));
}

/** Where a page's links and pictures lead, within the repository. */
function targetsOf(page) {
  const links = [...partsOf(page, "link"), ...partsOf(page, "image")].map(({ href }) => href);
  return [...links, ...matchesIn(read(page), /<img src="([^"]+)/g)]
    .filter((link) => !URL.canParse(link))
    .map((link) => {
      const [file, anchor] = link.split("#");
      return { file: file ? path.posix.join(path.posix.dirname(page), file) : page, anchor };
    });
}

describe.each(PAGES)("%s", (page) => {
  test("links only to files and headings that exist", () => {
    const broken = targetsOf(page).filter(({ file, anchor }) => {
      return !existsSync(path.join(ROOT, file)) || (anchor && !anchorsOf(file).includes(anchor));
    });
    expect(broken).toEqual([]);
  });

  test("names only npm scripts and source files that exist", () => {
    const { scripts } = JSON.parse(read("package.json"));
    const unknown = matchesIn(read(page), /npm run ([\w:-]+)/g).filter((name) => !scripts[name]);
    const paths = partsOf(page, "codespan")
      .map(({ text }) => text)
      .filter((text) =>
        /^(bots|classroom|common|desktop\/src|exercises|games|memory|microbit|scripts|test|web\/src)\/[\w./-]*$/.test(
          text,
        ),
      )
      // The reader makes Nim's folders. Tables leave out "test/" for tests, and more for samples.
      .filter((text) => !text.includes("/nim") && !existsSync(path.join(ROOT, "test", text)))
      .filter((text) => !existsSync(path.join(FIXTURES, text)));
    expect([...unknown, ...paths.filter((file) => !existsSync(path.join(ROOT, file)))]).toEqual([]);
  });
});

test("a README leads to every page, and some page shows every picture", () => {
  const linkedFrom = (pages) => pages.flatMap(targetsOf).map(({ file }) => file);
  const [fromReadmes, fromAll] = [["README.md", "README.fr.md"], PAGES].map(linkedFrom);
  const lost = [
    ...filesIn("docs").filter((file) => file.endsWith(".md") && !fromReadmes.includes(file)),
    ...filesIn("docs").filter((file) => file.endsWith(".png") && !fromAll.includes(file)),
  ];
  expect(lost).toEqual([]);
});

describe("the French manual", () => {
  const FOR_PROGRAMMERS = [
    "CHANGELOG.md",
    ...["architecture", "development", "figures", "formats", "requirements"].map(pageNamed),
    ...["makecode", "study", "virtual-board"].map(pageNamed),
  ];
  const isFrench = (file) => /\bfr\b/.test(file);
  const inEnglish = (file) => file.replace(/[/.]fr\b/, "");

  test("has every page that is not for programmers", () => {
    const translated = PAGES.filter(isFrench).map(inEnglish);
    const needed = PAGES.filter((page) => !isFrench(page) && !page.startsWith("examples/"));
    expect(needed.filter((page) => ![...translated, ...FOR_PROGRAMMERS].includes(page))).toEqual(
      [],
    );
  });

  test.each(PAGES.filter(isFrench))(
    "leads from %s to English only for programmers, and says so",
    (page) => {
      const links = [
        ...read(page).matchAll(/\[([^\]]*)\]\(([^)#]+\.md)[^)]*\)(\s\(en anglais\))?/g),
      ];
      expect(links.length).toBeGreaterThan(0);
      const strays = links.filter(([, text, href, saysSo]) => {
        const file = path.posix.join(path.posix.dirname(page), href);
        const isOriginal = text === "In English" && file === inEnglish(page);
        return !isFrench(file) && !isOriginal && !(saysSo && FOR_PROGRAMMERS.includes(file));
      });
      expect(strays.map(([link]) => link)).toEqual([]);
    },
  );
});

describe("what the code holds", () => {
  const source = [
    "bots",
    "classroom",
    "common",
    "exercises",
    "games",
    "memory",
    "microbit",
    "web/src",
  ]
    .flatMap(filesIn)
    .filter((file) => /\.tsx?$/.test(file))
    .map(read)
    .join("\n");

  test.each(["docs/guide.md", "docs/fr/guide.md"])(
    "has every label that %s puts in bold",
    (page) => {
      const labels = partsOf(page, "strong").map(({ text }) => text);
      expect(labels.length).toBeGreaterThan(20);
      expect(labels.filter((label) => !source.includes(`"${label}"`))).toEqual([]);
    },
  );

  test("has the stored formats that docs/formats.md lists, at their versions", () => {
    const declared = [...source.matchAll(/(?:format|en): "(recre-[\w-]+)".*version: (\d+)/g)];
    expect(declared.length).toBeGreaterThan(5);
    for (const [, format, version] of declared) {
      expect(read("docs/formats.md")).toMatch(
        new RegExp(`\\| \`${format}\` +\\| ([^|]* )?${version} `),
      );
    }
  });
});

test("each stored format names samples that exist", () => {
  const rows = matchesIn(read("docs/formats.md"), /^\| `recre-[\w-]+` .*\|([^|]+)\|$/gm);
  expect(rows.length).toBeGreaterThan(5);
  for (const row of rows) {
    const samples = matchesIn(row, /`([^`]+)`/g);
    expect(samples).not.toEqual([]);
    expect(samples.filter((file) => !existsSync(path.join(FIXTURES, file)))).toEqual([]);
  }
});
