import fs from "node:fs";
import path from "node:path";
import { flash } from "../../../../desktop/src/cli/board/flash";
import { UserError } from "../../../../desktop/src/cli/call/user-error";
import { Printer } from "../../../../desktop/src/terminal/printer";
import { expectRefusal, recre } from "../../../support/command";
import { actAsDrive, openFiles } from "../../device/daplink";
import { MICROPYTHON_HEX, UNIVERSAL_HEX as HEX, V1_HEX } from "../../device/hexes";
import { drive, FACTORY_DETAILS, folderWith, scratch, takeHex } from "../../device/stand-ins";

const TIMED_OUT = "error: The transfer timed out.\r\ntype: transient, user\r\n";

let root: string;
let printed: string;
beforeEach(() => {
  root = folderWith(scratch(), { "binary.hex": HEX });
  printed = "";
});

const at = (name: string) => path.join(root, "media", "ada", name);

function run(options = {}, { patience = 30_000, isTTY = false } = {}) {
  const stream = { isTTY, write: (text) => (printed += text) };
  return flash(
    new Printer(stream as never, { colour: false, ascii: false }),
    { lang: "en", ...options },
    {
      hexFile: path.join(root, "binary.hex"),
      computer: { platform: "linux", root },
      patience: { drive: patience, folder: patience },
    },
  );
}

/** The one line with which the command refuses. */
async function refusal(options = {}, setting = {}) {
  const error = await run(options, setting).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  return error.message;
}

describe("one board", () => {
  test("gets the whole hex, with progress, and is confirmed when it comes back", async () => {
    const taken = takeHex(drive(at("MICROBIT")), HEX.length);
    await run();
    expect(await taken).toBe(HEX);
    expect(printed.match(/\d+%/g)).toEqual(["25%", "50%", "75%", "100%"]);
    expect(printed).toContain("MICROBIT (V2) is flashed");
  });

  test("on a terminal, the bar is redrawn in place and gone at the end", async () => {
    void takeHex(drive(at("MICROBIT")), HEX.length);
    await run({}, { isTTY: true });
    expect(printed).toMatch(/plugged in\.\n(\[[#-]{25}\] \d+%\r +\r){7}.* is flashed.*\n$/);
  });

  test("a FAIL.TXT is explained, though the drive comes back under another name", async () => {
    void takeHex(drive(at("MICROBIT")), HEX.length, {
      failure: TIMED_OUT,
      comesBackAs: at("MICROBIT1"),
    });
    expect(await refusal()).toMatch(/stopped arriving.*"The transfer timed out\.".*without a hub/);
  });

  test("a FAIL.TXT from an earlier attempt is explained, and is not the verdict", async () => {
    void takeHex(drive(at("MICROBIT"), {}, { "FAIL.TXT": TIMED_OUT }), HEX.length);
    await run();
    expect(printed).toMatch(/earlier attempt: the file stopped arriving.*is flashed/s);
  });

  test("the same failure twice in a row is a failure", async () => {
    const folder = drive(at("MICROBIT"), {}, { "FAIL.TXT": TIMED_OUT });
    void takeHex(folder, HEX.length, { failure: TIMED_OUT });
    expect(await refusal({ lang: "fr" })).toContain(
      "a refusé le programme : le transfert s'est arrêté",
    );
  });

  test("a FAIL.TXT is found though the drive restarts in the middle of being read", async () => {
    const folder = drive(at("MICROBIT"));
    const { readdir } = fs.promises;
    jest.spyOn(fs.promises, "readdir").mockImplementation(async (place, options) => {
      const listed = await readdir(place, options);
      if (fs.existsSync(path.join(folder, "MEMORY.HEX"))) {
        fs.rmSync(path.join(folder, "MEMORY.HEX"));
        drive(folder, { remounts: 1 }, { "FAIL.TXT": TIMED_OUT });
      }
      return listed;
    });
    expect(await refusal()).toContain("stopped arriving");
  });

  test("a board that never answers is not called flashed", async () => {
    const folder = drive(path.join(root, "anywhere"));
    await run({ drive: [folder] }, { patience: 0 });
    expect(fs.readFileSync(path.join(folder, "MEMORY.HEX"), "utf8")).toBe(HEX);
    expect(printed).toContain("did not confirm");
    expect(printed).not.toContain("is flashed");
  });

  test("a drive that cannot be written is reported", async () => {
    fs.mkdirSync(path.join(drive(at("MICROBIT")), "MEMORY.HEX"));
    expect(await refusal()).toMatch(/^Cannot write to .*MICROBIT \(V2\) \(E[A-Z]+\)/);
  });

  test.each([
    ["ENOSPC", /is full\. Unplug the board/],
    ["EROFS", /\(EROFS\)\. Check that this account/],
    ["EIO", /\(EIO\)\. Plug it in again/],
  ])("a write that ends in %s has its own remedy", async (code, message) => {
    drive(at("MICROBIT"));
    jest.spyOn(await openFiles(), "write").mockRejectedValue({ code });
    expect(await refusal({}, { patience: 0 })).toMatch(message);
  });

  test("what a drive says cannot steer the terminal", async () => {
    drive(at("MICROBIT"), {}, { "FAIL.TXT": "error: \u001b[2Jgone" });
    await run({}, { patience: 0 });
    expect(printed).toContain("?[2Jgone");
  });
});

describe("a V1.3 on its factory firmware", () => {
  const files = { "DETAILS.TXT": FACTORY_DETAILS, "MICROBIT.HTM": "" };

  test("gets the whole game in one write", async () => {
    const board = await actAsDrive(folderWith(at("MICROBIT"), files), 234);
    await run();
    expect(board).toEqual({ program: HEX, flushes: 1 });
    expect(printed).toContain("is flashed");
  });

  test("would be left blank by the pieces that newer firmware gets", async () => {
    const old = await actAsDrive(drive(at("MICROBIT")), 234);
    await run();
    expect(old.program).toBe("erased");
    const newer = await actAsDrive(at("MICROBIT"), 255);
    await run();
    expect(newer).toEqual({ program: HEX, flushes: Math.ceil(HEX.length / 4096) });
  });

  test.each([FACTORY_DETAILS, "Version: 0234\r\n"])(
    "is left alone in its bootloader, whatever the drive's name",
    async (details) => {
      const folder = folderWith(at("E"), { "DETAILS.TXT": details, "HELP_FAQ.HTM": "" });
      for (const options of [{}, { drive: [folder] }]) {
        expect(await refusal(options)).toMatch(/plug it in again without touching its reset/);
      }
      expect(fs.readdirSync(folder)).toHaveLength(2);
    },
  );
});

describe("a hex of the user's own", () => {
  const fileWith = (text: string) => path.join(folderWith(root, { "ada.hex": text }), "ada.hex");

  test("goes to every board, with a warning for one of the other model", async () => {
    const taken = ["9900a", "9904b"].map((id) =>
      takeHex(drive(at(id), { id }), MICROPYTHON_HEX.length),
    );
    await run({ file: fileWith(MICROPYTHON_HEX), all: true });
    expect(await Promise.all(taken)).toEqual([MICROPYTHON_HEX, MICROPYTHON_HEX]);
    expect(printed).toMatch(/^This hex is for a V1 only, so \S*9904b .*\nCopying ada.hex to 2 /);
    expect(printed).not.toMatch(/shows D|game/);
  });

  test.each([
    [V1_HEX.slice(0, 5000), "est tronqué : aucune carte n'a été modifiée. Téléchargez-le"],
    [V1_HEX.replace("0102", "0103"), "est abîmé à la ligne 2"],
    ["print(1)", "ne contient aucun programme micro:bit. Donnez"],
  ])("is refused before a board is touched if it is not whole (%#)", async (text, reason) => {
    const folder = drive(at("MICROBIT"));
    expect(await refusal({ file: fileWith(text), lang: "fr" })).toContain(`ada.hex ${reason}`);
    expect(fs.readdirSync(folder)).toEqual(["DETAILS.TXT"]);
  });
});

describe("several boards", () => {
  test("each --drive is flashed, once, and no other", async () => {
    const [a, b, c] = ["a", "b", "c"].map((name) => drive(at(name), { id: `9904${name}` }));
    const taken = [a, b].map((folder) => takeHex(folder, HEX.length));
    await run({ drive: [a, b, a + path.sep] });
    expect(await Promise.all(taken)).toEqual([HEX, HEX]);
    expect(printed).toMatch(/Boards flashed: 2\.\n$/);
    expect(fs.readdirSync(c)).toEqual(["DETAILS.TXT"]);
  });

  test("one --drive that is no board stops the call before any is touched", async () => {
    const folder = drive(at("MICROBIT"));
    expect(await refusal({ drive: [folder, root] })).toContain("is not a micro:bit");
    expect(fs.readdirSync(folder)).toEqual(["DETAILS.TXT"]);
  });

  test("none is touched without --all or --drive", async () => {
    const folders = [drive(at("MICROBIT")), drive(at("MICROBIT1"))];
    expect(await refusal()).toMatch(/^2 boards .*MICROBIT, .*MICROBIT1\).*--drive.*--all/);
    for (const folder of folders) expect(fs.readdirSync(folder)).toEqual(["DETAILS.TXT"]);
  });

  test("--all flashes a class of thirty", async () => {
    const taken = Array.from({ length: 30 }, (_, n) =>
      takeHex(drive(at(`MICROBIT${n}`), { id: `990${n % 2 ? 4 : 0}a${n}` }), HEX.length),
    );
    await run({ all: true });
    expect(await Promise.all(taken)).toEqual(Array(30).fill(HEX));
    expect(printed).toMatch(/Boards flashed: 30\.\n$/);
  });

  test("--all goes on past a bad board, and names those that are left to do", async () => {
    drive(at("MAINTENANCE"), { id: "0000a", mode: "Bootloader" });
    void takeHex(drive(at("MICROBIT"), { id: "9904b" }), HEX.length, { failure: TIMED_OUT });
    const taken = takeHex(drive(at("MICROBIT1"), { id: "9904c" }), HEX.length);
    expect(await refusal({ all: true })).toMatch(/^2 of 3 .*MAINTENANCE, .*MICROBIT\)/);
    expect(await taken).toBe(HEX);
    expect(printed).toMatch(/MAINTENANCE mode.*MICROBIT \(V2\) refused/s);
    expect(printed).toContain("MICROBIT1 (V2) is flashed");
  });
});

describe("refusals", () => {
  test("no board, or one that is not mounted", async () => {
    expect(await refusal()).toMatch(/^No micro:bit found.*data cable/);
    folderWith(path.join(root, "dev/disk/by-label"), { MICROBIT: "" });
    expect(await refusal()).toContain("udisksctl mount");
  });

  test.each([
    ["an ordinary folder", (f) => folderWith(f, { "notes.txt": "" }), "is not a micro:bit"],
    ["a stranger's DETAILS.TXT", (f) => folderWith(f, { "DETAILS.TXT": "Hi" }), "is not a micro"],
    ["another make of board", (f) => drive(f, { id: "0240a" }), "another make"],
    ["maintenance mode", (f) => drive(f, { mode: "Bootloader" }), "reset button"],
  ])("%s gets no file", async (_, make, reason) => {
    const folder = make(at("MICROBIT"));
    expect(await refusal({ drive: [folder] })).toContain(reason);
    expect(fs.readdirSync(folder)).toHaveLength(1);
  });

  test.each([
    [{ drive: ["nowhere"] }, "nowhere is not a micro:bit"],
    [{ drive: [""] }, "--drive is empty"],
    [{ out: "" }, "--out is empty"],
    [{ drive: ["x"], all: true }, "only one of them"],
    [{ drive: ["x"], out: "y" }, "--out only writes"],
    [{ file: "x", out: "y" }, "--out only writes the memory game"],
    [{ file: "no.hex" }, "There is no file no.hex"],
  ])("%j", async (options, reason) => {
    expect(await refusal(options)).toContain(reason);
  });

  test("a hex that was never built", async () => {
    drive(at("MICROBIT"));
    fs.rmSync(path.join(root, "binary.hex"));
    expect(await refusal()).toContain("npm run build");
  });
});

describe("--out", () => {
  test("writes the hex, touches no board, and can be repeated", async () => {
    const board = drive(at("MICROBIT"));
    const out = path.join(root, "game.hex");
    await run({ out });
    await run({ out });
    expect(fs.readFileSync(out, "utf8")).toBe(HEX);
    expect(fs.readdirSync(board)).toEqual(["DETAILS.TXT"]);
  });

  test("writes into a folder", async () => {
    await run({ out: root });
    expect(fs.readFileSync(path.join(root, "recre-memory.hex"), "utf8")).toBe(HEX);
  });

  test("never replaces another file", async () => {
    const out = path.join(folderWith(root, { "mine.hex": "my homework" }), "mine.hex");
    expect(await refusal({ out })).toContain("already exists");
    expect(fs.readFileSync(out, "utf8")).toBe("my homework");
  });

  test("names a file that it cannot write", async () => {
    expect(await refusal({ out: path.join(root, "no", "game.hex") })).toContain(
      "game.hex (ENOENT)",
    );
  });
});

test("the command takes a file, and every --drive", () => {
  const file = path.join(folderWith(root, { "ada.hex": V1_HEX }), "ada.hex");
  const call = ["flash", file, "--drive", at("first"), "--drive", drive(at("second"))];
  expectRefusal(recre(call), /first is not a micro:bit/);
});

test("the command keeps to --ascii", () => {
  const file = path.join(folderWith(root, { "zoé.hex": V1_HEX }), "zoé.hex");
  const drives = ["a", "b"].flatMap((name) => ["--drive", drive(at(name), { mode: "Bootloader" })]);
  const { out } = recre(["flash", file, ...drives, "--ascii", "--lang", "fr"]);
  expect(out).toMatch(/^[ -~\n]+Debranchez-la[ -~\n]+$/);
});
