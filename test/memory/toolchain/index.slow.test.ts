import { isUniversalHex, separateUniversalHex } from "@microbit/microbit-universal-hex";
import { BuildError } from "../../../memory/toolchain/build-error";
import { convertSources } from "../../../memory/toolchain/convert";
import { buildHex } from "../../../memory/toolchain/hex";
import { makeCode } from "../../../memory/toolchain/makecode";
import { readProjectFile, type Sources } from "../../../memory/toolchain/project";
import { shippedHex } from "../boards/firmware";

const BUILD_TIMEOUT_MS = 180_000;
const game = readProjectFile("main.ts");

/** The message of the BuildError that an attempt ends in. */
async function failureOf(attempt: Promise<unknown>) {
  const outcome = await attempt.then(
    () => "it succeeded",
    (error) => error,
  );
  expect(outcome).toBeInstanceOf(BuildError);
  return outcome.message;
}

describe("main.ts, converted", () => {
  let fresh: Sources;
  beforeAll(async () => {
    fresh = await convertSources(game);
  }, BUILD_TIMEOUT_MS);

  test.each(["main.blocks", "main.py"] as const)("%s is not stale (npm run build)", (name) => {
    expect(readProjectFile(name)).toBe(fresh[name]);
  });

  test("a change to main.ts shows in both, so a stale file cannot pass", async () => {
    const changed = await convertSources(game.replace('"Bye"', '"Ciao"'));
    for (const name of ["main.blocks", "main.py"]) {
      expect(changed[name]).toBe(fresh[name].replace(/Bye(?=["<])/, "Ciao"));
      expect(changed[name]).not.toBe(fresh[name]);
    }
  });

  test("Blocks and Python keep every name and every comment", () => {
    const names = Array.from(game.matchAll(/\b(?:function|let) (\w+)/g), (match) => match[1]);
    const comments = Array.from(game.matchAll(/\/\/ (.*)/g), (match) => match[1]);
    const blocks = fresh["main.blocks"].replace(/&#(\d+);/g, (_, code) =>
      String.fromCharCode(code),
    );
    expect(names.length * comments.length).toBeGreaterThan(0);
    for (const text of [blocks, fresh["main.py"]]) {
      for (const comment of comments) expect(text).toContain(comment);
      // MakeCode renames by adding a number.
      for (const name of names) expect(text).not.toMatch(new RegExp(`\\b${name}\\d`));
    }
  });

  test("the shipped hex is universal, and holds these very sources", async () => {
    const hex = shippedHex();
    expect(isUniversalHex(hex)).toBe(true);
    expect(separateUniversalHex(hex).map((half) => half.boardId)).toEqual([0x9900, 0x9903]);
    makeCode(); // Sets the global pxt, whose reader is the one that the editor uses.
    const { source } = await globalThis.pxt.cpp.unpackSourceFromHexAsync(Buffer.from(hex));
    expect(JSON.parse(source)).toMatchObject(fresh);
  });
});

describe("a build that fails says where", () => {
  test("a type error", async () => {
    const message = await failureOf(convertSources('let a = 1\n\na = "one"\n'));
    expect(message).toMatch(/^main\.ts:3: Type .* is not assignable to type 'number'\.$/);
  });

  test("a syntax error", async () => {
    expect(await failureOf(convertSources("let a = 1\nlet b = = 2\n"))).toMatch(/^main\.ts:2: /);
  });

  test.each([
    ["a statement", "let a = 1\n\n// Doubled.\na *= 2\n", 4],
    ["an expression", "let a = 1\nbasic.showNumber(\n  a > 0 ? 1 : 2)\n", 3],
    ["an else-if", "// a ?\nlet a = 1\nif (a) {\n  a = 2\n} else if (a ? a < 1 : true) {\n}\n", 5],
    ["an enum", "basic.pause(1)\nenum Level { Easy }\n", 2],
    ["a function's body", "function f() {\n  basic.pause(1)\n  basic.showIcon(0, 5)\n}\nf()\n", 3],
  ])("a grey block in %s", async (_, source, line) => {
    const message = await failureOf(convertSources(source));
    expect(message).toMatch(new RegExp(`^main\\.ts:${line}: this would be a grey block.*$`));
  });
});

describe("the hex is refused", () => {
  const sourcesWith = (source: string) => ({ "main.ts": source, "main.blocks": "", "main.py": "" });

  test(
    "when it leaves under 8 KB of a V1's flash",
    async () => {
      const padded = `${game}\nbasic.showString("${"x".repeat(10_000)}")\n`;
      expect(await failureOf(buildHex(sourcesWith(padded)))).toMatch(/leaves \d+ bytes .* 8192/);
    },
    BUILD_TIMEOUT_MS,
  );

  test(
    "when it does not fit a V1 at all",
    async () => {
      const padded = `${game}\nbasic.showString("${"x".repeat(30_000)}")\n`;
      expect(await failureOf(buildHex(sourcesWith(padded)))).toMatch(/too big/);
    },
    BUILD_TIMEOUT_MS,
  );

  test("when its dependencies would need Microsoft's build service", async () => {
    const config = JSON.stringify({ dependencies: { core: "*" } });
    expect(await failureOf(buildHex(sourcesWith(game), { config }))).toMatch(/builds offline/);
  });
});
