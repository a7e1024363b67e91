import { strToU8, zipSync } from "fflate";
import { readReadme } from "../../../classroom/judges/readme-text";

const OWN = "Le menu est une variable qui va de 0 à 2, et chaque bouton la change.";
const template = (heading: string, sentence: string) => `
> Open this page at [https://ada.github.io/jeu/](https://ada.github.io/jeu/)

## ${heading} ![Build status badge](https://github.com/ada/jeu/workflows/MakeCode/badge.svg)

${sentence}

* search for **https://github.com/ada/jeu** and import
* for PXT/microbit
<script src="https://makecode.com/gh-pages-embed.js"></script><script>makeCodeRender("{{ site.makecode.home_url }}");</script>
`;
const ENGLISH = template(
  "Use as Extension",
  "This repository can be added as an **extension** in MakeCode.",
);
const FRENCH = template(
  "Utiliser comme extension",
  "Ce dépôt peut être ajouté en tant qu'**extension** dans MakeCode.",
);
const GERMAN = template(
  "Als Erweiterung verwenden",
  "Dieses Repository kann als **Erweiterung** hinzugefügt werden.",
);
const CLASSROOM = "# jeu-de-memoire-ada\r\njeu-de-memoire-ada created by GitHub Classroom\r\n";
const BADGE = "[![Review Assignment Due Date](https://a.test/b.svg)](https://a.test/c)\n";
const word = (text: string) =>
  zipSync({ "word/document.xml": strToU8(`<w:body><w:p><w:t>${text}</w:t></w:p></w:body>`) });

test.each([
  ["a sentence", OWN, "written"],
  ["the template and a sentence", ENGLISH + OWN, "written"],
  ["UTF-16", new Uint8Array(Buffer.from(`\ufeff${OWN}`, "utf16le")), "written"],
  ["a Word document", word(OWN), "written"],
  ["nothing", " \n", "empty"],
  ["an empty Word document", word(""), "empty"],
  ["the English template", ENGLISH, "empty"],
  ["the French template", FRENCH, "empty"],
  ["a title only", `# Memory game\n${FRENCH}`, "short"],
  ["a template in another language", GERMAN, "unread"],
  ["that template, under a sentence", `# Jeu\n${OWN}\n## Mehr\n${GERMAN}`, "written"],
  ["a sentence above the template's last line", `# Jeu\n${OWN}\n* for PXT/microbit`, "written"],
  ["what GitHub Classroom writes", BADGE + CLASSROOM, "empty"],
  ["that and a sentence", CLASSROOM + OWN, "written"],
  ["a PDF", strToU8("%PDF-1.7 and so on, and so on, and so on"), "unread"],
])("a Readme that holds %s", async (_, file, content) => {
  expect(await readReadme([["README.md", file]])).toEqual({ file: "README.md", content });
});

test.each(["readme", "ReadMe.TXT", "jeu/Read me (1).md", "Ada - Readme.txt", "Ada.LisezMoi.txt"])(
  "%s is a Readme",
  async (file) => {
    expect(
      await readReadme([
        ["README.md", ""],
        [file, OWN],
      ]),
    ).toEqual({ file, content: "written" });
  },
);

test.each([
  "notes.txt",
  "pxt_modules/core/README.md",
  "__MACOSX/._README.md",
  "readme/main.ts",
  "no-readme.py",
])("%s is not the student's Readme", async (file) =>
  expect(await readReadme([[file, OWN]])).toBeUndefined(),
);
